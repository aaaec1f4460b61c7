"""Defines the table, which is the part of a round that everybody can see."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from service.engine.cards import PACK, Card, Rank, as_card
from service.engine.frozen import FrozenDict
from service.engine.refusal import Reason
from service.engine.rules import Rules
from service.engine.seats import Seat, Team
from service.engine.trick import TRICKS_IN_A_ROUND, Effect, Play, Tally, Trick, effects_of

CARDS_DEALT_EACH = 6
CARDS_DEALT = CARDS_DEALT_EACH * len(Seat)


class Table(Struct, frozen=True):
    """Holds the public part of a round. Nothing that is worked out from it can leak a card."""

    rules: Rules
    dealer: Seat
    tricks: tuple[Trick, ...]
    trick: Trick
    stock_count: int
    hand_counts: Mapping[Seat, int]
    teams: Mapping[Team, Tally]
    turned_up: Card | None = None

    @classmethod
    def dealt(cls, rules: Rules, dealer: Seat) -> "Table":
        dealer = Seat(dealer)
        return cls(
            rules,
            dealer,
            tricks=(),
            trick=Trick(leader=dealer.left, early=True),
            stock_count=len(PACK) - CARDS_DEALT,
            hand_counts=FrozenDict(dict.fromkeys(Seat, CARDS_DEALT_EACH)),
            teams=FrozenDict(dict.fromkeys(Team, Tally())),
        )

    @property
    def turn(self) -> Seat:
        return self.trick.leader.clockwise[len(self.trick.plays)]

    @property
    def tricks_left(self) -> int:
        """Returns how many tricks are left, counting the one in play."""
        return TRICKS_IN_A_ROUND - len(self.tricks)

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == TRICKS_IN_A_ROUND

    @property
    def ranks_played(self) -> list[Rank]:
        return [play.card.rank for trick in (*self.tricks, self.trick) for play in trick.plays]

    @property
    def last_effects(self) -> tuple[Effect, ...]:
        """Returns the effects of the trick that was gathered last."""
        return effects_of(self.tricks[-1], self.tricks[:-1], self.rules) if self.tricks else ()

    def barred_ranks(self) -> dict[Rank, Reason]:
        """Returns the ranks that the seat on turn may not play, each with the rule that bars it."""
        barred = {}
        if self.rules.lead_limit and not self.trick.plays and self.tricks_left > 1:
            leads = [trick.led for trick in self.tricks[-3:]]
            if len(leads) == 3 and len(set(leads)) == 1:
                barred[leads[0]] = Reason.FOURTH_LEAD
        if self.rules.cleaning and self.trick.early and self.ranks_played.count(Rank.KING) == 3:
            barred[Rank.KING] = Reason.FOURTH_KING
        return barred

    def after_playing(self, card: Card) -> "Table":
        """Returns the table after the seat on turn has played this card from its hand."""
        seat, card = self.turn, as_card(card)
        return replace(
            self,
            trick=self.trick.adding(Play(seat, card, from_stock=False)),
            hand_counts=self._hand_counts_after(seat, -1),
            turned_up=None,
        )._gathered()

    def after_turning_up(self, card: Card) -> "Table":
        """Returns the table after a play from the stock. A barred card goes to the hand instead."""
        seat, card = self.turn, as_card(card)
        table = replace(self, stock_count=self.stock_count - 1)
        if card.rank in self.barred_ranks():
            return replace(table, hand_counts=self._hand_counts_after(seat, +1), turned_up=card)
        trick = self.trick.adding(Play(seat, card, from_stock=True))
        return replace(table, trick=trick)._gathered()

    def _hand_counts_after(self, seat: Seat, gain: int) -> Mapping[Seat, int]:
        return FrozenDict({**self.hand_counts, seat: self.hand_counts[seat] + gain})

    def _gathered(self) -> "Table":
        """Gives a complete trick to its winner, who draws first and leads the next."""
        if not self.trick.is_complete:
            return self
        winner = self.trick.winner
        stock_count, hand_counts = self.stock_count, dict(self.hand_counts)
        for seat in winner.clockwise:
            while stock_count and hand_counts[seat] < self.rules.refill_to:
                stock_count -= 1
                hand_counts[seat] += 1
        tally = self.teams[winner.team].taking(self.trick, self.rules)
        return replace(
            self,
            tricks=(*self.tricks, self.trick),
            trick=Trick(leader=winner, early=stock_count > 0),
            stock_count=stock_count,
            hand_counts=FrozenDict(hand_counts),
            teams=FrozenDict({**self.teams, winner.team: tally}),
        )
