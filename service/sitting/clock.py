"""Defines a game's clock as a value. It is told the time, in milliseconds by Redis's clock."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from service.engine import Seat

_TOLERANCE_MS = 2000  # Two readings of Redis's clock may disagree by this much.


class Outage(NamedTuple):
    """Spans a time in which no server could take a move."""

    start: int
    end: int


# Finding the outages costs a call to Redis, so the clock asks for them only when they can matter.
Outages = Callable[[], Sequence[Outage]]


class Stop(StrEnum):
    """Names a reason for which a game stands still."""

    PAUSE = auto()
    RESTORE = auto()  # A game that was restored from a backup waits for a person to go on with it.


class Clock(Struct, frozen=True):
    """Times the turn on hand. Time counts only while a person could move.

    The turn's own time runs first, and then the seat's bank. A running clock has a `deadline`,
    which is the end of both, and a stopped one has `time_left` instead. It has neither while no
    turn is timed.
    """

    turn: int = 0  # A turn lasts this long. It is 0 in a game with no time limit.
    banks: Mapping[Seat, int] = {}  # Each seat had this much left when the clock last stopped.
    spender: Seat | None = None  # This seat's bank backs the turn. An empty seat's does not.
    deadline: int | None = None
    time_left: int | None = None
    stops: frozenset[Stop] = frozenset()

    @property
    def bank(self) -> int:
        return self.banks.get(self.spender, 0) if self.spender else 0

    def wound(self, spender: Seat | None) -> Self:
        """Returns the clock with a whole turn left, and not yet started."""
        if not self.turn:
            return self
        time_left = self.turn + (self.banks.get(spender, 0) if spender else 0)
        return replace(self, spender=spender, deadline=None, time_left=time_left)

    def started(self, now: int, *ended: Stop) -> Self:
        """Returns the clock without these reasons to stop. It runs if no other is left."""
        clock = replace(self, stops=self.stops.difference(ended)) if ended else self
        if clock.stops or clock.time_left is None:
            return clock
        return replace(clock, deadline=now + clock.time_left, time_left=None)

    def stopped(self, now: int, outages: Outages, *reasons: Stop) -> Self:
        """Returns the clock stopped, with the outages given back and the bank charged."""
        clock = replace(self, stops=self.stops.union(reasons))
        if clock.deadline is None:
            return clock
        while outage := clock.interruption(outages()):
            clock = clock.put_off_by(outage)
        assert clock.deadline is not None
        return replace(clock._charged(now), deadline=None, time_left=max(clock.deadline - now, 0))

    def between_turns(self, now: int, outages: Outages) -> Self:
        """Returns the clock once its turn is over. A turn that took no bank settles nothing."""
        if not self.turn:
            return self
        clock = self.stopped(now, outages) if self.bank and self.is_over_time(now) else self
        return replace(clock, spender=None, deadline=None, time_left=None)

    def is_overdue(self, now: int) -> bool:
        return self.deadline is not None and self.deadline <= now

    def is_over_time(self, now: int) -> bool:
        """Returns whether the turn's own time is up. The seat may still have time in its bank."""
        return self.deadline is not None and self.deadline - self.bank <= now

    def has_too_long_left(self, now: int) -> bool:
        """Returns whether more than a turn is left, as when Redis's clock has stepped back."""
        if self.deadline is None:
            return False
        return self.deadline - now > self.turn + self.bank + _TOLERANCE_MS

    def next_look(self, now: int) -> int | None:
        """Returns a time before which neither this turn nor a later one can run out."""
        if self.deadline is None or not self.banks:
            return self.deadline
        return min(self.deadline, now + self.turn)

    def last_deadline(self, turns: int) -> int:
        """Returns the latest deadline that a running clock can reach in this many turns."""
        assert self.deadline is not None
        return self.deadline + (turns - 1) * self.turn + sum(self.banks.values()) - self.bank

    def interruption(self, outages: Sequence[Outage]) -> Outage | None:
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
        clock = self._charged(outage.start)
        return replace(clock, deadline=self._after(outage) + clock.bank)

    def _charged(self, now: int) -> Self:
        """Takes the time that the turn has run over out of the bank."""
        if not (self.spender and self.bank and self.deadline is not None):
            return self
        left = max(0, min(self.bank, self.deadline - now))
        return replace(self, banks={**self.banks, self.spender: left})

    def _after(self, outage: Outage) -> int:
        """Returns the end of the outage plus its length, but plus no more than a whole turn."""
        return outage.end + min(self.turn, outage.end - outage.start)


def new_clock(turn_seconds: int | None, bank_seconds: int | None) -> Clock:
    banks = dict.fromkeys(Seat, bank_seconds * 1000) if bank_seconds else {}
    return Clock((turn_seconds or 0) * 1000, banks)
