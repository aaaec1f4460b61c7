"""Defines a stored game in the decoded form that the referee works on."""

from msgspec import Struct

from service.referee.stored.format import Receipt
from service.sitting.events import Entry
from service.sitting.past_round import PastRound
from service.sitting.state import Sitting


class LoadedGame(Struct, frozen=True):
    """Holds a sitting as it stood at one commit, with the parts of its past that were asked for.

    `commit` is the id of that commit, and `now` is Redis's time at the load, in milliseconds.
    """

    sitting: Sitting
    commit: str
    now: int
    receipt: Receipt | None = None
    entries: tuple[Entry, ...] = ()
    past_rounds: tuple[PastRound, ...] = ()
    # These are the times of each backup and its restore. Only a read from Redis fills them in.
    restores: tuple[tuple[int, int], ...] = ()
    is_cached: bool = False  # The game came from this worker's cache, and may be stale.

    @property
    def needs_its_clock_run(self) -> bool:
        """Returns whether the clock may owe a move, or may owe a bank the time of an outage."""
        clock = self.sitting.clock
        return clock.is_over_time(self.now) or clock.has_too_long_left(self.now)

    @property
    def has_expired(self) -> bool:
        return self.sitting.expires_at <= self.now
