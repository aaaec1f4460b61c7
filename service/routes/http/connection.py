"""Notices a client that has gone. WSGI hides its socket, but gunicorn shows it."""

from collections.abc import Callable

import gevent
from flask import request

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
