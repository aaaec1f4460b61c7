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
    """Holds the turn's deadline, and each seat's bank and missed turns. It is immutable.

    A turn's own time runs first, and then the seat's bank. The deadline is the end of both.
    """

    turn: int  # A turn lasts this long. It is 0 in a game with no clock.
    away_after: int | None  # A seat that misses this many turns in a row is away.
    deadline: int | None  # There is none while no person is on turn, or the game is paused.
    misses: Mapping[Seat, int]
    banks: Mapping[Seat, int]  # This is empty in a game with no bank.
    seat: Seat | None  # This seat is on turn. Only a clock with banks is told.
    time_left: int | None  # A pause has stopped the turn this long before its deadline.

    @property
    def bank(self) -> int:
        return self.banks[self.seat] if self.seat else 0

    def started(self, now: int) -> Self:
        """Returns the clock with a whole turn left."""
        return self._replace(deadline=now + self.turn + self.bank if self.turn else None)

    def stopped(self) -> Self:
        return self._replace(deadline=None, time_left=None)

    def paused(self, now: int) -> Self:
        time_left = None if self.deadline is None else self.deadline - now
        return self._replace(deadline=None, time_left=time_left)

    def resumed(self, now: int) -> Self:
        deadline = None if self.time_left is None else now + self.time_left
        return self._replace(deadline=deadline, time_left=None)

    def charged(self, now: int) -> Self:
        """Returns the clock after the time that the turn has run over has come out of the bank."""
        if self.seat is None or self.deadline is None:
            return self
        left = max(0, min(self.bank, self.deadline - now))
        return self._replace(banks={**self.banks, self.seat: left})

    def is_overdue(self, now: int) -> bool:
        return self.deadline is not None and self.deadline <= now

    def is_over_time(self, now: int) -> bool:
        """Returns whether the turn's own time is up. The seat may still have time in its bank."""
        return self.deadline is not None and self.deadline - self.bank <= now

    def has_too_long_left(self, now: int) -> bool:
        """Returns whether more than a turn is left, as when Redis's clock has stepped back."""
        most = self.turn + self.bank + _TOLERANCE_MS
        return self.deadline is not None and self.deadline - now > most

    def next_look(self, now: int) -> int | None:
        """Returns a time before which neither this turn nor a later one can run out."""
        if self.deadline is None or not self.banks:
            return self.deadline
        return min(self.deadline, now + self.turn)

    def interruption(self, outages: Iterable[Outage]) -> Outage | None:
        """Returns the outage that first puts the deadline off, if any does.

        An outage does so if the turn's own time or the bank ran out inside it, or so soon after it
        that the player had no time to come back. Of two at once, the one that does more counts.
        """
        assert self.deadline is not None
        deadline, turn_end = self.deadline, self.deadline - self.bank
        found = [
            each for each in outages if each.start <= deadline and turn_end < self._after(each)
        ]
        return min(
            found, key=lambda each: (max(each.start, turn_end), -self._after(each)), default=None
        )

    def put_off_by(self, outage: Outage) -> Self:
        """Returns the clock with new time for the turn, and the bank as the outage found it."""
        clock = self.charged(outage.start)
        return clock._replace(deadline=self._after(outage) + clock.bank)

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
        return self.deadline + (turns - 1) * self.turn + sum(self.banks.values()) - self.bank

    def _after(self, outage: Outage) -> int:
        """Returns the end of the outage plus its length, but plus no more than a whole turn."""
        return outage.end + min(self.turn, outage.end - outage.start)
