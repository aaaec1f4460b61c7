"""Puts one worker's background jobs together, and starts and stops them."""

from contextlib import suppress
from functools import partial

from gevent.monkey import is_module_patched

from service.jobs.compaction import Compaction
from service.jobs.outage_watch import OutageWatch
from service.jobs.packing import pack
from service.jobs.runner import Pace, Runner
from service.jobs.scheduler import QueueScheduler
from service.jobs.webhooks.deliveries import Deliveries
from service.jobs.webhooks.sender import AT_ONCE, Webhook
from service.redis_io.client import StoreUnavailable
from service.referee.loaded import LoadedGame
from service.referee.repository import GameRepository
from service.runtime import logs, metrics
from service.settings import Settings
from service.store.outbox import Outbox
from service.store.queue import Queue

# A runner drops a finished mark unless its time has changed since it was taken. A commit that needs
# the mark again sets it `COVER_MS` ahead, so the first two leases must be shorter than that.
_DELIVERING = Pace(AT_ONCE, lease_seconds=10, poll_seconds=0.5)
_CLOCKS = Pace(at_once=16, lease_seconds=5, poll_seconds=0.5)
_PACKING = Pace(at_once=4, lease_seconds=30, poll_seconds=2)
_SWEEPING = Pace(at_once=4, lease_seconds=10, poll_seconds=10, late_seconds=30, stagger_seconds=0.1)


class Jobs:
    """Holds a worker's job runners. No job runs until `start` is called."""

    def __init__(
        self, games: GameRepository, scheduler: QueueScheduler, settings: Settings
    ) -> None:
        self._games = games
        self._scheduler = scheduler
        scheduler.offer_messages_to(self._deliver_now)
        self._has_started = self._is_running = False
        self._has_webhook = bool(settings.webhook_url)
        webhook = Webhook(settings) if self._has_webhook else None
        self._deliveries = deliveries = Deliveries(games, webhook, scheduler.failing)

        # Each queue has its own runner, so that a receiver which hangs holds up no clock.
        if webhook:
            self._delivering = Runner(
                scheduler.deliveries, self._deliver, _DELIVERING, lambda: deliveries.is_throttled
            )
            clocks = Runner(scheduler.clocks, self._run_clock, _CLOCKS)
        else:
            self._delivering = self._sweeper(scheduler.deliveries)
            clocks = self._sweeper(scheduler.clocks)
        if settings.pack_after_seconds:
            packing = Runner(scheduler.packing, partial(pack, games), _PACKING)
        else:
            packing = self._sweeper(scheduler.packing)
        watches = [scheduler.outage_watch] if scheduler.outage_watch else []
        self._parts: list[OutageWatch | Runner | Compaction] = [
            *watches,
            self._delivering,
            clocks,
            packing,
            Compaction(games.store),
        ]

    @property
    def delivers(self) -> bool:
        """Returns whether this process sends messages to the webhook."""
        return self._is_running and self._has_webhook

    def start(self) -> None:
        """Starts the jobs, the first time that it is called. They need gevent's patches."""
        if self._has_started:
            return
        self._has_started, self._is_running = True, is_module_patched("socket")
        if self._is_running:
            for part in self._parts:
                part.start()
        elif self._has_webhook:
            logs.write("warning", "Without gevent no background job runs, and `notify` is refused.")

    def stop(self) -> None:
        for part in self._parts:
            part.stop()

    def measure(self) -> None:
        """Updates the metric of the webhook's backlog. All servers share it, so it is in Redis."""
        if self._has_webhook:
            queues = self._scheduler.deliveries, self._scheduler.failing
            with suppress(StoreUnavailable):
                metrics.oldest_due.set(max(queue.longest_wait() for queue in queues) / 1000)

    def _deliver_now(self, game_id: str, leased: tuple[Outbox, LoadedGame] | None) -> bool:
        """Starts a delivery on this worker. Returns False if it cannot take one now."""
        return self.delivers and self._delivering.run_now(
            game_id, partial(self._deliver, game_id, leased)
        )

    def _deliver(self, game_id: str, leased: tuple[Outbox, LoadedGame] | None = None) -> int | None:
        if leased:
            return self._deliveries.deliver_from(*leased)
        return self._deliveries.deliver(game_id)

    def _run_clock(self, game_id: str) -> int | None:
        """Makes the game's overdue moves, and returns its next deadline, if it has one."""
        return self._games.run_clock(self._games.read(game_id)).sitting.deadline

    def _sweeper(self, queue: Queue) -> Runner:
        """Returns a runner for a job that is off here. It only clears up after ended games."""

        def sweep(game_id: str) -> int | None:
            loaded = self._games.read_for_messages(game_id)
            if loaded and not loaded.has_expired:
                return loaded.now
            return self._deliveries.deliver(game_id)  # This counts the messages that it drops.

        return Runner(queue, sweep, _SWEEPING)
