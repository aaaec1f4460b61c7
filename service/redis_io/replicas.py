"""Holds a write back until every replica that could take over has it.

Waiting for a fixed number would stop all writes when one replica dies. But a primary cannot tell a
dead replica from being cut off itself. So a replica is waited for from the time that it is in step
until the sentinels or the Cluster declare it dead.
"""

import time
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from service.redis_io.client import RedisClient, StoreUnavailable
from service.redis_io.connections import Node
from service.redis_io.scripts import Script

PATIENCE_MS = 1000
_RECOUNT_SECONDS = 0.5
_LONGEST_LAG_SECONDS = 2  # A healthy replica reports to its primary every second.


class _Count(NamedTuple):
    replicas: int
    good_until: float


class Replicas:
    def __init__(self, redis: RedisClient, fixed_number: int | None) -> None:
        self._redis = redis
        self._fixed_number = fixed_number
        self._counts: WeakKeyDictionary[Node, _Count] = WeakKeyDictionary()

    def write(
        self, node: Node, script: Script, keys: tuple[str, ...], arguments: tuple[Any, ...]
    ) -> Any:
        """Runs the script, and returns its reply once enough replicas have what it wrote.

        WAIT counts only what its own connection wrote, so it is sent together with the script.
        """
        if not (needed := self.needed(node)):
            return script.run(node, keys, arguments)[0]
        reply, copies = script.run(node, keys, arguments, ("WAIT", needed, PATIENCE_MS))
        if copies < needed:
            raise StoreUnavailable("replicas")
        return reply

    def needed(self, node: Node) -> int:
        """Returns how many replicas must have a write to this primary."""
        if self._fixed_number is not None:
            return self._fixed_number
        known, now = self._counts.get(node), time.monotonic()
        if known:
            if now < known.good_until:
                return known.replicas
            # Other writes go on with the old count while this one asks.
            self._counts[node] = _Count(known.replicas, now + _RECOUNT_SECONDS)
        replicas = self._recount(node, known and known.replicas)
        self._counts[node] = _Count(replicas, time.monotonic() + _RECOUNT_SECONDS)
        return replicas

    def _recount(self, node: Node, before: int | None) -> int:
        lags = _lags_of_replicas(node)
        in_step = sum(lag <= _LONGEST_LAG_SECONDS for lag in lags)
        if before is not None and in_step >= before:
            return in_step
        alive = self._redis.topology.living_replicas(node)
        if alive is None:  # Nobody can declare a replica dead, so all that are connected count.
            return len(lags)
        return max(in_step, alive if before is None else min(before, alive))


def _lags_of_replicas(node: Node) -> list[int]:
    """Returns the seconds since each replica last reported, but for any that is still copying."""
    lines = (value for value in node.info("replication").values() if ",state=online," in value)
    return [int(line.partition(",lag=")[2].partition(",")[0]) for line in lines]
