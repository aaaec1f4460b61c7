"""Holds a write back until every replica that could take over has it.

`roll.py` says which those are. Each primary keeps its own roll, so a new server waits for them too.
"""

import time
from contextlib import suppress
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Struct, json
from redis.exceptions import ResponseError

from service.redis_io.client import RedisClient, StoreUnavailable
from service.redis_io.connections import REDIS_TROUBLE, Node
from service.redis_io.roll import Entry, Standing, Watch, call_the_roll, links_in
from service.redis_io.scripts import Script, own_script
from service.redis_io.tags import HashTags

PATIENCE_MS = 1000
_RECOUNT_SECONDS = 0.5
_USABLE_SECONDS = 1  # While one write recounts, the others use a count that is at most this stale.
# While every replica is in step, the sentinels or the Cluster are asked only this often.
_CALM_SECONDS = 2
_STORE_ROLL = own_script("roll")


class _Roll(Struct):
    run_id: str  # Replicas copy the roll, but it is true only of the process that had this id.
    entries: list[Entry]

    @property
    def missing(self) -> list[str]:
        return [entry.address for entry in self.entries if entry.is_awaited and entry.gone_since]


class _Count(NamedTuple):
    roll: _Roll
    good_until: float
    calm_until: float


class Replicas:
    def __init__(self, redis: RedisClient, fixed_number: int | None) -> None:
        self._redis = redis
        self._fixed_number = fixed_number
        self._tags = HashTags(redis)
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
            raise StoreUnavailable("replicas", f"{copies} of {needed} confirmed on {node.name}")
        return reply

    def needed(self, node: Node) -> int:
        """Returns how many replicas must have a write to this primary."""
        if self._fixed_number is not None:
            return self._fixed_number
        return sum(entry.is_awaited for entry in self._roll_of(node).entries)

    def missing(self, node: Node) -> list[str]:
        """Names the replicas that writes to this primary wait for, but that are not in step."""
        if self._fixed_number is None:
            return self._roll_of(node).missing
        if not (self._fixed_number and (info := node.info("replication"))):
            return []
        in_step = sum(link.is_in_step for link in links_in(info))
        return ["one that RISTIKLAPPI_WAIT_REPLICAS asks for"] * (self._fixed_number - in_step)

    def _roll_of(self, node: Node) -> _Roll:
        known, now = self._counts.get(node), time.monotonic()
        if known and now < known.good_until:
            return known.roll
        if known and now < known.good_until + _USABLE_SECONDS:
            self._counts[node] = known._replace(good_until=now + _RECOUNT_SECONDS)
        is_recent = known is not None and now < known.calm_until
        roll = self._recount(node, known.roll if known else None, may_skip=is_recent)
        calm_until = known.calm_until if known and is_recent else now + _CALM_SECONDS
        self._counts[node] = _Count(roll, time.monotonic() + _RECOUNT_SECONDS, calm_until)
        return roll

    def _recount(self, node: Node, roll: _Roll | None, may_skip: bool) -> _Roll:
        """Calls the roll that Redis has, or the given one while Redis cannot tell its own.

        With `may_skip`, nobody is asked to judge while every replica is in step as before.
        """
        key, stored = f"ristiklappi:replicas:{{{self._tags.on(node)}}}", None
        with suppress(ResponseError):  # The key's slot may be on its way to another node.
            stored = node.ask("HGET", key, "roll")
        roll = json.decode(stored, type=_Roll) if stored else roll
        if not (info := node.info("server", "replication")):
            return self._by_hearsay_alone(node)
        run_id, links = info.get("run_id", ""), links_in(info)
        now = int(info.get("server_time_usec", time.time_ns() // 1000)) // 1000
        before = roll.entries if roll and roll.run_id == run_id else None
        all_in_step = [Entry(link.address) for link in sorted(links) if link.is_in_step]
        if roll and may_skip and before == all_in_step and len(links) == len(all_in_step):
            return roll
        roll = _Roll(run_id, call_the_roll(before, links, self._watch(node, before), now))
        if (encoded := json.encode(roll)) != stored:
            with suppress(ResponseError):  # Then Redis takes no move either.
                _STORE_ROLL.run(node, (key,), (stored or "", encoded))
        return roll

    def _watch(self, node: Node, before: list[Entry] | None) -> Watch | None:
        try:
            return self._redis.topology.watch_on(node)
        except REDIS_TROUBLE:
            if before is None:
                raise
            return Watch([], patience_ms=0, doubts_primary=True)

    def _by_hearsay_alone(self, node: Node) -> _Roll:
        """Stands in for the roll of a primary that forbids INFO, and so tells of no replica."""
        watch = self._redis.topology.watch_on(node)
        members = watch.members if watch else []
        ready = {member.address for member in members if member.standing is Standing.READY}
        return _Roll("", list(map(Entry, ready)))
