"""The story that a review tells: its line of chances, and the tricks on which the round turned."""

import random

import pytest

from benchmarks.bot_strength import played_out, shuffled
from service.bots import hard
from service.bots.hints import hint_for
from service.bots.review import open_chances, review, turning_points
from service.engine import RULESETS, Round, Seat, Team
from tests.bots.positions import close_round, score
from tests.support.rounds import DEFAULT


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_line_is_never_wrong_about_a_certainty_and_ends_on_the_result(ruleset):
    for seed in range(3):
        first, *_, last = close_round(RULESETS[ruleset].rules, seed)
        moves = list(review(first, last.moves))
        result = {team: int(score(last.table, team) == 1) for team in Team}
        assert moves[-1].chances == result
        assert [move.chances_before for move in moves[1:]] == [move.chances for move in moves[:-1]]
        for move in moves:
            assert round(sum(move.chances.values()), 2) <= 1
            assert all(move.chances[team] != 1 - result[team] for team in Team)


def test_the_line_looks_at_every_hand_but_not_at_the_order_of_the_stock():
    dealt = shuffled(DEFAULT, random.Random(0))
    deck, dealer = dealt.deck, dealt.table.dealer
    assert open_chances(dealt) == open_chances(
        Round.dealt(DEFAULT, dealer, (*deck[:24], *deck[:23:-1]))
    )
    left, right = dealt.table.turn.clockwise[1:3]
    hands = {**dealt.hands, left: dealt.hands[right], right: dealt.hands[left]}
    assert open_chances(dealt) != open_chances(Round(dealt.table, hands, deck))


def test_turning_points_are_the_tricks_that_moved_the_line_most():
    for seed in range(4):
        first, *_, last = close_round(DEFAULT, seed)
        moves = list(review(first, last.moves))
        line = [moves[0].chances_before, *(move.chances for move in moves if move.step.trick)]
        edges = [each[Team.NORTH_SOUTH] - each[Team.EAST_WEST] for each in line]
        swings = {trick: round(abs(edges[trick] - edges[trick - 1]), 2) for trick in range(1, 14)}
        named = turning_points(moves)
        assert named == sorted(set(named))
        assert 1 <= len(named) <= 3
        assert min(swings.pop(number) for number in named) >= max(swings.values())
        assert (turning_points(moves[:3]), turning_points(moves[:7])) == ([], [1])


def test_a_step_names_the_chance_that_its_move_made_worse():
    rounds, harms = [close_round(DEFAULT, seed) for seed in range(4)], {}
    for move in [move for first, *_, last in rounds for move in review(first, last.moves)]:
        assert (move.figure is None) == (move.made.cost == 0)
        if move.figure:
            harm = getattr(move.made, move.figure) - getattr(move.best, move.figure)
            harms.setdefault(move.figure, []).append(harm)
    assert harms.keys() == {"win_chance", "loss_chance"}
    assert max(harms["win_chance"]) < 0 < min(harms["loss_chance"])


def test_a_rout_has_mistakes_and_a_turning_point():
    def worst(table, hand):
        return hint_for(table, hand).moves[-1].move

    dealt = shuffled(RULESETS["ristikontra"].rules, random.Random(0))
    last = played_out(dealt, dict(zip(Seat, [worst, hard.choose] * 2, strict=True)))
    moves = list(review(dealt, last.moves))
    assert score(last.table, Team.NORTH_SOUTH) == -1
    blamed = {move.before.table.turn.team for move in moves if move.made.grade == "mistake"}
    assert blamed == {Team.NORTH_SOUTH}
    assert turning_points(moves)
