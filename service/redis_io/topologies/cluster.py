"""Keeps the map of which node holds each slot of a Redis Cluster.

redis-py's own map is not used, because it needs one node of its own choosing to be up.
"""

import random
from functools import partial
from math import inf
from typing import Any, NamedTuple

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import ConnectionError

from service.redis_io.connections import Node, first_answer
from service.redis_io.roll import Member, Standing, Watch
from service.redis_io.topologies.topology import Address, Options, node_at

_ASKED_AT_ONCE = 3  # A refresh asks this many known nodes, as well as those in the URL.
# These settings say how stale a replica may be and still be promoted. The values are Redis's own.
_DEFAULTS = {
    "repl-timeout": 60,
    "repl-ping-replica-period": 10,
    "cluster-node-timeout": 15_000,
    "cluster-replica-validity-factor": 10,
}


class Row(NamedTuple):
    """Holds one line of CLUSTER NODES."""

    id: str
    address: str
    flags: list[str]
    primary_id: str
    heard_at: int
    epoch: str
    slots: list[str]  # A slot that is on its way to or from the node is in brackets.


def rows_in(nodes: bytes) -> list[Row]:
    lines = map(str.split, nodes.decode().splitlines())
    return [
        Row(id, address.partition("@")[0], flags.split(","), primary_id, int(pong), epoch, slots)
        for id, address, flags, primary_id, _, pong, epoch, _, *slots in lines
    ]


def own_row(rows: list[Row]) -> Row:
    return next(row for row in rows if "myself" in row.flags)


def watch_in(nodes: bytes, slots: list[Any], now: int, patience_ms: float) -> Watch | None:
    """Reads a primary's CLUSTER NODES and CLUSTER SLOTS.

    A replica is marked `fail` by most of the primaries, so a lone one has nobody to agree with.
    """
    rows = rows_in(nodes)
    if sum(bool(row.slots) for row in rows) < 2:
        return None
    # CLUSTER SLOTS leaves out a replica that has never been in step.
    has_data = {id.decode() for _, _, *servers in slots for _, _, id, *_ in servers}

    def member(row: Row) -> Member:
        if (
            "fail" in row.flags or "noaddr" in row.flags
        ):  # Another node has a `noaddr` one's address.
            standing = Standing.DEAD
        elif "nofailover" in row.flags:
            standing = Standing.BARRED
        else:
            standing = Standing.READY if row.id in has_data else Standing.EMPTY
        return Member(standing, now - row.heard_at, row.address, row.id)

    own_id = own_row(rows).id
    return Watch([member(row) for row in rows if row.primary_id == own_id], patience_ms)


class Cluster:
    def __init__(self, seeds: list[Address], options: Options) -> None:
        self._seeds = seeds
        self._options = options
        self._nodes: dict[Address, Node] = {}
        self._holders: list[Node | None] = [None] * REDIS_CLUSTER_HASH_SLOTS
        self._patience_ms: dict[Node, float] = {}

    def node_of(self, key: str) -> Node:
        if node := self._holders[key_slot(key.encode())]:
            return node
        raise ConnectionError("No node of the Cluster is known to hold this slot.")

    def primaries(self) -> list[Node]:
        return list(filter(None, dict.fromkeys(self._holders)))

    def refresh(self) -> None:
        others = random.sample(list(self._nodes), min(len(self._nodes), _ASKED_AT_ONCE))
        asked = dict.fromkeys([*self._seeds, *others])
        self._holders = first_answer(partial(self._holders_told_by, each) for each in asked)

    def watch_on(self, primary: Node) -> Watch | None:
        if primary not in self._patience_ms:
            self._patience_ms[primary] = _patience_of(primary)
        questions = ("CLUSTER", "NODES"), ("CLUSTER", "SLOTS"), ("TIME",)
        nodes, slots, (seconds, microseconds) = primary.exchange(*questions)
        now = int(seconds) * 1000 + int(microseconds) // 1000
        return watch_in(nodes, slots, now, self._patience_ms[primary])

    def _holders_told_by(self, address: Address) -> list[Node | None]:
        """Asks the node at this address which node holds each slot."""
        holders: list[Node | None] = [None] * REDIS_CLUSTER_HASH_SLOTS
        for first, last, (host, port, *_), *_ in self._node(address).ask("CLUSTER", "SLOTS"):
            node = self._node((host.decode() if host else address[0], port))
            holders[first : last + 1] = [node] * (last + 1 - first)
        # A node that is new or was reset knows no slots, and must not blank the map.
        if not any(holders):
            raise ConnectionError("The Cluster has no slots yet.")
        return holders

    def _node(self, address: Address) -> Node:
        if address not in self._nodes:
            self._nodes[address] = node_at(address, self._options)
        return self._nodes[address]


def _patience_of(primary: Node) -> float:
    """Returns for how many milliseconds a replica that is cut off could still be promoted."""
    told = primary.ask_if_allowed("CONFIG", "GET", *_DEFAULTS) or []
    settings = _DEFAULTS | dict(
        zip(map(bytes.decode, told[::2]), map(int, told[1::2]), strict=True)
    )
    noticing, pinging, node_timeout, factor = settings.values()
    return (noticing + pinging) * 1000 + (factor + 1) * node_timeout if factor else inf
