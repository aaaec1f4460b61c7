"""The connections on which a worker runs its scripts on one Redis server."""

from collections.abc import Sequence
from typing import Any

from gevent.queue import LifoQueue
from hiredis import pack_command
from redis import Redis
from redis.connection import ConnectionInterface
from redis.exceptions import ResponseError

CONNECTIONS = 32


class Connections:
    """redis-py's connections without its pool and client, which cost a fifth of a move."""

    def __init__(self, node: Redis) -> None:
        pool = node.connection_pool
        options = pool.connection_kwargs | {"socket_timeout": None}  # The link keeps the time.
        self._idle: LifoQueue[ConnectionInterface] = LifoQueue()
        for _ in range(CONNECTIONS):
            self._idle.put(pool.connection_class(**options))

    def exchange(self, commands: Sequence[tuple[Any, ...]]) -> list[Any]:
        """One round trip, on one connection."""
        connection = self._idle.get()
        try:
            connection.connect()
            connection.send_packed_command([b"".join(map(pack_command, commands))])
            return [connection.read_response() for _ in commands]
        except BaseException as error:
            # A reply may still be on its way. If the server is gone, the idle ones are dead too.
            for each in (
                [connection]
                if isinstance(error, ResponseError)
                else [connection, *self._idle.queue]
            ):
                each.disconnect()
            raise
        finally:
            self._idle.put(connection)
