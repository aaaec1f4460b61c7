"""The work that a worker does with nobody connected."""

from contextlib import suppress
from functools import partial

from service import metrics
from service.live.deliveries import LEASE_SECONDS, Deliveries
from service.live.runner import Pace, Runner
from service.live.webhook import AT_ONCE, Webhook
from service.referee.games import Games
from service.referee.packing import pack
from service.settings import Settings
from service.store.agenda import SHARDS
from service.store.link import StoreUnavailable

_PACKING = Pace(at_once=4, lease_seconds=30, poll_seconds=2)
_DELIVERING = Pace(AT_ONCE, LEASE_SECONDS, poll_seconds=0.5)
_CLOCKS = Pace(at_once=16, lease_seconds=1, poll_seconds=0.5)


class Background:
    def __init__(self, games: Games, settings: Settings) -> None:
        self._games = games
        self._runners: list[Runner] = []
        if settings.pack_after_seconds:
            self._runners.append(Runner(games.reminders.packing, partial(pack, games), _PACKING))
        self._has_webhook = bool(settings.webhook_url)
        if self._has_webhook:
            reminders, deliveries = games.reminders, Deliveries(games, Webhook(settings))
            # Apart, so that a receiver which hangs holds up no clock.
            delivering = Runner(reminders.deliveries, deliveries.deliver, _DELIVERING)
            self._runners += [delivering, Runner(reminders.clocks, self._run_clock, _CLOCKS)]
            reminders.deliver_now = delivering.run_now

    def start(self) -> None:
        for runner in self._runners:
            runner.start()

    def stop(self) -> None:
        for runner in self._runners:
            runner.stop()

    def measure(self) -> None:
        """The backlog is all servers' together, so it is read when the metrics are asked for."""
        if self._has_webhook:
            agendas = self._games.reminders.deliveries, self._games.reminders.failing
            with suppress(StoreUnavailable):
                delay = max(agenda.delay(shard) for agenda in agendas for shard in range(SHARDS))
                metrics.oldest_due.set(delay / 1000)

    def _run_clock(self, game_id: str) -> int | None:
        return self._games.look(game_id).sitting.deadline
