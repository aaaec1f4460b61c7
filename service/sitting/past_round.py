"""Defines a round as it is kept once it is over, and who may see its cards."""

from typing import Self

from msgspec import Struct

from service.engine import Cards, Result, Round, Seat, Trick
from service.sitting.credentials import HOST, Grant
from service.sitting.seals import Seal
from service.sitting.state import Sitting


class PastRound(Struct, frozen=True):
    dealer: Seat
    seal: Seal
    deck: Cards
    moves: tuple[str, ...]
    tricks: tuple[Trick, ...]
    result: Result | None  # A round that has not been played out has none.

    @classmethod
    def of(cls, round: Round, seal: Seal, result: Result | None) -> Self:
        return cls(round.table.dealer, seal, round.deck, round.moves, round.table.tricks, result)

    def is_shown_to(self, viewer: Grant, sitting: Sitting) -> bool:
        """Returns whether the viewer may see the round's hidden cards.

        A round that was cut short is shown once the game is over. But other tables may still be
        playing the cards of a duplicate deal, so only the host sees those.
        """
        if self.result:
            return True
        is_duplicate = sitting.seed or (sitting.terms.unaided and self.seal.stacked)
        return sitting.game.is_finished and (viewer == HOST or not is_duplicate)
