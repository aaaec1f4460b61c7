"""A round played again, with the hint that each seat could have had."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from service.bots.hard import RatedMove, rated_moves
from service.engine import Round, Step


class ReviewedMove(NamedTuple):
    before: Round
    after: Round
    step: Step
    made: RatedMove
    best: RatedMove


def review(round: Round, moves: Iterable[str]) -> Iterator[ReviewedMove]:
    """From the deal. It yields each move, so that the caller can let other work in between."""
    for move in moves:
        rated = rated_moves(round.table, round.hands[round.table.turn])
        made = next(each for each in rated if each.move == move)
        after, step = round.play(made.move)
        yield ReviewedMove(round, after, step, made, rated[0])
        round = after
