"""Reads a Redis URL into one of redis-py's three clients."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import SplitResult, urlsplit

from redis import BlockingConnectionPool, Redis, RedisCluster
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.connection import parse_url
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelConnectionPool

Client = Redis | RedisCluster

_OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "max_connections": 64,
    "socket_timeout": 1.5,
    "socket_connect_timeout": 1.0,
    "retry": Retry(NoBackoff(), 0),  # The link decides what is sent again.
}


class _BlockingSentinelPool(SentinelConnectionPool, BlockingConnectionPool):
    """Sentinel's own pool raises when all its connections are busy; this one queues."""


def connector(url: str) -> Callable[[], Client]:
    """Checks the URL now, with a ValueError, and leaves the connecting for later."""
    parts = urlsplit(url)
    match parts.scheme:
        case "redis" | "rediss" | "unix":
            return partial(Redis, connection_pool=BlockingConnectionPool.from_url(url, **_OPTIONS))
        case "redis+cluster" | "rediss+cluster":
            return _cluster(parts)
        case "redis+sentinel" | "rediss+sentinel":
            return _sentinel(parts)
    raise ValueError(f"unknown scheme {parts.scheme!r}")


def _cluster(parts: SplitResult) -> Callable[[], Client]:
    options = _OPTIONS | _options_in(parts, path="")
    nodes = _addresses_in(parts, default_port=6379)
    return lambda: RedisCluster(
        startup_nodes=[ClusterNode(*node) for node in nodes],
        require_full_coverage=False,  # One shard that is down must not stop the others.
        dynamic_startup_nodes=False,
        connection_pool_class=BlockingConnectionPool,
        **options,
    )


def _sentinel(parts: SplitResult) -> Callable[[], Client]:
    primary, _, database = parts.path.strip("/").partition("/")
    if not primary:
        raise ValueError("no name of a primary")
    options = _options_in(parts, path=f"/{database}")
    sentinel = Sentinel(
        _addresses_in(parts, default_port=26379),
        sentinel_kwargs={
            "username": options.pop("sentinel_username", None),
            "password": options.pop("sentinel_password", None),
            "socket_timeout": 0.5,  # A dead sentinel must leave time to ask the next.
            "socket_connect_timeout": 0.5,
            **{name: value for name, value in options.items() if name.startswith("ssl")},
        },
    )
    return partial(
        sentinel.master_for,
        primary,
        connection_pool_class=_BlockingSentinelPool,
        **_OPTIONS | options,
    )


def _addresses_in(parts: SplitResult, default_port: int) -> list[tuple[str, int]]:
    hosts = [urlsplit(f"//{host}") for host in parts.netloc.rpartition("@")[2].split(",")]
    return [(host.hostname or "localhost", host.port or default_port) for host in hosts]


def _options_in(parts: SplitResult, path: str) -> dict[str, Any]:
    """All but the hosts, as redis-py reads it from a plain URL."""
    login = parts.netloc.rpartition("@")[0]
    options: dict[str, Any] = parse_url(f"redis://{login}@{path}?{parts.query}")
    return {**options, "ssl": parts.scheme.startswith("rediss")}
