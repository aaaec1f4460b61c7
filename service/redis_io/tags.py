"""Finds a hash tag for each primary, under which the primary can keep records of its own."""

from contextlib import suppress
from itertools import count

from redis.exceptions import ConnectionError

from service.redis_io.client import RedisClient
from service.redis_io.connections import Node


class HashTags:
    """Gives each primary the lowest number whose slot it holds, for as long as it does."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._tags: dict[Node, int] = {}

    def of_every_primary(self) -> list[int]:
        if not self._redis.topology.primaries():
            self._redis.refresh()
        return list(map(self.on, self._redis.topology.primaries()))

    def beside(self, key: str) -> int:
        """Returns the tag of the primary that holds this key."""
        return self._redis.attempt(key, self.on)

    def on(self, node: Node) -> int:
        if not self._holds(node, self._tags.get(node, 0)):
            if node not in self._redis.topology.primaries():
                raise ConnectionError(f"{node.name} is no longer a primary.")
            self._tags[node] = next(tag for tag in count() if self._holds(node, tag))
        return self._tags.get(node, 0)

    def _holds(self, node: Node, tag: int) -> bool:
        with suppress(ConnectionError):  # No node is known to hold that slot.
            return self._redis.topology.node_of(f"{{{tag}}}") is node
        return False
