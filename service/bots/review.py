"""Replays a round, with the hint that each seat could have had and each team's chance."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from service.bots.counting import Odds, spanning
from service.bots.endings import TRICKS_SEARCHED, search
from service.bots.features import STOCK_ROW, with_open_hands
from service.bots.hard import Outlook
from service.bots.hints import Figure, RatedMove, Ratings, figure_of
from service.bots.network import scores
from service.bots.weights import OPEN_CARDS
from service.engine import Round, Step, Team, award_round

Chances = Mapping[Team, float]

MOST_TURNING_POINTS, TURNING_SWING = 3, 0.1


class ReviewedMove(NamedTuple):
    before: Round
    after: Round
    step: Step
    made: RatedMove
    best: RatedMove
    chances_before: Chances
    chances: Chances

    @property
    def figure(self) -> Figure | None:
        """Returns the chance that shows what the move cost, or None if it cost nothing."""
        return figure_of(self.best, [self.made])


def review(round: Round, moves: Iterable[str]) -> Iterator[ReviewedMove]:
    """Yields each move from the deal on, so that the caller can let other work in between."""
    outlook = _outlook_of(round)
    chances = _open_chances(round, outlook)
    for move in moves:
        ratings = Ratings(outlook)
        made = ratings.of(next(each for each in ratings.moves if each == move))
        best = ratings.of(outlook.best)
        before, chances_before = round, chances
        round, step = round.play(made.move)
        if round.table.is_over:
            chances = open_chances(round)
        else:
            outlook = _outlook_of(round)
            chances = _open_chances(round, outlook)
        yield ReviewedMove(before, round, step, made, best, chances_before, chances)


def turning_points(moves: Sequence[ReviewedMove]) -> list[int]:
    """Returns the numbers of the few tricks that moved the chances most, in order of play."""
    swings: dict[int, float] = {}
    start = 0
    for index, move in enumerate(moves):
        if move.step.trick:
            swing = abs(_edge(move.chances) - _edge(moves[start].chances_before)) / 2
            swings[len(move.after.table.tricks)], start = round(swing, 3), index + 1
    widest = sorted(swings, key=lambda number: -swings[number])[:MOST_TURNING_POINTS]
    # If no trick moved the chances far enough, the one that moved them most is named.
    return sorted([number for number in widest if swings[number] >= TURNING_SWING] or widest[:1])


def open_chances(round: Round) -> Chances:
    """Returns each team's chance at this point of a round, as a review shows it."""
    if round.table.is_over:
        winner = award_round(round.table.rules, round.table.teams).winner
        return {team: float(team is winner) for team in Team}
    return _open_chances(round, _outlook_of(round))


def _outlook_of(round: Round) -> Outlook:
    return Outlook(round.table, round.hands[round.table.turn])


def _open_chances(round: Round, outlook: Outlook) -> Chances:
    """Returns each team's chance from all four hands. The order of the stock is not used."""
    table, bounds = round.table, spanning(outlook.bounds.values())
    if table.tricks_left <= TRICKS_SEARCHED and not bounds.is_settled:
        endings = search(table, round.hands, outlook.features[0])
        bounds = spanning(ending.bounds for ending in endings.values())
    odds = Odds(0, 0)
    if not bounds.is_settled:
        rows, whole = outlook.features
        rows = with_open_hands(rows, round.hands, table.turn)
        weights = np.exp(scores(OPEN_CARDS, rows, whole, only=slice(STOCK_ROW, None))[0])
        odds = bounds.weighed(weights.tolist())
    win, loss = bounds.shown(odds)
    return {table.turn.team: win, table.turn.team.other: loss}


def _edge(chances: Chances) -> float:
    return chances[Team.NORTH_SOUTH] - chances[Team.EAST_WEST]
