"""Finds what a seat can be sure of by counting the points, queens, kings and matches left."""

from collections.abc import Iterable, Sequence
from math import comb
from typing import Any, NamedTuple

from service.engine import Card, Cards, Move, Rank, Rules, Table, Team
from service.engine.award import ENOUGH_TO_ESCAPE_LAPPI, MAJORITY
from service.engine.cards import PACK_POINTS

# A round ends with one of these scores for each team.
LOSS, NO_WINNER, WIN = -1, 0, 1

_QUEEN, _KING = Rank.QUEEN, Rank.KING
_FULL_PACK = dict.fromkeys(Rank, 4)


class Odds(NamedTuple):
    """Holds the chances that a team wins and loses the round. The rest is for no winner."""

    win: float
    loss: float

    @property
    def edge(self) -> float:
        """Returns the team's expected score, from -1 to 1."""
        return round(self.win - self.loss, 6)


class Bounds(NamedTuple):
    """The team's score lies between these, however the cards lie and whatever anybody plays."""

    worst: int
    best: int

    @property
    def is_settled(self) -> bool:
        return self.worst == self.best

    def weighed(self, weights: Sequence[float]) -> Odds:
        """Turns the weights of a loss, no winner and a win into odds within these bounds."""
        loss, _, win = possible = [
            weight * (self.worst <= score <= self.best)
            for score, weight in enumerate(weights, start=LOSS)
        ]
        return Odds(win / sum(possible), loss / sum(possible))

    def shown(self, odds: Odds) -> Odds:
        """Returns the odds in whole per cents, which are 0 or 1 exactly when that is certain."""
        if self.is_settled:
            return Odds(float(self.best == WIN), float(self.best == LOSS))
        win = min(max(round(100 * odds.win), 1), 99) * (self.best == WIN)
        loss = min(max(round(100 * odds.loss), 1), 99, 100 - win) * (self.worst == LOSS)
        return Odds(win / 100, loss / 100)


OPEN = Bounds(LOSS, WIN)


def spanning(bounds: Iterable[Bounds]) -> Bounds:
    worsts, bests = zip(*bounds, strict=True)
    return Bounds(min(worsts), max(bests))


def score_of(rules: Rules, points: Any, is_dirty: Any, are_they_dirty: Any) -> Any:
    """Returns the score of a team that ends the round with these card points and this dirt.

    The arguments may be plain values or arrays. The engine's award gives the same winner, but is
    too slow for a search.
    """

    def wins(points: Any, is_dirty: Any, are_they_dirty: Any) -> Any:
        as_minority = are_they_dirty & rules.minority_wins & (points >= ENOUGH_TO_ESCAPE_LAPPI)
        return (1 - is_dirty) * ((points >= MAJORITY) | as_minority)

    theirs = wins(PACK_POINTS - points, are_they_dirty, is_dirty)
    return wins(points, is_dirty, are_they_dirty) - theirs


class CardCount:
    """Counts cards for the seat on turn. It may miss a certainty, but never claims a false one."""

    def __init__(self, table: Table, hand: Cards) -> None:
        self.table, self.hand = table, hand
        self.unplayed = _FULL_PACK.copy()
        for rank in table.ranks_played:
            self.unplayed[rank] -= 1
        self.unseen = self.unplayed.copy()
        for card in hand:
            self.unseen[card.rank] -= 1
        self._to_come = table.trick.leader.clockwise[len(table.trick.plays) + 1 :]
        self._takers: dict[Rank, set[Team]] = {}

    def matches(self, rank: Rank) -> int:
        """Returns how many unseen cards could take the trick after a card of this rank."""
        table = self.table
        led = table.trick.led if table.trick.plays else rank
        is_barred = (
            led is _KING
            and table.rules.cleaning
            and table.trick.early
            and self.unplayed[_KING] - (rank is _KING) == 1
        )
        return 0 if is_barred or not self._to_come else self.unseen[led]

    def takers(self, rank: Rank) -> set[Team]:
        """Returns the teams that could take the trick after a card of this rank."""
        if rank not in self._takers:
            self._takers[rank] = self._find_takers(rank)
        return self._takers[rank]

    def takers_after(self, move: Move) -> set[Team]:
        """Returns the teams that could take the trick after a move, which may be the stock."""
        if isinstance(move, Card):
            return self.takers(move.rank)
        barred, ranks = self.table.barred_ranks(), set(filter(self.unseen.get, Rank))
        if not ranks.isdisjoint(barred):  # The seat may have to play from its hand instead.
            ranks.update(card.rank for card in self.hand)
        takers: set[Team] = set()
        for rank in ranks.difference(barred):
            takers |= self.takers(rank)
            if len(takers) > 1:
                break
        return takers

    def _find_takers(self, rank: Rank) -> set[Team]:
        table, trick, matches = self.table, self.table.trick, self.matches(rank)
        if matches and table.tricks_left == 1:  # Every unseen card has to be played.
            return {seat.team for seat in self._to_come[matches - 1 :]}
        holder = trick.winner if trick.plays and rank is not trick.led else table.turn
        return {holder.team, *(seat.team for seat in self._to_come if matches)}

    def chance_to_take(self, rank: Rank, from_stock: bool) -> float:
        """Returns the chance that our team takes the trick after a card of this rank.

        Every layout of the unseen cards counts alike, and each seat matches if it can.
        """
        table, trick, matches = self.table, self.table.trick, self.matches(rank)
        us, elsewhere = table.turn.team, sum(self.unseen.values()) - from_stock
        if from_stock and matches and (not trick.plays or rank is trick.led):
            matches -= 1  # The card that was turned up is one of those unseen.
        holder = trick.winner if trick.plays and rank is not trick.led else table.turn
        if not matches:
            return float(holder.team is us)
        layouts, unmatched, chance = comb(elsewhere, matches), 1.0, 0.0
        for seat in reversed(self._to_come):  # The last match wins.
            elsewhere -= table.hand_counts[seat]
            still_unmatched = comb(elsewhere, matches) / layouts
            chance += (unmatched - still_unmatched) * (seat.team is us)
            unmatched = still_unmatched
        return chance + unmatched * (holder.team is us)

    def bounds(self, moves: Iterable[Move]) -> dict[Move, Bounds]:
        """Returns the bounds after each move. The moves must include every legal card."""
        table = self.table
        most = max(tally.card_points for tally in table.teams.values())
        if table.trick.early and most + table.trick.card_points + Rank.ACE.points < MAJORITY - 1:
            return dict.fromkeys(moves, OPEN)  # Nobody has half, and a king is still to come.
        bounds: dict[Move, Bounds] = {}
        for move in moves:
            if isinstance(move, Card):
                bounds[move] = self._after(move.rank)
            else:
                bounds[move] = self._after_the_stock(spanning(bounds.values()))
        return bounds

    def _after_the_stock(self, from_hand: Bounds) -> Bounds:
        """Returns the bounds after a play from the stock, where any unseen card may be on top.

        If that card is barred, the seat plays from its hand instead.
        """
        barred, bounds = self.table.barred_ranks(), []
        for rank in filter(self.unseen.get, Rank):
            bounds.append(from_hand if rank in barred else self._after(rank))
            if bounds[-1] == OPEN:
                break
        return spanning(bounds)

    def _after(self, rank: Rank) -> Bounds:
        return spanning([self._if_taken(rank, taker) for taker in self.takers(rank)])

    def _if_taken(self, rank: Rank, taker: Team) -> Bounds:
        table, us = self.table, self.table.turn.team
        points = table.trick.card_points + rank.points
        least = table.teams[us].card_points + points * (taker is us)
        most = PACK_POINTS - table.teams[us.other].card_points - points * (taker is not us)
        we_must, we_may = self._dirt(us, rank, taker is us)
        they_must, they_may = self._dirt(us.other, rank, taker is not us)
        return Bounds(
            score_of(table.rules, least, we_may, they_must),
            score_of(table.rules, most, we_must, they_may),
        )

    def _dirt(self, team: Team, rank: Rank, takes: bool) -> tuple[bool, bool]:
        """Returns whether the team must end the round dirty, and whether it may."""
        rules, trick, is_dirty = self.table.rules, self.table.trick, self.table.teams[team].dirty
        if not rules.cleaning:
            return False, False
        ranks = [*trick.ranks, rank] if takes else []
        if trick.early:
            may_get_queen = (takes and bool(self._to_come and self.unseen[_QUEEN])) or (
                self.unplayed[_QUEEN] > (rank is _QUEEN) and self._may_stock_last()
            )
            return False, is_dirty or _QUEEN in ranks or may_get_queen
        if _KING in ranks and not (rules.queen_voids_king and ranks[0] is _QUEEN):
            return False, False
        return is_dirty and self.unplayed[_KING] == (rank is _KING), is_dirty

    def _may_stock_last(self) -> bool:
        """Could the next trick be early? The stock lasts longest if all play from their hands."""
        table, playing = self.table, (self.table.turn, *self._to_come)
        draws = sum(
            max(0, table.rules.refill_to - count + (seat in playing))
            for seat, count in table.hand_counts.items()
        )
        return table.stock_count > draws
