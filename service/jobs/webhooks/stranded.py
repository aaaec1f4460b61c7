"""Finds the messages that wait for an app which has no webhook here, as after a rename.

No runner takes marks from such an app's queue, and no setting names the app, so it has to be found
among Redis's keys.
"""

import re
import time
from collections.abc import Set

from msgspec import json

from service.jobs.runner import surviving
from service.jobs.scheduler import QueueScheduler
from service.redis_io.connections import Node
from service.redis_io.layout import keys_on
from service.runtime import logs
from service.settings.apps import App
from service.store.games import Store
from service.store.outbox import backlog_of

# An app with games has an index, and one with messages has a queue. Both keys match the pattern.
_PATTERN = "ristiklappi:[dg]*"
_APP_IN_A_KEY = re.compile(r"ristiklappi:(?:games:(\w+)|due:webhook:(\w+):\d+)")
# A search is followed by a rest for each key of Redis, and a count by one for each game.
_REST_SECONDS_A_KEY, _REST_SECONDS_A_GAME = 0.001, 0.05


class Stranded:
    """Holds what this worker last found. `look` finds out again, unless it is resting."""

    def __init__(self, store: Store, scheduler: QueueScheduler, served: Set[str]) -> None:
        self._store = store
        self._scheduler = scheduler
        self._served = served  # These apps have a webhook here.
        self._apps = {""}
        self._since: dict[str, list[float]] = {}  # Each game has waited since then, by our clock.
        self._search_at = self._count_at = 0.0

    @property
    def games(self) -> int:
        return sum(map(len, self._since.values()))

    @property
    def longest_wait(self) -> float:
        """Returns the age of the oldest message, in milliseconds."""
        now = time.monotonic()
        return max((now - min(times) for times in self._since.values() if times), default=0) * 1000

    def look(self) -> None:
        if time.monotonic() >= self._search_at:
            keys = 0
            for tag in self._store.tags.of_every_primary():
                with surviving():
                    keys += self._store.redis.attempt(f"{{{tag}}}", self._search)
            self._search_at = time.monotonic() + keys * _REST_SECONDS_A_KEY
        if time.monotonic() >= self._count_at:
            games = sum(map(self._count, sorted(self._apps - self._served)))
            self._count_at = time.monotonic() + games * _REST_SECONDS_A_GAME

    def _search(self, node: Node) -> int:
        """Notes the apps that this primary has keys of. Returns how many keys it has in all."""
        matches = map(_APP_IN_A_KEY.fullmatch, keys_on(node, _PATTERN))
        self._apps.update(match[1] or match[2] for match in matches if match)
        return int(node.ask("DBSIZE"))

    def _count(self, app: str) -> int:
        """Notes the app's games whose messages wait. Returns how many games it looked at."""
        game_ids = self._scheduler.deliveries(app).game_ids()
        times = [since for since in map(self._waiting_since, game_ids) if since is not None]
        if times and not self._since.get(app):
            url, secrets, keys = map(App(app).variable, ("webhook_url", "webhook_secrets", "keys"))
            owner = f"the app {app}" if app else "the app with no name"
            logs.write(
                "error",
                f"Messages wait for {owner}, which has no webhook here. To send them, set {url}, "
                f"{secrets} and {keys}, which may be a new key. They are dropped when their games "
                "expire.",
                app=app or None,
                games=len(times),
            )
        self._since[app] = times
        return len(game_ids)

    def _waiting_since(self, game_id: str) -> float | None:
        """Returns when the game's next message came to be, or None if its mark is only a spare."""
        backlog = backlog_of(self._store, game_id)
        raw = self._store.read(game_id, events=range(backlog.delivered, backlog.delivered + 1))
        if not raw.events:
            return None
        at: int = json.decode(raw.events[0])[0]  # This reads an event of any release.
        return time.monotonic() - (raw.now - at) / 1000
