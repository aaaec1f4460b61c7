"""Starts gunicorn, with an embedded Redis if need be, and cleans up after both."""

import logging
import os
import signal
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import gevent
from gunicorn import glogging
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from msgspec.structs import replace

from service.jobs.webhooks.proxy import proxy_for
from service.redis_io.connections import close_every_connection
from service.redis_io.embedded.process import EmbeddedRedis, embedded_redis
from service.redis_io.opening import checked_client
from service.redis_io.preflight import Demands
from service.runtime import logs, scratch
from service.server.admission import ROOM_FOR_REQUESTS
from service.server.listening import BACKLOG, allow_open_files, listen, url_of
from service.server.proxies import ForwardedForWatch, idle_seconds
from service.server.worker import Worker
from service.settings import Settings
from service.settings.apps import MESSAGES_AT_ONCE

_ROOM_FOR_FILES = 500


def serve(settings: Settings) -> None:
    """Runs the service until it is told to stop."""
    logging.basicConfig(level=logging.WARNING, handlers=[logs.JsonHandler()])
    logging.captureWarnings(True)
    # This handler serves until gunicorn installs its own.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    for url in filter(None, (app.webhook_url for app in settings.apps)):
        proxy_for(url)  # A proxy that cannot be used is refused here, in one line.
    with ExitStack() as stack:
        ports = [settings.port, *filter(None, [settings.metrics_port])]
        listeners = [stack.enter_context(listen(settings.host, port)) for port in ports]
        redis = None
        if not settings.redis_url:
            data_dir = Path(settings.data_dir)
            redis = stack.enter_context(embedded_redis(data_dir, settings.redis_memory_mb))
            redis.compact()
            settings = replace(settings, redis_url=redis.url, wait_replicas=0)
        # The embedded Redis has every right that its disk allows, so none is checked.
        checked_client(settings, Demands(checks_rights=redis is None))
        # The workers must not inherit the master's connections or its event loop.
        close_every_connection()
        gevent.get_hub().destroy(destroy_loop=True)

        scratch_dir = stack.enter_context(tempfile.TemporaryDirectory(prefix="ristiklappi-"))
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Otherwise numpy starts a thread for each core.
        if settings.metrics_port:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch_dir

        url = url_of(listeners[0])
        descriptors = [listener.detach() for listener in listeners]
        service = _Service(*_within_file_limit(settings), descriptors, scratch_dir)
        master = _Master(service, redis)
        print(f"Ristiklappi referee listening on {url}", flush=True)
        master.run()


def _within_file_limit(settings: Settings) -> tuple[Settings, int]:
    """Returns settings that fit the limit on open files, and the connections a worker can hold."""
    other_files = _ROOM_FOR_FILES + MESSAGES_AT_ONCE * len(settings.named_apps)
    wanted = settings.streams_per_worker + ROOM_FOR_REQUESTS + other_files
    allowed = allow_open_files(wanted)
    if allowed >= wanted:
        return settings, wanted - other_files
    streams = min(settings.streams_per_worker, allowed // 2)
    logs.write("warning", f"With {allowed} open files, a worker holds at most {streams} streams.")
    connections = allowed - min(other_files, allowed // 4)
    return replace(settings, streams_per_worker=streams), connections


class _Logger(glogging.Logger):
    """Passes gunicorn's messages on to `logging`, whose handler writes them as JSON."""

    def setup(self, cfg: Any) -> None:
        self.error_log.propagate = True


class _Service(BaseApplication):
    """Gives gunicorn its configuration, and builds the app in each worker."""

    def __init__(
        self, settings: Settings, connections: int, listeners: list[int], scratch_dir: str
    ) -> None:
        self._settings = settings
        self._connections = connections
        self._listeners = listeners
        self._scratch_dir = scratch_dir
        self._forwarded_for = ForwardedForWatch(settings.trusted_proxies)
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": [f"fd://{listener}" for listener in self._listeners],
            "workers": self._settings.workers,
            "worker_class": Worker,
            "worker_connections": self._connections,
            "sendfile": False,  # It would skip the limits in `ClientSocket.send`.
            "backlog": BACKLOG,
            "worker_tmp_dir": self._scratch_dir,
            "keepalive": idle_seconds(self._settings),  # It also limits slow headers.
            "graceful_timeout": 3,
            "logger_class": _Logger,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",
            "post_worker_init": _start_work,
            "child_exit": _forget_gauges,
        }
        assert self.cfg
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        # Only now is the process patched by gevent, and the metrics' folder known.
        from service.app import create_app
        from service.server.metrics_port import with_metrics_on

        app = create_app(self._settings)
        vars(app)["wsgi_app"] = self._forwarded_for.around(app.wsgi_app)
        if port := self._settings.metrics_port:
            measure = app.extensions["parts"].jobs.measure
            vars(app)["wsgi_app"] = with_metrics_on(port, app.wsgi_app, measure)
        return app


def _start_work(worker: Worker) -> None:
    """Starts a new worker's jobs, and tells the worker what to stop when it ends."""
    parts = vars(worker.wsgi)["extensions"]["parts"]
    parts.jobs.start()
    worker.on_stop = (parts.jobs.stop, parts.followers.close)


def _forget_gauges(_: Arbiter, worker: Worker) -> None:
    """Removes the gauges of a worker that has exited from the metrics."""
    from prometheus_client import multiprocess

    multiprocess.mark_process_dead(f"{worker.pid}-*")


class _Master(Arbiter):
    """Extends gunicorn's master, so that it also keeps the embedded Redis running."""

    def __init__(self, service: _Service, redis: EmbeddedRedis | None) -> None:
        super().__init__(service)
        self._redis = redis
        self._is_under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN

    def manage_workers(self) -> None:
        if self._redis:
            self._redis.tend()
        super().manage_workers()

    def spawn_worker(self) -> Any:
        scratch.keep(Path(self.cfg.worker_tmp_dir))
        try:
            return super().spawn_worker()
        except SystemExit as stop:
            # A worker must exit here. If it unwound its stack, it would run the master's clean-up,
            # which stops Redis and deletes folders.
            os._exit(stop.code if isinstance(stop.code, int) else 1)

    def handle_hup(self) -> None:
        """Stops when the terminal closes, where gunicorn would reload."""
        if not self._is_under_nohup:
            self.handle_term()

    def handle_usr2(self) -> None:
        """Ignores gunicorn's signal to re-exec, as two masters cannot share the data folder."""
