"""Keeps the map of which node holds each slot of a Redis Cluster.

redis-py's own map is not used, because it needs one node of its own choosing to be up.
"""

import random
from functools import partial
from typing import NamedTuple

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import ConnectionError

from service.redis_io.connections import Node, first_answer
from service.redis_io.topologies.topology import Address, Options, node_at

_ASKED_AT_ONCE = 3  # A refresh asks this many known nodes, as well as those in the URL.


class Member(NamedTuple):
    """Holds one line of CLUSTER NODES."""

    id: str
    flags: list[str]
    primary_id: str
    epoch: str
    slots: list[str]  # A slot that is on its way to or from the node is in brackets.


def members_known_to(node: Node) -> list[Member]:
    lines = map(str.split, node.ask("CLUSTER", "NODES").decode().splitlines())
    return [
        Member(id, flags.split(","), primary_id, epoch, slots)
        for id, _, flags, primary_id, _, _, epoch, _, *slots in lines
    ]


def own_entry(members: list[Member]) -> Member:
    return next(member for member in members if "myself" in member.flags)


class Cluster:
    def __init__(self, seeds: list[Address], options: Options) -> None:
        self._seeds = seeds
        self._options = options
        self._nodes: dict[Address, Node] = {}
        self._holders: list[Node | None] = [None] * REDIS_CLUSTER_HASH_SLOTS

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

    def living_replicas(self, primary: Node) -> int:
        """Counts those that are not marked `fail`, a mark which most primaries must agree on."""
        members = members_known_to(primary)
        own_id = own_entry(members).id
        return sum(each.primary_id == own_id and "fail" not in each.flags for each in members)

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
