"""Defines a game's clock as a value. It is told the time, in milliseconds by Redis's clock."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from service.engine import Seat

_TOLERANCE_MS = 2000  # Two readings of Redis's clock may disagree by this much.


class Outage(NamedTuple):
    """Spans a time in which no server could take a move."""

    start: int
    end: int


class Clock(NamedTuple):
    """Holds the deadline of the turn, and each seat's missed turns. Each change is a new clock."""

    turn: int  # A turn lasts this long. It is 0 in a game with no clock.
    away_after: int | None  # A seat that misses this many turns in a row is away.
    deadline: int | None  # There is none while no person is on turn.
    misses: Mapping[Seat, int]

    def started(self, now: int) -> Self:
        """Returns the clock with a whole turn left."""
        return self._replace(deadline=now + self.turn if self.turn else None)

    def stopped(self) -> Self:
        return self._replace(deadline=None)

    def is_overdue(self, now: int) -> bool:
        return self.deadline is not None and self.deadline <= now

    def has_too_long_left(self, now: int) -> bool:
        """Returns whether more than a turn is left, as when Redis's clock has stepped back."""
        return self.deadline is not None and self.deadline - now > self.turn + _TOLERANCE_MS

    def interruption(self, outages: Iterable[Outage]) -> Outage | None:
        """Returns the outage that puts the deadline off furthest, if any does.

        An outage puts off a deadline that fell inside it, or so soon after it that the player had
        no time to come back.
        """
        assert self.deadline is not None
        found = (each for each in outages if each.start <= self.deadline < self._after(each))
        return max(found, key=self._after, default=None)

    def put_off_by(self, outage: Outage) -> Self:
        return self._replace(deadline=self._after(outage))

    def counting(self, seat: Seat, is_missed: bool) -> Self:
        """Returns the clock after a turn that the seat has missed or has played."""
        misses = self.misses.get(seat, 0) + 1 if is_missed else 0
        return self._replace(misses={**self.misses, seat: misses})

    def forgetting(self, seat: Seat) -> Self:
        """Returns the clock without the seat's missed turns."""
        return self._replace(
            misses={each: n for each, n in self.misses.items() if each is not seat}
        )

    def sends_away(self, seat: Seat) -> bool:
        return self.misses.get(seat, 0) == self.away_after

    def last_deadline(self, turns: int, seats: int) -> int | None:
        """Returns the latest deadline that these seats can reach by missing up to `turns` turns."""
        if self.deadline is None:
            return None
        turns = min(turns, seats * self.away_after) if self.away_after else turns
        return self.deadline + (turns - 1) * self.turn

    def _after(self, outage: Outage) -> int:
        """Returns the end of the outage plus its length, but plus no more than a whole turn."""
        return outage.end + min(self.turn, outage.end - outage.start)
