"""Grades and reasons, in positions that a script sets up and in whole rounds."""

import pytest

from service.bots.facts import Fact, FactCode
from service.bots.hints import Grade, hint_for
from service.bots.reasons import Remark, speaks_for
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


@pytest.mark.parametrize(
    ("script", "holding", "english", "finnish"),
    [
        (
            "JQ2",
            "J",
            "This move dirties East and West with a queen, takes the trick for certain, and "
            "secures 7 points",
            "Tämä siirto likaa rouvalla Idän ja Lännen, vie tikin varmasti sekä tuo 7 varmaa "
            "pistettä",
        ),
        (
            "723",
            "Q",
            "This move dirties North and South with a queen, leaves the trick to the opponents, "
            "and gives away 3 points",
            "Tämä siirto likaa rouvalla Pohjoisen ja Etelän, jättää tikin vastustajille sekä "
            "antaa pois 3 pistettä",
        ),
        (
            f"{DIRTY} TJ",
            "KTTT",
            "This move cleans North and South with a king, leaves the trick to the partner for "
            "certain, and secures 16 points",
            "Tämä siirto puhdistaa kuninkaalla Pohjoisen ja Etelän, jättää tikin varmasti omalle "
            "parille sekä tuo 16 varmaa pistettä",
        ),
    ],
)
def test_a_reason_puts_dirt_before_points(script, holding, english, finnish):
    move = rated(script, holding)
    assert move.reason().startswith(english)
    assert move.reason("fi").startswith(finnish)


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
    assert [fact.code for fact in rated(script, holding, **options).facts] == codes.split()


@pytest.mark.parametrize(
    ("script", "options", "decided"),
    [
        ("2AAA 3ATT", {"cleaning": False}, "won"),
        ("2AAA 3ATT 4", {"cleaning": False}, "lost"),
        ("2AAA 3ATT", {}, None),  # A queen may still dirty the team.
        ("2QQQ 3Q33 4AAA 5ATT", {}, None),  # A king may still clean it.
        ("2QQQ 3Q33 4AAA 5ATT", {"minority_wins": False}, None),
        ("2AAA 3ATT 4", {"minority_wins": False}, "lost"),  # Dirt would not help the others.
        ("2QQ2 Q3Q4 5AA5 6AA7 8TT9", {}, "won"),  # The others took every queen.
        ("2QQ2 3Q34 5Q65 7AAA 8ATT", {"cleaning": False}, "won"),
    ],
)
def test_counting_settles_a_round_long_before_its_end(script, options, decided):
    assert hint_after(script, "", **options).decided == decided


def test_only_a_fact_that_favours_a_move_speaks_for_it():
    lets_go = Fact(FactCode.OPPONENTS_TAKE)
    cheap, dear = ((lets_go, Fact(FactCode.GIVES_POINTS, points)) for points in (2, 11))
    safe, shaky = ((Fact(FactCode.HOLDS_TRICK, matches),) for matches in (1, 3))
    for better, worse in ((cheap, dear), ((lets_go,), cheap), (safe, shaky)):
        assert (speaks_for(better, worse), speaks_for(worse, better)) == (True, False)
    assert not speaks_for(cheap, cheap)
    assert not speaks_for((Fact(FactCode.DIRTIES_US), Fact(FactCode.TAKES_TRICK)), cheap)
    assert not speaks_for(safe, (Fact(FactCode.PLAYS_BLIND),))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_grades_follow_the_chances_and_a_reason_admits_what_no_fact_explains(ruleset):
    remarks = set()
    for round in [each for seed in range(2) for each in close_round(RULESETS[ruleset].rules, seed)]:
        if round.table.is_over:
            continue
        moves, decided = hint_for(round.table, hand_of(round))
        best, places = moves[0], [list(Grade).index(each.grade) for each in moves]
        assert places == sorted(places)
        assert len({(each.move[0], *each[1:]) for each in moves}) == len({m.move[0] for m in moves})
        for each in moves:
            remarks.add(each.remark)
            assert (each.grade == "best") == (each.move[0] == best.move[0])
            assert each.grade in ("best", "as_good") or not decided
            if each.grade != "best" and each.facts == best.facts:
                for reason in (each.reason(), best.reason()):
                    assert reason.endswith(("equal.", "equal to the best move.", "judgement."))
    assert remarks == {None, *Remark}


def test_a_reason_is_one_sentence_in_each_language():
    for round in close_round(DEFAULT, 0)[:-1]:
        for move in hint_for(round.table, hand_of(round)).moves:
            for reason in (move.reason(language.tag) for language in LANGUAGES.values()):
                assert (reason[0].isupper(), reason.index(".")) == (True, len(reason) - 1)
