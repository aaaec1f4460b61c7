"""Tells the operator of trouble with Redis that comes after the start-up check."""

from contextlib import suppress

from service.redis_io.client import RedisClient
from service.redis_io.connections import REDIS_TROUBLE, Node
from service.redis_io.preflight import Demands, UnfitRedis, examine_one
from service.redis_io.replicas import Replicas
from service.runtime import logs
from service.settings import Settings

# Redis is checked again when any of these fields of its INFO changes, as at a failover.
_VITALS = ("run_id", "maxmemory_policy", "aof_enabled")


class RedisWatch:
    """Its looks also keep each primary's roll of replicas up to date while nobody plays."""

    def __init__(self, redis: RedisClient, settings: Settings) -> None:
        self._redis = redis
        self._replicas = Replicas(redis, settings.wait_replicas)
        self._demands = Demands(checks_rights=False).under(settings)
        self._vitals: dict[str, list[str | None]] = {}
        self._missing: dict[str, list[str]] = {}

    @property
    def missing_replicas(self) -> int:
        return sum(
            len(self._missing.get(node.name, ())) for node in self._redis.topology.primaries()
        )

    def look(self) -> None:
        for node in self._redis.topology.primaries():
            with suppress(*REDIS_TROUBLE):  # The requests that fail already log that.
                self._look_at_replicas(node)
                self._look_at_settings(node)

    def _look_at_replicas(self, node: Node) -> None:
        missing = sorted(self._replicas.missing(node))
        if missing != self._missing.get(node.name, []):
            if missing:
                message = f"Writes wait for a replica that is not in step: {', '.join(missing)}."
                logs.write("warning", message, primary=node.name)
            else:
                logs.write(
                    "info", "Writes no longer wait for a missing replica.", primary=node.name
                )
        self._missing[node.name] = missing

    def _look_at_settings(self, node: Node) -> None:
        info = node.info("server", "memory", "persistence")
        if (vitals := list(map(info.get, _VITALS))) != self._vitals.get(node.name):
            try:
                examine_one(self._redis, node, self._demands)
            except UnfitRedis as error:
                logs.write("error", str(error), primary=node.name)
            self._vitals[node.name] = vitals
