"""Tells Redis all the time that a server is up, so that a long silence shows as an outage."""

from collections.abc import Callable, Iterable

import gevent
from gevent.pool import Group

from service.jobs.runner import surviving
from service.sitting.clock import Outage
from service.store.games import Store
from service.store.uptime import beat

_SHORTEST_STEP_MS = 1000  # A smaller step of the clock delays no job by much.


class OutageWatch:
    """Sends this worker's beats to each Redis primary, and looks up past outages."""

    def __init__(
        self, store: Store, outage_seconds: int, on_step_back: Callable[[int], None]
    ) -> None:
        self._store = store
        self._on_step_back = on_step_back
        self._outage_seconds = outage_seconds
        # A gap of this many milliseconds counts as an outage. It is 0 until the
        # beats start, as a process that sends none cannot tell an outage from a quiet time.
        self._shortest = 0
        self._beating = Group()

    def start(self) -> None:
        self._shortest = self._outage_seconds * 1000
        self._beating.spawn(self._keep_beating)

    def stop(self) -> None:
        self._beating.kill()

    def outages(self, keys: Iterable[str], since: int) -> list[Outage]:
        """Returns the outages, of the primaries that hold these keys, that ended after `since`.

        Asking is itself a beat, so a request that comes first after an outage still sees it.
        """
        tags = set(map(self._store.tags.beside, keys))
        return [outage for tag in tags for outage in self._beat(tag, since)]

    def _keep_beating(self) -> None:
        under_way: set[int] = set()  # A primary that hangs must not hold up the others' beats.
        while True:
            for tag in set(self._store.tags.of_every_primary()) - under_way:
                under_way.add(tag)
                self._beating.spawn(self._beat_in_the_background, tag, under_way)
            gevent.sleep(min(1, self._outage_seconds / 5))

    def _beat_in_the_background(self, tag: int, under_way: set[int]) -> None:
        with surviving():
            self._beat(tag)
        under_way.remove(tag)

    def _beat(self, tag: int, *since: int) -> list[Outage]:
        stepped_back, outages = beat(self._store, tag, self._shortest, *since)
        if stepped_back >= _SHORTEST_STEP_MS:
            self._on_step_back(stepped_back)
        return list(map(Outage._make, outages))
