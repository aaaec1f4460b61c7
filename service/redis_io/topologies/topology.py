"""Defines how a key's server is found, and implements that for a single server."""

from typing import Any, Protocol

from service.redis_io.connections import Node
from service.redis_io.roll import Watch

Address = tuple[str, int]
Options = dict[str, Any]  # These are the options of redis-py's connections.


class Topology(Protocol):
    def node_of(self, key: str) -> Node:
        """Returns the server that holds the key, or raises redis-py's `ConnectionError`."""

    def primaries(self) -> list[Node]: ...

    def refresh(self) -> None:
        """Finds out which servers hold the keys now."""

    def watch_on(self, primary: Node) -> Watch | None:
        """Returns what others see of the primary's replicas, or None if nobody can judge them."""


class OneServer:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._node = Node(options)

    def node_of(self, key: str) -> Node:
        return self._node

    def primaries(self) -> list[Node]:
        return [self._node]

    def refresh(self) -> None:
        """Reconnects if the server is now a replica, as its address may lead to a new primary."""
        if self._node.is_demoted:
            demoted, self._node = self._node, Node(self._options)
            demoted.retire()

    def watch_on(self, primary: Node) -> None:
        return None


def node_at(address: Address, options: Options) -> Node:
    return Node(options | {"host": address[0], "port": address[1]})
