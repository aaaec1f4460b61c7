"""Extends gunicorn's gevent worker, so that it shares itself fairly and stops promptly."""

import gc
import os
import signal
import time
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

from service.server.admission import Admission
from service.server.client import Acceptor
from service.server.refusing import refusal_for, refuse

DRAIN_SECONDS = 2.2  # A request waits for Redis a little less than this.
_POLL_SECONDS = 0.1
_LARGE_REQUEST = 64 * 1024


class Worker(GeventWorker):
    """Serves requests under admission control, and ends its streams when it is told to stop.

    gunicorn's own worker would wait out its whole grace period for any stream or idle connection.
    """

    on_stop: Sequence[Callable[[], None]] = ()

    def patch(self) -> None:
        # The master has imported redis-py, whose asyncio half alone holds on to unpatched TLS.
        warnings.filterwarnings("ignore", r".*\(NOT patched\): \['redis\.asyncio[^']*'\]")
        super().patch()

    def init_signals(self) -> None:
        super().init_signals()
        # A closing terminal signals every process. The master decides whether the workers stop.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def load_wsgi(self) -> None:
        # By default Python collects garbage so often that it takes a twentieth of a worker's time.
        gc.set_threshold(20_000)
        super().load_wsgi()
        gc.freeze()
        # gunicorn looks up dozens of its settings for each request, by a slow `__getattr__`. They
        # never change in a worker, so plain attributes can stand in for them.
        vars(self.cfg).update({name: each.get() for name, each in self.cfg.settings.items()})

    def run(self) -> None:
        self._admission = Admission(self.worker_connections)
        servers = []
        for listener in self.sockets:
            listener.setblocking(True)
            servers.append(Acceptor(listener, partial(self.handle, listener), self._admission))
            servers[-1].start()
        while self.alive and os.getppid() == self.ppid:
            self.tmp.notify()
            gevent.sleep(_POLL_SECONDS)

        self.alive = False
        for server in servers:
            server.close()
        for stop in self.on_stop:
            stop()
        give_up = time.monotonic() + DRAIN_SECONDS
        gevent.sleep(_POLL_SECONDS)  # A request may still be on its way in.
        while self._admission.requests and time.monotonic() < give_up:
            gevent.sleep(0.01)

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        with self._admission.connection():
            super().handle(listener, client, addr)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> bool:
        self._admission.requests += 1
        try:
            self._admission.await_turn(req.path, sock.received)
            sock.is_head_next = True
            return super().handle_request(listener_name, req, sock, addr)
        finally:
            sock.is_head_next = False
            self._admission.requests -= 1
            if sock.received > _LARGE_REQUEST:
                gc.collect(1)  # A refusal's traceback can hold the body, in a cycle.
            sock.received = 0
            sock.sendall(b"")  # This sends the head of an answer that has no body.

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        with suppress(OSError):
            if refusal := refusal_for(exc):
                refuse(self.wsgi, client, req, refusal)
            else:
                super().handle_error(req, client, addr, exc)

    def handle_quit(self, *_: Any) -> None:
        """Makes Ctrl-C stop the worker as gently as SIGTERM does."""
        self.alive = False
