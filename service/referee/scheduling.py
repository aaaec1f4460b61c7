"""Defines what the referee asks of the background jobs at each write. `jobs/` implements it."""

from collections.abc import Callable
from typing import NamedTuple

from service.referee.loaded import LoadedGame
from service.sitting.change import Change
from service.sitting.outages import Outage
from service.sitting.state import Sitting
from service.store.games import Landed, Lease


class Booking(NamedTuple):
    """Describes the jobs that have been scheduled for a commit which is about to be sent."""

    not_after: int | None = None  # The jobs cover the commit only if it lands by this time.
    lease: Lease | None = None  # The commit also takes this lease on the game's outbox.
    confirm: Callable[[Landed], None] | None = None  # This is called once the commit has landed.
    skips_delivery: bool = False  # The game has a webhook, but the commit has no message for it.
    rematch_skips_delivery: bool = False


NO_JOBS = Booking()


class Scheduler:
    """Schedules nothing and knows of no outage. The jobs replace it with a subclass that does."""

    def book(self, before: Sitting, change: Change) -> Booking:
        """Schedules the jobs that a change will need, before it is committed."""
        return NO_JOBS

    def cancel(self, sitting: Sitting, is_still_sending: bool) -> None:
        """Drops the jobs of a game that has been deleted, but for messages that still wait."""

    def outages(self, loaded: LoadedGame) -> list[Outage]:
        """Returns the outages that could have moved an overdue game's deadline."""
        return []
