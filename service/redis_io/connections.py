"""Holds a worker's connections to one Redis server."""

import gc
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from weakref import WeakSet

import gevent
from gevent.event import Event
from gevent.queue import LifoQueue
from hiredis import pack_command
from redis import ConnectionPool, exceptions
from redis.connection import ConnectionInterface

T = TypeVar("T")

CONNECTIONS = 32
PATIENCE_SECONDS = 2.0
REDIS_TROUBLE = (exceptions.RedisError, OSError)
REPLICA_ERRORS = (exceptions.ReadOnlyError, exceptions.MasterDownError)
_nodes: WeakSet["Node"] = WeakSet()


class Node:
    """Sends commands to one server over a fixed set of redis-py's connections.

    It bypasses redis-py's pool and client, which would cost a fifth of a move's time.
    """

    def __init__(self, options: dict[str, Any]) -> None:
        self.name: str = options.get("path") or f"{options.get('host')}:{options.get('port', 6379)}"
        self.retired = Event()
        self.is_demoted = False  # A server is demoted once it has answered as a replica does.
        self._pool = ConnectionPool(**options)
        self._connections = [self.new_connection() for _ in range(CONNECTIONS)]
        self._idle: LifoQueue[ConnectionInterface] = LifoQueue(items=self._connections)
        self._timeouts = 0
        self._connecting: dict[ConnectionInterface, gevent.Greenlet[..., Exception | None]] = {}
        self._connect_seconds = max(PATIENCE_SECONDS, options["socket_connect_timeout"])
        _nodes.add(self)

    def new_connection(self) -> ConnectionInterface:
        connection: ConnectionInterface = self._pool.connection_class(
            **self._pool.connection_kwargs
        )
        return connection

    def ask(self, *command: Any) -> Any:
        """Sends one command, and returns its reply."""
        return self.exchange(command)[0]

    def ask_if_allowed(self, *command: Any) -> Any:
        """Returns the command's reply, or None if it is forbidden or renamed, as by a provider."""
        try:
            return self.ask(*command)
        except exceptions.ResponseError:
            return None

    def info(self, *sections: str) -> dict[str, str]:
        """Returns the fields of INFO, or none if it is not allowed."""
        return fields_of_info(self.ask_if_allowed("INFO", *sections))

    def exchange(self, *commands: tuple[Any, ...]) -> list[Any]:
        """Sends the commands in one round trip, and returns their replies.

        The time limit starts only once there is a connection, as waiting for one is no fault of
        Redis. If another call times out during that wait, this one fails at once.
        """
        timeouts = self._timeouts
        connection = self._idle.get()
        try:
            if self._timeouts != timeouts:
                raise exceptions.TimeoutError(f"{self.name} has left a command unanswered.")
            return self._exchange(connection, commands)
        finally:
            self._idle.put(connection)

    def retire(self) -> None:
        """Fails all calls from now on, as a server that is no longer a primary can lose writes."""
        self.retired.set()
        for connection in self._connections:
            connection.disconnect()

    def _exchange(
        self, connection: ConnectionInterface, commands: tuple[tuple[Any, ...], ...]
    ) -> list[Any]:
        try:
            self._check_in_service()
            if self._connecting.get(connection) or not connection.is_connected:
                self._connect(connection)
            packed = b"".join(map(pack_command, commands))
            connection.send_packed_command([packed], check_health=False)
            replies = [connection.read_response() for _ in commands]
        except BaseException as error:
            is_answer = isinstance(error, exceptions.ResponseError)
            if not is_answer or len(commands) > 1:  # A reply may still be on its way.
                connection.disconnect()
            if not is_answer:  # If the server is gone, the idle connections are dead too.
                for each in self._idle.queue:
                    each.disconnect()
            self.is_demoted |= isinstance(error, REPLICA_ERRORS)
            self._timeouts += isinstance(error, exceptions.TimeoutError)
            self._check_in_service()
            raise
        self._check_in_service()
        return replies

    def _connect(self, connection: ConnectionInterface) -> None:
        """Connects within the time limit, which the socket's own does not put on finding a name.

        An attempt that takes longer goes on, so that a later call can use its connection.
        """
        if not self._connecting.get(connection):  # A greenlet is true while it runs.
            self._connecting[connection] = gevent.spawn(outcome_of, connection.connect)
        attempt = self._connecting[connection]
        attempt.join(self._connect_seconds)
        if attempt:
            raise exceptions.TimeoutError(f"Timeout connecting to {self.name}.")
        if error := attempt.get():
            raise error

    def _check_in_service(self) -> None:
        if self.retired.is_set():
            raise exceptions.ConnectionError(f"{self.name} is no longer a primary.")


def close_every_connection() -> None:
    """Leaves nothing of this process's connections for a forked worker to inherit.

    redis-py shares a TLS context for as long as any socket has it. One that was made before gevent
    patched the process cannot be used afterwards.
    """
    for node in list(_nodes):
        node.retire()
    gc.collect()  # The traceback of a failed try may still hold its socket.


def fields_of_info(reply: bytes | None) -> dict[str, str]:
    lines = (reply or b"").decode(errors="replace").splitlines()
    return {name: value for name, _, value in (line.partition(":") for line in lines)}


def outcome_of(question: Callable[[], T]) -> T | Exception:
    """Returns the call's result or its error, which a greenlet would otherwise print."""
    try:
        return question()
    except Exception as error:
        return error


def first_answer(questions: Iterable[Callable[[], T]]) -> T:
    """Runs all the calls at once, as any server may be frozen, and returns the first answer.

    It raises the last error if none of them answers.
    """

    with gevent.iwait([gevent.spawn(outcome_of, each) for each in questions]) as finished:
        for each in finished:
            if not isinstance(outcome := each.get(), Exception):
                return outcome
            error = outcome
    raise error
