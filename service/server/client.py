"""Wraps a client's socket, so that it waits for the client only while the worker has room."""

from typing import Any

from gevent import socket
from gevent.server import StreamServer

from service.errors import overloaded
from service.runtime.pacing import let_others_in
from service.server.admission import Admission
from service.server.room import Evicted

REQUEST_BYTES = 32 * 1024  # A request takes about this much memory, beside its own bytes.
_PIECE = 16 * 1024
_LARGEST_BODY = 2**20  # Any more of a body than this is thrown away, and takes no memory.


class ClientSocket(socket.socket):
    """Reads and writes as a socket does, but the worker may evict it while it waits."""

    received = 0  # This counts the bytes of the request under way.
    # gunicorn writes an answer's head and its body apart. We keep the head, to send one packet.
    is_head_next = False
    _head = b""

    def __init__(self, family: int, fileno: int, admission: Admission) -> None:
        super().__init__(family, socket.SOCK_STREAM, 0, fileno)
        self._admission = admission

    def recv(self, size: int, flags: int = 0) -> bytes:
        if not self.received:
            data = self._admission.idle.wait(1, self._receive, size)
        else:
            held = REQUEST_BYTES + min(self.received, _LARGEST_BODY)
            try:
                data = self._admission.unfinished.wait(held, self._receive, size)
            except Evicted:
                raise overloaded() from None
        self.received += len(data)
        return data

    def send(self, data: Any, *options: Any, **__: Any) -> int:
        try:
            return super().send(data, timeout=0.0)  # type: ignore[call-arg]
        except BlockingIOError:
            return self._admission.unfinished.wait(REQUEST_BYTES + len(data), super().send, data)

    def sendall(self, data: Any, flags: int = 0) -> None:
        """Sends all the data. gevent's own method makes a second system call each time."""
        if self.is_head_next:
            self._head, self.is_head_next = data, False
            return
        unsent, self._head = memoryview(self._head + data), b""
        while unsent:
            unsent = unsent[self.send(unsent) :]

    def _receive(self, size: int) -> bytes:
        if self.received >= _PIECE:
            let_others_in()
        return super().recv(min(size, _PIECE))


class Acceptor(StreamServer):
    """Accepts connections as `ClientSocket`s."""

    max_accept = 128  # A probe must not wait behind a burst that is yet to be accepted.

    def __init__(self, listener: socket.socket, handle: Any, admission: Admission) -> None:
        super().__init__(listener, handle)
        self._admission = admission

    def do_read(self) -> Any:
        accepted: Any = super().do_read()
        if accepted is None:
            return None
        plain, address = accepted
        return ClientSocket(self.family, plain.detach(), self._admission), address
