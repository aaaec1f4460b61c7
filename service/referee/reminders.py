"""Puts a game on the agendas of the jobs that run with nobody connected."""

from collections.abc import Callable
from contextlib import suppress

from service.sitting.change import Change
from service.sitting.notices import noticed_in
from service.sitting.sitting import Sitting
from service.store.agenda import Agenda, Mark
from service.store.link import StoreUnavailable
from service.store.store import Store

_SKEW_MS = 200  # Between the clocks of a Cluster's nodes.


class Reminders:
    def __init__(self, store: Store, pack_after_seconds: int) -> None:
        self._pack_after = pack_after_seconds * 1000
        self.packing = Agenda(store, "pack")
        self.clocks, self.deliveries = Agenda(store, "clock"), Agenda(store, "webhook")
        # Its marks are never taken. Each is at the time of a game's message that has failed.
        self.failing = Agenda(store, "failing")
        self.deliver_now: Callable[[Mark], object] = lambda _: None

    def before(self, change: Change, old: Sitting, commit_id: str, not_after: int) -> list[Mark]:
        """Each comes due only when the commit can no longer land. Gives those of deliveries."""
        sitting, due_at = change.sitting, not_after + _SKEW_MS
        if sitting.deadline not in (None, old.deadline):
            self._remind_of_clock(sitting, due_at)
        marks = [
            Mark(each.sitting.id, commit_id)
            for each in filter(None, (change, change.rematch))
            if list(noticed_in(each.entries, sitting.terms))
        ]
        for mark in marks:
            self.deliveries.add(mark, due_at)
        return marks

    def after(self, change: Change, deliveries: list[Mark], now: int) -> None:
        for mark in deliveries:
            self.deliver_now(mark)
        if change.finishes_the_game and self._pack_after:
            with suppress(StoreUnavailable):  # The move stands. Only some memory is lost.
                self.packing.add(Mark(change.sitting.id, ""), now + self._pack_after)

    def after_a_restore(self, sitting: Sitting, now: int) -> None:
        if sitting.terms.notify:
            self._remind_of_clock(sitting, now)
            self.deliveries.add(Mark(sitting.id, "restored"), now)

    def _remind_of_clock(self, sitting: Sitting, earliest: int) -> None:
        if deadline := sitting.deadline:
            self.clocks.add(Mark(sitting.id, str(deadline)), max(deadline, earliest))
