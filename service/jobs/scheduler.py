"""Puts games on the jobs' queues as they are written, deleted and restored."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from service.jobs.needs import Needs, needs_of
from service.jobs.outage_watch import OutageWatch
from service.jobs.webhooks.covers import COVER_MS, SKEW_MS, Covers
from service.jobs.webhooks.deliveries import new_lease
from service.redis_io.client import StoreUnavailable
from service.referee.listing import index_entry
from service.referee.scheduling import NO_JOBS, Booking
from service.referee.stored.loaded import LoadedGame
from service.runtime import logs
from service.settings import Settings
from service.sitting.change import Change
from service.sitting.clock import Outage
from service.sitting.state import Sitting
from service.store.games import Landed, Lease, Store
from service.store.index import Index
from service.store.keys import keys_of
from service.store.outbox import Outbox
from service.store.queue import Mark, Queue

# A `DeliverNow` starts a delivery on this worker, and returns False if it cannot. It is given the
# game's app and id and, if the lease is already ours, the outbox and the commit's events.
DeliverNow = Callable[[str, str, tuple[Outbox, LoadedGame] | None], bool]

# A cover is a mark that is added before a commit, in case this worker dies before it has sent the
# commit's messages. Its label keeps it apart from a retry's mark, so each keeps its own time.
_COVER = "cover"


class QueueScheduler:
    """Schedules jobs by adding marks to their queues. A mark says "look at this game".

    A mark that must outlive this worker is added before the commit, and the rest are added after.
    """

    def __init__(self, store: Store, settings: Settings) -> None:
        self.clocks = Queue(store, "clock")
        self.packing = Queue(store, "pack")
        self.indexing = Queue(store, "index")
        self.outage_watch = (
            OutageWatch(store, settings.outage_seconds, self._hasten)
            if settings.outage_seconds
            else None
        )
        self._store = store
        self._index = Index(store)
        self._apps = [app.name for app in settings.apps]
        self._pack_after = settings.pack_after_seconds * 1000
        self._senders: list[DeliverNow] = []
        self._covers = Covers()

    def deliveries(self, app: str) -> Queue:
        """Returns the app's own queue of messages, in which no other app's can hold them up."""
        return Queue(self._store, f"webhook:{app}" if app else "webhook")

    def failing(self, app: str) -> Queue:
        """Returns the queue that has the time of each of the app's messages that keeps failing.

        No job takes marks from it. The metrics read it for the age of the oldest.
        """
        return Queue(self._store, f"failing:{app}" if app else "failing")

    def offer_messages_to(self, sender: DeliverNow) -> None:
        """Lets this worker send its own commits' messages at once. Others wait in the queue."""
        self._senders.append(sender)

    def book(self, before: Sitting, change: Change) -> Booking:
        listed = change.new_game if before.app else None
        if not (before.terms.notify or change.finishes_the_game or listed):
            return NO_JOBS
        needs = needs_of(before, change)
        clock = self.clocks.add_after(COVER_MS, before.id) if needs.clock_starts else None
        due_times = [clock.due_at] if clock else []
        if listed:
            due_times.append(self._list(listed))
        if change.rematch and needs.rematch_delivery:
            due_times.append(self._cover(change.rematch.sitting))
        if needs.delivery:
            due_times.append(self._cover(before))
        lease = new_lease() if needs.delivery else None
        return Booking(
            not_after=min(due_times) - SKEW_MS if due_times else None,
            lease=lease,
            confirm=partial(self._confirm, change, needs, clock, lease),
            skips_delivery=bool(before.terms.notify) and not needs.delivery,
            rematch_skips_delivery=bool(before.terms.notify) and not needs.rematch_delivery,
        )

    def cancel(self, sitting: Sitting, is_still_sending: bool) -> None:
        with suppress(StoreUnavailable):  # A mark that stays is dropped when it comes due.
            if sitting.app:
                self._unlist(sitting, is_still_sending)
            if sitting.game.is_finished:
                self.packing.remove(sitting.id)
            if sitting.terms.notify:
                self.clocks.remove(sitting.id)
            if is_still_sending:
                self.deliveries(sitting.app).add_after(0, sitting.id)
            elif sitting.terms.notify:
                self.cancel_deliveries(sitting.app, sitting.id)

    def cancel_deliveries(self, app: str, game_id: str) -> None:
        """Removes the marks of a game that has no message left to send."""
        self._covers.forget(game_id)
        self.deliveries(app).remove(game_id, _COVER)
        self.deliveries(app).remove(game_id)
        self.failing(app).remove(game_id)

    def restart(self, loaded: LoadedGame) -> None:
        """Schedules every job that a game which has just been restored may need."""
        sitting = loaded.sitting
        if sitting.app and loaded.commit:
            self._list(sitting)
        elif sitting.app:  # The game has been deleted, and was kept for its messages.
            self._unlist(sitting, is_still_sending=True)
        if sitting.terms.notify:
            self.failing(sitting.app).remove(sitting.id)
            self.deliveries(sitting.app).add(sitting.id, loaded.now)
            self.clocks.add(sitting.id, loaded.now)
        if sitting.game.is_finished and not sitting.is_packed and self._pack_after:
            self.packing.add(sitting.id, loaded.now + self._pack_after)

    def outages(self, sitting: Sitting) -> list[Outage]:
        clock = sitting.clock
        if not (self.outage_watch and clock.deadline):
            return []
        keys = [keys_of(sitting.id).game]
        # The game's moves also fail while the node with its queue is down.
        if sitting.terms.notify:
            keys.append(self.deliveries(sitting.app).key_of(sitting.id))
        return self.outage_watch.outages(keys, since=clock.deadline - clock.bank - clock.turn)

    def _deliver_now(self, sitting: Sitting, leased: tuple[Outbox, LoadedGame] | None) -> bool:
        return any(sender(sitting.app, sitting.id, leased) for sender in self._senders)

    def _list(self, sitting: Sitting) -> int:
        """Adds the game to its app's index, and returns when a job will check that it exists."""
        entry = index_entry(sitting)
        mark = self.indexing.add_after(COVER_MS, entry.subject)
        self._index.add(entry)
        return mark.due_at

    def _unlist(self, sitting: Sitting, is_still_sending: bool) -> None:
        """Takes a deleted game out of its app's index.

        The entry's mark stays while messages wait, as it finds them even if the app is removed.
        """
        entry = index_entry(sitting)
        self._index.remove(entry)
        if is_still_sending:
            self.indexing.add_after(COVER_MS, entry.subject)
        else:
            self.indexing.remove(entry.subject)

    def _hasten(self, milliseconds: int) -> None:
        """Makes up for a step back of Redis's clock, which has put every job off by as much."""
        logs.write("warning", f"Redis's clock has stepped back by {milliseconds / 1000:.0f} s.")
        for queue in (self.clocks, self.packing, self.indexing, *map(self.deliveries, self._apps)):
            queue.hasten(milliseconds)

    def _cover(self, sitting: Sitting) -> int:
        """Makes sure that a delivery job will look at the game, and returns when."""
        game_id, now = sitting.id, time.monotonic()
        if (due_at := self._covers.reusable(game_id, now)) is None:
            due_at = self.deliveries(sitting.app).add_after(COVER_MS, game_id, _COVER).due_at
            self._covers.note(game_id, due_at, now)
        return due_at

    def _confirm(
        self, change: Change, needs: Needs, clock: Mark | None, lease: Lease | None, landed: Landed
    ) -> None:
        """Does what can wait until the commit has landed. The commit stands if any of it fails."""
        sitting = change.sitting
        with suppress(StoreUnavailable):
            if lease:
                self._start_delivery(change, lease, landed)
            if change.rematch and needs.rematch_delivery:
                self._start_first_delivery(change.rematch.sitting, landed.now)
            if (
                clock
                and (look_at := sitting.clock.next_look(change.now))
                and look_at < clock.due_at
            ):
                self.clocks.add(sitting.id, look_at, instead_of=clock)
            if needs.clock_stops:
                self._retire_clock(sitting)
            if needs.packing and self._pack_after:
                self.packing.add(sitting.id, landed.now + self._pack_after)

    def _start_delivery(self, change: Change, lease: Lease, landed: Landed) -> None:
        """Starts to send the commit's messages, unless another worker holds the lease and will."""
        outbox = Outbox(self._store, change.sitting.id, lease)
        outbox.update(landed.outbox)
        latest = LoadedGame(change.sitting, "", landed.now, entries=tuple(change.entries))
        if outbox.is_ours and not self._deliver_now(change.sitting, (outbox, latest)):
            outbox.release(outbox.delivered, outbox.failures, pause=0)
            self.deliveries(change.sitting.app).add(outbox.game_id, landed.now)

    def _start_first_delivery(self, sitting: Sitting, now: int) -> None:
        if not self._deliver_now(sitting, None):
            self.deliveries(sitting.app).add(sitting.id, now)

    def _retire_clock(self, sitting: Sitting) -> None:
        """Removes a stopped clock's mark, or makes it due soon.

        The mark could otherwise outlive its game by as much as a week.
        """
        if sitting.game.is_finished:
            self.clocks.remove(sitting.id)
        else:  # A deal may be starting the clock again just now, and would need the mark.
            self.clocks.add_after(COVER_MS, sitting.id)
