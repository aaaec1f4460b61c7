"""The connections on which a worker runs its scripts on one Redis server."""

from collections.abc import Sequence
from typing import Any

from gevent.queue import LifoQueue
from hiredis import pack_command
from redis import Redis
from redis.connection import ConnectionInterface
from redis.exceptions import ResponseError

LINES = 32


class Lines:
    """redis-py's connections without its pool and client, which cost a fifth of a move."""

    def __init__(self, node: Redis) -> None:
        pool = node.connection_pool
        options = pool.connection_kwargs | {"socket_timeout": None}  # The link keeps the time.
        self._idle: LifoQueue[ConnectionInterface] = LifoQueue()
        for _ in range(LINES):
            self._idle.put(pool.connection_class(**options))

    def exchange(self, commands: Sequence[tuple[Any, ...]]) -> list[Any]:
        """One round trip, on one connection."""
        line = self._idle.get()
        try:
            line.connect()
            line.send_packed_command([b"".join(map(pack_command, commands))])
            return [line.read_response() for _ in commands]
        except BaseException as error:
            # A reply may still be on its way. If the server is gone, the idle lines are dead too.
            for each in [line] if isinstance(error, ResponseError) else [line, *self._idle.queue]:
                each.disconnect()
            raise
        finally:
            self._idle.put(line)
