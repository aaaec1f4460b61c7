"""Reads a Redis URL."""

import re
from urllib.parse import SplitResult, urlsplit

from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from service.redis_io.connections import PATIENCE_SECONDS
from service.redis_io.topologies.cluster import Cluster
from service.redis_io.topologies.sentinel import Sentinels
from service.redis_io.topologies.topology import Address, OneServer, Options, Topology, node_at

_DEFAULTS: Options = {
    "socket_timeout": PATIENCE_SECONDS,
    "socket_connect_timeout": 1.0,
    "retry": Retry(NoBackoff(), 0),  # The client decides what is sent again.
    # redis-py would send its name first and ignore the answer, which may say why Redis hangs up.
    "driver_info": None,
}
# A URL that is shared with other programs may ask for replies in a shape that we do not read.
_REPLIES: Options = {"protocol": 2, "decode_responses": False}


def topology_of(url: str) -> Topology:
    """Returns the URL's topology, not yet connected. A bad URL raises ValueError or TypeError."""
    parts = urlsplit(url)
    match parts.scheme:
        case "redis" | "rediss" | "unix":
            return OneServer(_options_of(url))
        case "redis+cluster" | "rediss+cluster":
            return Cluster(_addresses_in(parts, default_port=6379), _options_in(parts, path=""))
        case "redis+sentinel" | "rediss+sentinel":
            return _sentinels(parts)
    raise ValueError(f"unknown scheme {parts.scheme!r}")


def _sentinels(parts: SplitResult) -> Sentinels:
    primary, _, database = parts.path.strip("/").partition("/")
    if not primary:
        raise ValueError("no name of a primary")
    options = _options_in(parts, path=f"/{database}")
    login = {name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
    own = options | login | {"db": 0, "socket_timeout": 0.5, "socket_connect_timeout": 0.5}
    sentinels = [node_at(address, own) for address in _addresses_in(parts, default_port=26379)]
    return Sentinels(sentinels, primary, options)


def _addresses_in(parts: SplitResult, default_port: int) -> list[Address]:
    hosts = [urlsplit(f"//{host}") for host in parts.netloc.rpartition("@")[2].split(",")]
    return [(host.hostname or "localhost", host.port or default_port) for host in hosts]


def _options_in(parts: SplitResult, path: str) -> Options:
    """Returns all the URL's options but its hosts, as redis-py reads them from a plain URL."""
    scheme, login = parts.scheme.partition("+")[0], parts.netloc.rpartition("@")[0]
    return _options_of(f"{scheme}://{login}@{path}?{parts.query}")


def _options_of(url: str) -> Options:
    parts = urlsplit(url)
    # redis-py would ignore either slip, and so reach another server or database than was meant.
    if parts.fragment or not (parts.scheme == "unix" or re.fullmatch(r"/?\d*/?", parts.path)):
        raise ValueError("no number of a database")
    options: Options = _DEFAULTS | parse_url(url) | _REPLIES
    options.pop("timeout", None)  # This option is for redis-py's pool, which a `Node` does not use.
    return options
