"""Limits the connections and requests that a worker holds, and decides whose request is next."""

from collections.abc import Iterator
from contextlib import contextmanager

import gevent

from service.errors import overloaded
from service.runtime.pacing import Turnstile
from service.server.room import Evicted, Room

# A worker has this many connections beyond those for streams, so streams never crowd out a play.
ROOM_FOR_REQUESTS = 2000
UNFINISHED_BYTES = 48 * 2**20
_PROBES = ("/healthz", "/readyz")


class Admission:
    """Counts one worker's connections and requests, and holds the queues that they wait in."""

    def __init__(self, connections: int) -> None:
        self.idle = Room(connections)  # Connections wait here between requests.
        # Connections wait here in the middle of a request or of its answer.
        self.unfinished = Room(UNFINISHED_BYTES)
        self.requests = 0  # This counts the requests under way, streams included.
        self._free_connections = connections
        self._most_requests = connections - min(connections, ROOM_FOR_REQUESTS) // 10
        self._urgent, self._ordinary = Turnstile(16), Turnstile(4)

    @contextmanager
    def connection(self) -> Iterator[None]:
        """Counts an open connection. If there are too many, those that wait are closed."""
        self._free_connections -= 1
        if self._free_connections < 0:
            gevent.get_hub().loop.run_callback(self._shed_connections)
        try:
            yield
        finally:
            self._free_connections += 1

    def await_turn(self, path: str, size: int) -> None:
        """Waits until the request may run, or refuses it if the worker is overloaded.

        Probes and plays have a queue of their own, and the last connections are kept for them.
        """
        is_urgent = path.endswith("/plays") or path in _PROBES
        if self.requests > self._most_requests and not is_urgent:
            raise overloaded()
        try:
            self.unfinished.wait(size, (self._urgent if is_urgent else self._ordinary).enter)
        except Evicted:
            raise overloaded() from None

    def _shed_connections(self) -> None:
        while self._free_connections < 0 and (self.unfinished.evict() or self.idle.evict()):
            pass
