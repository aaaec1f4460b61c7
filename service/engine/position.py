"""Rules on a round that is known only by its plays, as a client with its own state has it."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from service.engine.cards import STOCK, Card, Cards, as_card, as_cards
from service.engine.frozen import FrozenDict
from service.engine.moves import judge
from service.engine.refusal import Reason, Refusal
from service.engine.round import check_distinct
from service.engine.rules import Rules
from service.engine.seats import Seat
from service.engine.table import Table


class Position(Struct, frozen=True):
    """Holds what the plays of a round reveal: the table, and where some cards are."""

    table: Table
    played: frozenset[Card]
    # These cards were turned up while barred, and are still in those seats' hands.
    shown: Mapping[Card, Seat]

    @classmethod
    def after(cls, rules: Rules, dealer: Seat, plays: Iterable[tuple[Card, bool]]) -> "Position":
        """Returns the position after these plays. Each is a card and its `from_stock`."""
        position = cls(Table.dealt(rules, dealer), frozenset(), FrozenDict())
        for index, (card, from_stock) in enumerate(plays):
            try:
                position = position._play(as_card(card), from_stock)
            except Refusal as refusal:
                raise refusal.at(play_index=index) from None
        return position

    def check_hand(self, hand: Cards) -> None:
        """Refuses a hand that the seat on turn could not be holding."""
        seat, hand = self.table.turn, as_cards(hand)
        check_distinct(hand)
        for card in hand:
            self._check_available(card, to=seat)
        if len(hand) != (count := self.table.hand_counts[seat]):
            raise Refusal.of(
                Reason.IMPOSSIBLE_CARDS, "wrong_hand_size", seat=seat, count=count, given=len(hand)
            )
        for card in self._shown_by(seat):
            if card not in hand:
                raise Refusal.of(
                    Reason.IMPOSSIBLE_CARDS, "turned_up_card_missing", seat=seat, card=card
                )

    def _play(self, card: Card, from_stock: bool) -> "Position":
        table, seat = self.table, self.table.turn
        if table.is_over:
            raise Refusal.of(Reason.NO_ROUND_IN_PROGRESS, "too_many_plays")
        self._check_available(card, to=None if from_stock else seat)
        if refusal := judge(table, (card,), STOCK if from_stock else card):
            raise refusal

        if from_stock:
            table = table.after_turning_up(card)
            if table.turned_up:
                return Position(table, self.played, FrozenDict({**self.shown, card: seat}))
        else:
            known = self._shown_by(seat)
            if card not in known and len(known) == table.hand_counts[seat]:
                raise Refusal.of(
                    Reason.IMPOSSIBLE_CARDS,
                    "only_turned_up_cards",
                    seat=seat,
                    cards=known,
                    card=card,
                )
            table = table.after_playing(card)
        shown = {other: holder for other, holder in self.shown.items() if other is not card}
        return Position(table, self.played | {card}, FrozenDict(shown))

    def _check_available(self, card: Card, to: Seat | None) -> None:
        """Refuses a card that is played, or is known to be held by a seat other than `to`."""
        if card in self.played:
            raise Refusal.of(Reason.IMPOSSIBLE_CARDS, "already_played", card=card)
        holder = self.shown.get(card)
        if holder and holder is not to:
            raise Refusal.of(
                Reason.IMPOSSIBLE_CARDS, "held_by_another_seat", card=card, seat=holder
            )

    def _shown_by(self, seat: Seat) -> list[Card]:
        return [card for card, holder in self.shown.items() if holder is seat]
