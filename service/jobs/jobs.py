"""Puts one worker's background jobs together, and starts and stops them."""

from contextlib import suppress
from functools import partial

from gevent.monkey import is_module_patched

from service.jobs import compaction
from service.jobs.indexing import check_entry
from service.jobs.outage_watch import OutageWatch
from service.jobs.packing import pack
from service.jobs.redis_watch import RedisWatch
from service.jobs.runner import Job, Pace, Routine, Runner
from service.jobs.scheduler import QueueScheduler
from service.jobs.webhooks.deliveries import Deliveries
from service.jobs.webhooks.orphans import drop_if_orphaned
from service.jobs.webhooks.sender import Webhook
from service.jobs.webhooks.stranded import Stranded
from service.redis_io.client import StoreUnavailable
from service.referee.repository import GameRepository
from service.referee.stored.loaded import LoadedGame
from service.runtime import logs, metrics
from service.settings import Settings
from service.settings.apps import MESSAGES_AT_ONCE
from service.store.outbox import Outbox
from service.store.queue import Queue

# A runner drops a finished mark unless its time has changed since it was taken. A commit that needs
# the mark again sets it `COVER_MS` ahead, so all leases but packing's must be shorter than that.
_DELIVERING = Pace(MESSAGES_AT_ONCE, lease_seconds=10, poll_seconds=0.5)
_CLOCKS = Pace(at_once=16, lease_seconds=5, poll_seconds=0.5)
_PACKING = Pace(at_once=4, lease_seconds=30, poll_seconds=2)
_INDEXING = Pace(at_once=16, lease_seconds=10, poll_seconds=2)
_SWEEPING = Pace(at_once=4, lease_seconds=10, poll_seconds=10, late_seconds=30, stagger_seconds=0.1)
_LOOK_SECONDS = 2  # A worker looks this often for trouble that no request would tell of.


class Jobs:
    """Holds a worker's job runners. No job runs until `start` is called."""

    def __init__(
        self, games: GameRepository, scheduler: QueueScheduler, settings: Settings
    ) -> None:
        self._games = games
        self._scheduler = scheduler
        scheduler.offer_messages_to(self._deliver_now)
        self._has_started = self._is_running = False
        self._webhooks = {app.name: Webhook(app) for app in settings.apps if app.webhook_url}
        self._deliveries = {
            app.name: Deliveries(games, self._webhooks.get(app.name), scheduler.failing(app.name))
            for app in settings.apps
        }

        # Each queue has its own runner, so a receiver that hangs holds up no clock or other app.
        self._delivering = {app.name: self._delivery_runner(app.name) for app in settings.apps}
        if self._webhooks:
            clocks = Runner(scheduler.clocks, self._run_clock, _CLOCKS)
        else:
            clocks = self._sweeper(scheduler.clocks)
        clear_up = partial(drop_if_orphaned, games, scheduler, self._deliveries.keys())
        check = partial(check_entry, games, settings.game_ttl_seconds * 1000, clear_up)
        has_named_apps = bool(settings.named_apps)
        indexing = Runner(scheduler.indexing, check, _INDEXING if has_named_apps else _SWEEPING)
        if settings.pack_after_seconds:
            packing = Runner(scheduler.packing, partial(pack, games), _PACKING)
        else:
            packing = self._sweeper(scheduler.packing)
        watches = [scheduler.outage_watch] if scheduler.outage_watch else []
        self._redis_watch = RedisWatch(games.store.redis, settings)
        self._stranded = Stranded(games.store, scheduler, self._webhooks.keys())
        self._parts: list[OutageWatch | Runner | Routine] = [
            *watches,
            *self._delivering.values(),
            clocks,
            packing,
            indexing,
            Routine(compaction.CHECK_SECONDS, partial(compaction.compact_if_due, games.store)),
            Routine(_LOOK_SECONDS, self._redis_watch.look, self._stranded.look),
        ]

    def delivers_for(self, app: str) -> bool:
        """Returns whether this process sends messages to the app's webhook."""
        return self._is_running and app in self._webhooks

    def start(self) -> None:
        """Starts the jobs, the first time that it is called. They need gevent's patches."""
        if self._has_started:
            return
        self._has_started, self._is_running = True, is_module_patched("socket")
        if self._is_running:
            for part in self._parts:
                part.start()
        elif self._webhooks:
            logs.write("warning", "Without gevent no background job runs, and `notify` is refused.")

    def stop(self) -> None:
        for part in self._parts:
            part.stop()

    def measure(self) -> None:
        """Updates the metrics of what all servers share, which is in Redis."""
        metrics.missing_replicas.set(self._redis_watch.missing_replicas)
        metrics.stranded_games.set(self._stranded.games)
        scheduler, apps = self._scheduler, self._webhooks
        queues = *map(scheduler.deliveries, apps), *map(scheduler.failing, apps)
        with suppress(StoreUnavailable):
            waits = [self._stranded.longest_wait, *(queue.longest_wait() for queue in queues)]
            metrics.oldest_due.set(max(waits) / 1000)

    def _delivery_runner(self, app: str) -> Runner:
        queue, deliveries = self._scheduler.deliveries(app), self._deliveries[app]
        if app in self._webhooks:
            return Runner(queue, deliveries.deliver, _DELIVERING, lambda: deliveries.is_throttled)
        # A delivery with no webhook counts and logs the messages that it drops.
        return self._sweeper(queue, clear_up=deliveries.deliver)

    def _deliver_now(
        self, app: str, game_id: str, leased: tuple[Outbox, LoadedGame] | None
    ) -> bool:
        """Starts a delivery on this worker. Returns False if it cannot take one now."""
        if not self.delivers_for(app):
            return False
        deliveries = self._deliveries[app]
        return self._delivering[app].run_now(
            game_id,
            lambda: deliveries.deliver_from(*leased) if leased else deliveries.deliver(game_id),
        )

    def _run_clock(self, game_id: str) -> int | None:
        """Makes the game's overdue moves, and returns when to look again, if its clock runs."""
        loaded = self._games.run_clock(self._games.read(game_id))
        return loaded.sitting.clock.next_look(loaded.now)

    def _sweeper(self, queue: Queue, clear_up: Job = lambda game_id: None) -> Runner:
        """Returns a runner for a job that is off here. It only clears up after ended games."""

        def sweep(game_id: str) -> int | None:
            loaded = self._games.read_for_messages(game_id)
            if loaded and not loaded.has_expired:
                return loaded.now
            return clear_up(game_id)

        return Runner(queue, sweep, _SWEEPING)
