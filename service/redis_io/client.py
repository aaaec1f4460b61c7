"""Sends each call to the Redis server that holds its key, and retries or reports its failures."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, TypeVar

import gevent
from redis import exceptions

from service.redis_io.connections import REDIS_TROUBLE, REPLICA_ERRORS, Node
from service.redis_io.topologies.urls import topology_of
from service.runtime import logs

T = TypeVar("T")
Cause = Literal["unreachable", "full", "nearly_full", "replicas", "races", "slow"]

_WORTH_ANOTHER_TRY = (exceptions.ConnectionError, exceptions.MovedError, *REPLICA_ERRORS)
# An error that starts like this is a bug in a script, and not a sign that Redis is down.
_SIGNS_OF_OUR_BUG = ("WRONGTYPE", "user_script:", "Error compiling script")
_REFRESH_SECONDS = 0.9  # A request waits no longer than this for a refresh of the topology.


class StoreUnavailable(Exception):
    """Redis did not answer, or refused. If the call was a write, its outcome may be unknown."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.cause = cause

    @property
    def log_fields(self) -> dict[str, str]:
        """Returns the fields that describe this failure in a log line."""
        error = self.__cause__ or self
        return {"error": type(error).__name__, "redis": error_text(error)}


def error_text(error: BaseException) -> str:
    """Returns the error on one line, without the arguments that Redis quotes from a command."""
    return " ".join(str(error).partition(", with args")[0].split())


class RedisClient:
    """Leads to the Redis of one URL, whether it is one server, Sentinel or a Cluster."""

    def __init__(self, url: str) -> None:
        self.topology = topology_of(url)
        self._refreshing: gevent.Greenlet[[], None] | None = None

    def attempt(self, key: str, call: Callable[[Node], T]) -> T:
        """Runs `call` on the server that holds the key.

        It runs it once more if the connection drops or the key has moved, so `call` must be safe to
        repeat.
        """
        try:
            try:
                return call(self.topology.node_of(key))
            except _WORTH_ANOTHER_TRY:
                self.refresh()
                return call(self.topology.node_of(key))
        except exceptions.OutOfMemoryError as error:
            raise StoreUnavailable("full") from error
        except REDIS_TROUBLE as error:
            if str(error).startswith(_SIGNS_OF_OUR_BUG):
                logs.write("error", "A script failed in Redis.", redis=error_text(error))
                raise
            self.refresh(patience=0)
            raise StoreUnavailable("unreachable") from error

    def refresh(self, patience: float = _REFRESH_SECONDS) -> None:
        """Finds out again which servers hold the keys, and waits up to `patience` seconds for that.

        Only one refresh runs at a time, and it may outlast the request that asked for it.
        """

        def ask() -> None:
            with suppress(*REDIS_TROUBLE):
                self.topology.refresh()

        if not self._refreshing:  # A greenlet is true while it runs.
            self._refreshing = gevent.spawn(ask)
        self._refreshing.join(patience)
