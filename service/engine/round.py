"""Defines a round, which is the public table together with the hidden hands and deck."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct

from service.engine.cards import PACK, Card, Cards, Move, as_cards, as_move, in_order
from service.engine.frozen import FrozenDict
from service.engine.moves import judge
from service.engine.refusal import Reason, Refusal
from service.engine.rules import Rules
from service.engine.seats import Seat
from service.engine.table import CARDS_DEALT, Table
from service.engine.trick import Trick


class Draw(Struct, frozen=True, array_like=True):
    seat: Seat
    card: Card


class Step(Struct, frozen=True):
    """Says what came of one move."""

    card: Card
    from_stock: bool
    barred_by: Reason | None = None  # The card was turned up, and went to the hand.
    trick: Trick | None = None  # The card completed this trick.
    draws: tuple[Draw, ...] = ()


class Round(Struct, frozen=True):
    """Holds one round: its public table, the hands, the deck and the moves made so far."""

    table: Table
    hands: Mapping[Seat, Cards]
    deck: Cards
    moves: tuple[str, ...] = ()

    @classmethod
    def dealt(cls, rules: Rules, dealer: Seat, deck: Cards) -> "Round":
        """Deals a round from the deck, one card at a time, starting left of the dealer."""
        dealer, deck = Seat(dealer), as_cards(deck)
        check_distinct(deck)
        if len(deck) != len(PACK):
            raise Refusal.of(Reason.IMPOSSIBLE_CARDS, "wrong_deck_size", count=len(deck))
        hands = {seat: in_order(deck[place] for place in places_of(seat, dealer)) for seat in Seat}
        return cls(Table.dealt(rules, dealer), FrozenDict(hands), deck)

    @property
    def stock(self) -> Cards:
        return self.deck[len(self.deck) - self.table.stock_count :]

    def play(self, move: Move) -> tuple["Round", Step]:
        """Makes a move for the seat on turn. Returns the new round, and what came of the move."""
        seat, move = self.table.turn, as_move(move)
        hand = self.hands[seat]
        if refusal := judge(self.table, hand, move):
            raise refusal

        stock = iter(self.stock)
        if isinstance(move, Card):
            table = self.table.after_playing(move)
            step = Step(move, from_stock=False)
            hand = tuple([card for card in hand if card is not move])
        else:
            top = next(stock)
            table = self.table.after_turning_up(top)
            step = Step(top, from_stock=True, barred_by=self.table.barred_ranks().get(top.rank))
            hand = in_order((*hand, top)) if step.barred_by else hand
        hands = {**self.hands, seat: hand}

        if len(table.tricks) > len(self.table.tricks):
            draws = tuple(
                Draw(drawer, next(stock))
                for drawer in table.trick.leader.clockwise
                for _ in range(table.hand_counts[drawer] - len(hands[drawer]))
            )
            for draw in draws:
                hands[draw.seat] = in_order((*hands[draw.seat], draw.card))
            step = Step(step.card, step.from_stock, trick=table.tricks[-1], draws=draws)
        return Round(table, FrozenDict(hands), self.deck, (*self.moves, move)), step


def places_of(seat: Seat, dealer: Seat) -> range:
    """Returns the places in the deck of the cards that are dealt to this seat."""
    return range(dealer.left.clockwise.index(seat), CARDS_DEALT, len(Seat))


def check_distinct(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise Refusal.of(Reason.IMPOSSIBLE_CARDS, "duplicate_card", card=card)
