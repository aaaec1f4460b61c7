"""gunicorn's gevent worker, made to stop at once without dropping a request."""

import gc
import os
import time
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.workers.ggevent import GeventWorker

DRAIN_SECONDS = 2.2  # Just over the longest that a request waits for Redis.
_POLL_SECONDS = 0.1


class Worker(GeventWorker):
    """gunicorn's own waits out its grace period for any stream or idle connection."""

    on_stop: Callable[[], None] | None = None
    _in_flight = 0

    def patch(self) -> None:
        # The master has imported redis-py, whose asyncio half alone holds on to unpatched TLS.
        warnings.filterwarnings("ignore", r".*\(NOT patched\): \['redis\.asyncio[^']*'\]")
        super().patch()

    def run(self) -> None:
        # Python's default collects so often that it takes a twentieth of the worker's time.
        gc.freeze()
        gc.set_threshold(20_000)

        [listener] = self.sockets
        listener.setblocking(True)
        pool = Pool(self.worker_connections)
        server = StreamServer(listener, partial(self.handle, listener), spawn=pool)
        server.max_accept = 1  # So that a burst of connections is shared among the workers.
        server.start()
        while self.alive and os.getppid() == self.ppid:
            self.tmp.notify()
            gevent.sleep(_POLL_SECONDS)

        self.alive = False
        server.close()
        if self.on_stop:
            self.on_stop()
        give_up = time.monotonic() + DRAIN_SECONDS
        gevent.sleep(_POLL_SECONDS)  # For a request that is still on its way in.
        while self._in_flight and time.monotonic() < give_up:
            gevent.sleep(0.01)

    def handle_request(self, *arguments: Any, **options: Any) -> bool:
        self._in_flight += 1
        try:
            return super().handle_request(*arguments, **options)
        finally:
            self._in_flight -= 1

    def handle_quit(self, *_: Any) -> None:
        """Ctrl-C stops it as gently as SIGTERM does."""
        self.alive = False
