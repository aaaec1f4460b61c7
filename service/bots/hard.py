"""The hard bot counts cards, searches the last two tricks, and otherwise asks a network."""

from functools import cached_property

import numpy as np

from service import engine
from service.bots.counting import Bounds, CardCount, Odds, spanning
from service.bots.endings import TRICKS_SEARCHED, Ending, search
from service.bots.features import Floats, features_of, row_of
from service.bots.network import scores
from service.bots.weights import CHANCES, POLICY
from service.engine import Cards, Move, Table, legal_moves


def choose(table: Table, hand: Cards) -> Move:
    return Outlook(table, hand).best


class Outlook:
    """Holds what the seat on turn can work out, and computes each part when it is first needed."""

    def __init__(self, table: Table, hand: Cards) -> None:
        self.table, self.hand = table, hand
        self.moves = legal_moves(table, hand)
        self.is_forced = len(set(map(row_of, self.moves))) == 1

    @cached_property
    def count(self) -> CardCount:
        return CardCount(self.table, self.hand)

    @cached_property
    def features(self) -> tuple[Floats, Floats]:
        return features_of(self.table, self.hand)

    @cached_property
    def bounds(self) -> dict[Move, Bounds]:
        """Returns what is certain after each move. In the last two tricks, it misses nothing."""
        return {move: ending.bounds for move, ending in self.endings.items()} or self._counted

    @cached_property
    def best(self) -> Move:
        """Returns the hard bot's move, which has the best of the odds that are shown."""
        if self.is_forced:
            return self.moves[0]
        moves = self.moves
        if self.endings or len(set(self.bounds.values())) > 1:
            most = max(map(self._merit, moves))
            moves = tuple(move for move in moves if self._merit(move) == most)
        if len(moves) == len(self.moves) and (self.endings or self._is_settled):
            return engine.choose(self.table, self.hand)  # Only card points are left to play for.
        return moves[0] if len(moves) == 1 else max(moves, key=self.liking)

    @cached_property
    def odds(self) -> dict[Move, Odds]:
        """Returns the odds after each move, as a hint shows them."""
        if self.endings:
            return {move: bounds.shown(odds) for move, (bounds, odds) in self.endings.items()}
        if self._is_settled:
            return {move: bounds.shown(Odds(0, 0)) for move, bounds in self.bounds.items()}
        weights = np.exp(scores(CHANCES, *self.features)).tolist()
        odds: dict[Move, Odds] = {}
        ceilings: dict[Bounds, Odds] = {}
        # The policy judges close moves better. So among moves of which the same is certain, none
        # shows better odds than the policy's choice.
        for move in sorted(self.moves, key=self.liking, reverse=True):
            bounds = self.bounds[move]
            guess = bounds.shown(bounds.weighed(weights[row_of(move)]))
            ceiling = ceilings.setdefault(bounds, guess)
            odds[move] = ceiling if guess.edge > ceiling.edge else guess
        return odds

    @cached_property
    def endings(self) -> dict[Move, Ending]:
        """Returns the search's result for each move, or nothing if there is no search to make."""
        if self.table.tricks_left > TRICKS_SEARCHED or self._is_settled:
            return {}
        return search(self.table, {self.table.turn: self.hand}, self.features[0])

    def liking(self, move: Move) -> float:
        """Returns the policy's score for the move."""
        return self._likings[row_of(move)]

    @cached_property
    def _likings(self) -> list[float]:
        likings: list[float] = scores(POLICY, *self.features).tolist()
        return likings

    @cached_property
    def _counted(self) -> dict[Move, Bounds]:
        return self.count.bounds(self.moves)

    @cached_property
    def _is_settled(self) -> bool:
        return spanning(self._counted.values()).is_settled

    def _merit(self, move: Move) -> tuple[float, float]:
        ending = self.endings.get(move)
        return self.odds[move].edge, ending.odds.edge if ending else 0
