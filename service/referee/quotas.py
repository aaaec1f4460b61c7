"""Limits how often a client may make the costly requests."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from service.engine import Refusal
from service.errors import Code, overloaded
from service.store.games import Store

MINUTE = 60
RECORD_BYTES_AT_ONCE = 3 * 2**20  # A body of junk can take thirty times its size once it is parsed.
_LIGHTEST_RECORD = 32 * 1024


class CreationQuota:
    """Limits new games. All servers share one count in Redis."""

    def __init__(self, store: Store, per_minute: int) -> None:
        self._store = store
        self._per_minute = per_minute

    def charge(self, client: str) -> None:
        """Counts one request of the client's, and refuses it if that passes the limit."""
        if self._per_minute:
            count, seconds_left = self._store.count(client, MINUTE)
            _check(count, self._per_minute, "games", seconds_left)


class RecordQuota:
    """Limits rulings on records. Each worker counts alone, as rulings must work without Redis."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._counts: Counter[str] = Counter()
        self._window_end = 0.0
        self._free_bytes = RECORD_BYTES_AT_ONCE

    def charge(self, client: str) -> None:
        """Counts one request of the client's, and refuses it if that passes the limit."""
        if self._per_minute:
            now = time.monotonic()
            if now >= self._window_end:
                self._counts.clear()
                self._window_end = now + MINUTE
            self._counts[client] += 1
            _check(self._counts[client], self._per_minute, "records", self._window_end - now)

    @contextmanager
    def holding(self, size: int) -> Iterator[None]:
        """Reserves memory for a record while it is ruled on. Refuses it if too little is left."""
        weight = max(size, _LIGHTEST_RECORD)
        if weight > self._free_bytes:
            raise overloaded()
        self._free_bytes -= weight
        try:
            yield
        finally:
            self._free_bytes += weight


def _check(count: int, limit: int, what: str, seconds_left: float) -> None:
    if count > limit:
        wait = max(1, math.ceil(seconds_left))
        raise Refusal.of(Code.RATE_LIMITED, what, limit=limit, retry_after=wait)
