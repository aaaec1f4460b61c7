"""Defines what the referee asks of the background jobs at each write. `jobs/` implements it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from service.sitting.change import Change
from service.sitting.clock import Outage
from service.sitting.state import Sitting
from service.store.games import Landed, Lease


class Booking(NamedTuple):
    """Says what a commit must do for the jobs that were queued just before it."""

    # A job that was queued ahead runs at this time. A commit that came later would be missed by it.
    not_after: int | None = None
    lease: Lease | None = None  # The commit reserves the sending of its messages for this worker.
    confirm: Callable[[Landed], None] | None = None  # Call it once the commit is stored.
    skips_delivery: bool = False  # The game has a webhook, but the commit has no message for it.
    rematch_skips_delivery: bool = False


NO_JOBS = Booking()


class Scheduler(Protocol):
    def book(self, before: Sitting, change: Change) -> Booking:
        """Schedules the jobs that a change will need, before it is committed."""

    def cancel(self, sitting: Sitting, is_still_sending: bool) -> None:
        """Drops the jobs of a game that has been deleted, but for messages that still wait."""

    def outages(self, sitting: Sitting) -> list[Outage]:
        """Returns the outages that could have cost the seat on turn any time."""
