"""Grades, facts and figures, in positions that a script sets up and in whole rounds."""

import re
from collections import Counter

import pytest

from service.bots import Grade, Hint, hint_for
from service.engine import RULESETS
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


def test_the_best_move_is_compared_with_the_best_that_is_clearly_worse():
    best, *others = hint_after("TKA", "A4679J").moves
    assert [each.grade for each in others] == [*["as_good"] * 3, "inaccuracy", "mistake"]
    assert (best.rival[0], best.contrasts) == ("J", ("gives_fewer_points",))


def test_with_none_clearly_worse_it_is_compared_with_the_next_best():
    best, *others = hint_after("83Q", "245689").moves
    assert {each.grade for each in others} == {"as_good"}
    assert (best.rival, best.contrasts[0]) == (others[0].move, "likelier_trick")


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
            assert each.cost == cost(best, each)
            is_close = (moves[-1] if each.grade == "best" else each).grade == "as_good"
            assert ("about as" in each.reason()) == (is_close and not decided)
            assert not re.search("North|South|East|West", each.reason())


def test_the_figure_to_show_changes_with_the_choice_and_never_favours_another_move():
    met = Counter()
    for round in [each for seed in range(6) for each in close_round(DEFAULT, seed)[:-1]]:
        hint = hint_for(round.table, hand_of(round))
        met[hint.figure] += 1
        assert (hint.figure is None) == (not any(each.cost for each in hint.moves))
        if hint.figure:
            sign = 1 if hint.figure == "win_chance" else -1
            best, *others = [sign * getattr(each, hint.figure) for each in hint.moves]
            assert best >= max(others)
            assert best > min(others)
        if hint.figure and hint.moves[0].win_chance == 0:
            assert hint.figure != "win_chance"
    assert met["win_chance"] > met["loss_chance"] > 10


def test_where_neither_chance_bears_the_advice_out_the_figure_is_the_cost():
    best, other = hint_after("TA2", "TAAA77").moves[:2]
    best = best._replace(win_chance=0.45, loss_chance=0.2)
    bolder = other._replace(win_chance=0.51, loss_chance=0.36, cost=5, grade=Grade.INACCURACY)
    meeker = other._replace(win_chance=0.3, loss_chance=0.15, cost=5, grade=Grade.INACCURACY)
    figures = [Hint((best, *rest), None).figure for rest in ([bolder], [meeker], [bolder, meeker])]
    assert figures == ["loss_chance", "win_chance", "cost"]
