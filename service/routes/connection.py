"""The two things that need the client's socket, which WSGI hides and gunicorn shows."""

import socket
from collections.abc import Callable
from contextlib import suppress

import gevent
from flask import Response, after_this_request, request

_READABLE = 1


def on_hang_up(callback: Callable[[], None]) -> Callable[[], None]:
    """Gives the function that stops the watch. A waiting client sends nothing but its goodbye."""
    client = request.environ.get("gunicorn.socket")
    if client is None:
        return lambda: None
    watcher = gevent.get_hub().loop.io(client.fileno(), _READABLE)

    def hung_up() -> None:
        watcher.stop()
        callback()

    watcher.start(hung_up)
    return watcher.close


def close_after_answering() -> None:
    """After a body that was left half read, nothing on the connection can be trusted."""
    client = request.environ.get("gunicorn.socket")

    def hang_up() -> None:
        with suppress(OSError):
            client and client.shutdown(socket.SHUT_RDWR)

    @after_this_request
    def _(response: Response) -> Response:
        response.call_on_close(hang_up)
        return response
