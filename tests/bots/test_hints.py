"""Grades and reasons, in positions that a script sets up and in whole rounds."""

import re

import pytest

from service.bots import Grade, hint_for
from service.engine import RULESETS
from service.words import LANGUAGES
from tests.bots.positions import close_round
from tests.support.rounds import DEFAULT, EARLY_TRICKS, hand_of, round_after

# North and South take a queen early. Then the stock runs out with North to lead.
DIRTY = EARLY_TRICKS.replace("2345", "2Q45", 1)


def hint_after(script, holding, **options):
    round = round_after(script, holding, **options)
    return hint_for(round.table, hand_of(round))


def rated(script, holding, **options):
    """Returns what the hint says of the first rank in `holding`."""
    moves = hint_after(script, holding, **options).moves
    return next(each for each in moves if each.move[0] == holding[0])


def test_a_reason_begins_with_what_the_better_card_gains_and_speaks_to_you():
    [best, *_, worst] = hint_after("TA2", "TAAA77").moves
    assert (best.move[0], worst.grade, worst.contrasts[0]) == ("T", "mistake", "likelier_trick")
    for move in (best, worst):
        assert re.match(
            r"The ten of \w+ is likelier than the .* your team the trick", move.reason()
        )
        assert re.match(r"\w+kymppi tuo tikin joukkueellesi todennäköisemmin", move.reason("fi"))


def test_a_reason_leaves_out_what_every_card_would_do():
    """A queen is on the table, and no card of this hand changes who takes it."""
    for move in hint_after("2Q", "999888").moves:
        assert "may_dirty_us" in move.facts
        assert "dirty" not in move.reason()


def test_where_nothing_that_can_be_counted_differs_a_reason_says_so():
    [best, *_, other] = hint_after("234", "888999").moves
    assert best.contrasts == other.contrasts == ()
    assert best.reason().endswith("That is the bot's judgement.")
    assert "is about as good as" in other.reason()


@pytest.mark.parametrize(
    ("script", "holding", "options", "codes"),
    [
        ("723", "Q", {"cleaning": False}, "opponents_take gives_points"),
        ("2Q45 7", "QK", {}, "opponents_hold risks_points"),  # They are dirty already.
        ("KK", "K", {}, "spends_king takes_trick wins_points"),  # The fourth king is barred.
        ("KK", "K", {"cleaning": False}, "holds_trick risks_points"),
        (f"{DIRTY} QJ", "KQQ", {}, "spends_king partner_takes wins_points"),
        (f"{DIRTY} QJ", "KQQ", {"queen_voids_king": False}, "cleans_us partner_takes wins_points"),
        ("2Q45", "7K", {}, "holds_trick keeps_king"),
    ],
)
def test_facts_follow_the_rule_options(script, holding, options, codes):
    assert list(rated(script, holding, **options).facts) == codes.split()


@pytest.mark.parametrize(
    ("script", "options", "decided"),
    [
        ("2AAA 3ATT", {"cleaning": False}, "won"),
        ("2AAA 3ATT 4", {"cleaning": False}, "lost"),
        ("2AAA 3ATT", {}, None),  # A queen may still dirty the team.
        ("2QQQ 3Q33 4AAA 5ATT", {}, None),  # A king may still clean it.
        ("2QQQ 3Q33 4AAA 5ATT", {"minority_wins": True}, None),
        ("2AAA 3ATT 4", {}, None),  # The team cannot win, but it may still dirty the others.
        ("2QQ2 Q3Q4 5AA5 6AA7 8TT9", {}, "won"),  # The others took every queen.
        ("2QQ2 3Q34 5Q65 7AAA 8ATT", {"cleaning": False}, "won"),
    ],
)
def test_counting_settles_a_round_long_before_its_end(script, options, decided):
    assert hint_after(script, "", **options).decided == decided


def cost(best, move):
    return round(50 * (best.win_chance - best.loss_chance - move.win_chance + move.loss_chance), 1)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_grades_follow_the_cost_and_no_reason_takes_its_verdict_back(ruleset):
    for round in [each for seed in range(2) for each in close_round(RULESETS[ruleset].rules, seed)]:
        if round.table.is_over:
            continue
        moves, decided = hint_for(round.table, hand_of(round))
        best, places = moves[0], [list(Grade).index(each.grade) for each in moves]
        assert places == sorted(places)
        assert len({(each.move[0], *each[1:]) for each in moves}) == len({m.move[0] for m in moves})
        for each in moves:
            assert (each.grade == "best") == (each.move[0] == best.move[0])
            assert (each.grade == "mistake") == (cost(best, each) >= 8)
            assert 0 <= cost(best, each) <= (1 if each.grade in ("best", "as_good") else 100)
            assert each.grade in ("best", "as_good") or not decided
            calls_it_close = re.search("about as good|difference is small", each.reason())
            assert bool(calls_it_close) == (each.grade == "as_good" and not decided)
            assert not re.search("North|South|East|West", each.reason())


def test_a_reason_is_a_few_short_sentences_in_each_language():
    for round in close_round(DEFAULT, 0)[:-1]:
        for move in hint_for(round.table, hand_of(round)).moves:
            for reason in (move.reason(language.tag) for language in LANGUAGES.values()):
                assert re.fullmatch(r"([A-ZÄÖ][^.;]{5,130}\.( |$)){1,4}", reason)
