"""Receives published messages over one connection to one Redis server."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from redis.exceptions import ConnectionError, TimeoutError

from service.redis_io.connections import PATIENCE_SECONDS, REDIS_TROUBLE, Node

QUIET_SECONDS = 3.0


class Subscriber:
    """Subscribes to channels on one server, and calls `wake` with each message.

    It never reconnects. After any trouble it dies and calls `wake` with an empty message for each
    channel. The readers then subscribe again, through a new subscriber.
    """

    def __init__(self, node: Node, wake: Callable[[str, bytes], None]) -> None:
        self._node = node
        self._connection = node.new_connection()
        self._wake = wake
        self._channels: dict[str, Event] = {}
        self._unanswered: deque[tuple[bytes, Event]] = deque()  # Redis answers in order.
        self._sending = Semaphore(0)  # Nobody may send until the connection is open.
        self._error: Exception = ConnectionError("The subscription was lost.")
        self.is_dead = False
        self._listening = gevent.spawn(self._listen)
        node.retired.rawlink(self._die)

    def subscribe(self, channel: str) -> None:
        """Subscribes to the channel, and returns once Redis has confirmed that."""
        if channel not in self._channels:
            self._channels[channel] = Event()
            self._send(b"ssubscribe", channel, self._channels[channel])
        answered = self._channels.get(channel)
        if answered and not answered.wait(PATIENCE_SECONDS):
            self._error = TimeoutError("A subscription got no answer.")
            self._die()
        self._check_alive()

    def unsubscribe(self, channel: str) -> None:
        if self._channels.pop(channel, None) and not self.is_dead:
            with suppress(*REDIS_TROUBLE):
                self._send(b"sunsubscribe", channel, Event())

    def _send(self, command: bytes, argument: str, answered: Event) -> None:
        try:
            with self._sending:
                self._check_alive()
                self._unanswered.append((command, answered))
                self._connection.send_command(command, argument)
        except BaseException:
            self._die()
            raise

    def _check_alive(self) -> None:
        if self.is_dead:
            raise self._error.with_traceback(None)

    def _listen(self) -> None:
        try:
            self._connection.connect()
            self._sending.release()
            while not self.is_dead:
                self._hear(self._next_reply())
        except REDIS_TROUBLE as error:
            self._error = error
        finally:
            self._die()

    def _next_reply(self) -> Any:
        """Pings Redis after a quiet time, as a dead connection can look open for ever."""
        with suppress(TimeoutError):
            return self._connection.read_response(timeout=QUIET_SECONDS, disconnect_on_error=False)
        self._send(b"ping", "", Event())
        return self._connection.read_response()

    def _hear(self, reply: list[bytes] | bytes) -> None:
        match reply:
            case [b"smessage", bytes(channel), bytes(message)]:
                self._wake(channel.decode(), message)
            case [b"sunsubscribe", *_] if not self._expects(b"sunsubscribe"):
                self._die()  # The slot has moved to another node.
            case _:
                self._unanswered.popleft()[1].set()

    def _expects(self, command: bytes) -> bool:
        return bool(self._unanswered) and self._unanswered[0][0] == command

    def _die(self, *_: object) -> None:
        """Closes the connection for good, and wakes everybody who waits on it."""
        if self.is_dead:
            return
        self.is_dead = True
        self._node.retired.unlink(self._die)
        self._sending.release()  # This frees the senders that were waiting for the connection.
        self._listening.kill(block=False)
        self._connection.disconnect()
        for channel, answered in self._channels.items():
            answered.set()
            self._wake(channel, b"")
