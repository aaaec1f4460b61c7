"""A ruling on a round known only by its plays, as a client with its own state has it."""

from collections.abc import Iterable

from msgspec import Struct

from service.engine.cards import STOCK, Card, Cards
from service.engine.moves import judge
from service.engine.refusal import Reason, Refusal, impossible
from service.engine.round import check_distinct
from service.engine.rules import Rules
from service.engine.seats import Seat
from service.engine.table import Table


class Position(Struct, frozen=True):
    table: Table
    played: frozenset[Card]
    shown: dict[Card, Seat]  # Turned up while barred, and still in that seat's hand.

    @classmethod
    def after(cls, rules: Rules, dealer: Seat, plays: Iterable[tuple[Card, bool]]) -> "Position":
        position = cls(Table.dealt(rules, dealer), frozenset(), {})
        for index, (card, from_stock) in enumerate(plays):
            try:
                position = position._play(card, from_stock)
            except Refusal as refusal:
                raise refusal.at(play_index=index) from None
        return position

    def check_hand(self, hand: Cards) -> None:
        """Could the seat on turn be holding this?"""
        seat = self.table.turn
        check_distinct(hand)
        for card in hand:
            self._check_available(card, to=seat)
        if len(hand) != (count := self.table.hand_counts[seat]):
            detail = f"After these plays {seat.spoken} holds {count} cards, not {len(hand)}."
            raise impossible(detail)
        for card in self._shown_by(seat):
            if card not in hand:
                raise impossible(f"{seat.spoken} turned up the {card.spoken}, so must hold it.")

    def _play(self, card: Card, from_stock: bool) -> "Position":
        table, seat = self.table, self.table.turn
        if table.is_over:
            raise Refusal(Reason.NO_ROUND_IN_PROGRESS, "The round is over after 13 tricks.")
        self._check_available(card, to=None if from_stock else seat)
        if refusal := judge(table, (card,), STOCK if from_stock else card):
            raise refusal

        if from_stock:
            table = table.after_turning_up(card)
            if table.turned_up:
                return Position(table, self.played, {**self.shown, card: seat})
        else:
            known = self._shown_by(seat)
            if card not in known and len(known) == table.hand_counts[seat]:
                raise impossible(
                    f"{seat.spoken} holds only what it turned up ({', '.join(known)}), "
                    f"so not the {card.spoken}."
                )
            table = table.after_playing(card)
        shown = {other: holder for other, holder in self.shown.items() if other is not card}
        return Position(table, self.played | {card}, shown)

    def _check_available(self, card: Card, to: Seat | None) -> None:
        if card in self.played:
            raise impossible(f"The {card.spoken} ({card}) has already been played.")
        holder = self.shown.get(card)
        if holder and holder is not to:
            raise impossible(f"The {card.spoken} ({card}) was turned up by {holder.spoken}.")

    def _shown_by(self, seat: Seat) -> list[Card]:
        return [card for card, holder in self.shown.items() if holder is seat]
