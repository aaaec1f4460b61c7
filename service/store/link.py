"""The way to Redis, be it one server, a Sentinel group or a Cluster."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar
from weakref import WeakKeyDictionary

import gevent
from redis import Redis, RedisCluster, exceptions

from service.store.connections import Connections
from service.store.urls import Client, connector

T = TypeVar("T")

PATIENCE_SECONDS = 2.0
REDIS_TROUBLE = (exceptions.RedisError, exceptions.RedisClusterException, OSError)
_WORTH_ANOTHER_TRY = (exceptions.ConnectionError, exceptions.MovedError, exceptions.ReadOnlyError)


class StoreUnavailable(Exception):
    """Redis did not answer, or would not. If this was a write, its outcome is unknown."""

    def __init__(self, cause: Literal["unreachable", "full", "replicas", "races"]) -> None:
        self.cause = cause


class Link:
    def __init__(self, url: str) -> None:
        self._connect = connector(url)
        self._client: Client | None = None
        self._connections: WeakKeyDictionary[Redis, Connections] = WeakKeyDictionary()
        self._remapping: gevent.Greenlet[[], None] | None = None

    @property
    def client(self) -> Client:
        """Made on first use, so that a worker can start while Redis is down."""
        if self._client is None:
            self._client = self._connect()
        return self._client

    def node_of(self, key: str) -> Redis:
        """The one server that holds this key."""
        client = self.client
        if isinstance(client, RedisCluster):
            return client.get_redis_connection(client.get_node_from_key(key))
        return client

    def exchange(self, key: str, *commands: tuple[Any, ...]) -> list[Any]:
        node = self.node_of(key)
        if (connections := self._connections.get(node)) is None:
            connections = self._connections[node] = Connections(node)
        return connections.exchange(commands)

    def primaries(self) -> list[Redis]:
        client = self.client
        if isinstance(client, RedisCluster):
            return [client.get_redis_connection(node) for node in client.get_primaries()]
        return [client]

    def attempt(self, call: Callable[[], T]) -> T:
        """Runs `call` within a time limit, and again if the connection drops: that must be safe."""
        try:
            with gevent.Timeout(PATIENCE_SECONDS):
                try:
                    return call()
                except _WORTH_ANOTHER_TRY:
                    self._remap().join()
                    return call()
        except exceptions.OutOfMemoryError as error:
            raise StoreUnavailable("full") from error
        except (*REDIS_TROUBLE, gevent.Timeout) as error:
            self._remap()
            raise StoreUnavailable("unreachable") from error

    def _remap(self) -> "gevent.Greenlet[[], None]":
        """Asks a Cluster who holds which slot now. It may outlast the request that asked."""

        def ask() -> None:
            if isinstance(self._client, RedisCluster):
                with suppress(*REDIS_TROUBLE):
                    self._client.nodes_manager.initialize()

        if not self._remapping:  # A greenlet is true while it runs.
            self._remapping = gevent.spawn(ask)
        return self._remapping
