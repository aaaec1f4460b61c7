"""The hard bot counts cards, searches the last two tricks, and otherwise asks a network."""

from functools import cached_property

import numpy as np

from service import engine
from service.bots.counting import Bounds, CardCount, spanning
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
        return {move: ending.bounds for move, ending in self._endings.items()} or self._counted

    @cached_property
    def best(self) -> Move:
        """Returns the hard bot's move, which never passes up a certain win or a last chance."""
        if self.is_forced:
            return self.moves[0]
        merits = {move: self._merit(move) for move in self.moves}
        most = max(merits.values())
        moves = [move for move in self.moves if merits[move] == most]
        if len(moves) == len(self.moves) and (self._endings or self._is_settled):
            return engine.choose(self.table, self.hand)  # Only card points are left to play for.
        if len(moves) == 1:
            return moves[0]
        liking = scores(POLICY, *self.features).tolist()
        return max(moves, key=lambda move: liking[row_of(move)])

    def win_chances(self) -> dict[Move, float]:
        """Returns each move's chance in whole per cents. Only a certain result is 0 or 1."""
        if self._endings:
            guesses = {move: ending.win_chance for move, ending in self._endings.items()}
        elif self._is_settled:
            guesses = dict.fromkeys(self.moves, 0.0)
        else:
            chances = (1 / (1 + np.exp(-scores(CHANCES, *self.features)))).tolist()
            guesses = {move: chances[row_of(move)] for move in self.moves}
        shown = {move: self.bounds[move].shown(guess) for move, guess in guesses.items()}
        # The policy judges close moves better, so no move shows a higher chance than its choice.
        return {move: min(chance, shown[self.best]) for move, chance in shown.items()}

    @cached_property
    def _counted(self) -> dict[Move, Bounds]:
        return self.count.bounds(self.moves)

    @cached_property
    def _is_settled(self) -> bool:
        return spanning(self._counted.values()).is_settled

    @cached_property
    def _endings(self) -> dict[Move, Ending]:
        """Returns the search's result for each move, or nothing if there is no search to make."""
        if self.table.tricks_left > TRICKS_SEARCHED or self._is_settled:
            return {}
        return search(self.table, {self.table.turn: self.hand}, self.features[0])

    def _merit(self, move: Move) -> tuple[float, ...]:
        bounds, ending = self.bounds[move], self._endings.get(move)
        searched = (ending.win_chance, -ending.loss_chance) if ending else ()
        return bounds.is_won, not bounds.is_lost, *searched
