"""Starts real servers quickly, by forking a process that has already done the slow imports."""

import multiprocessing
import os

import psutil

from tests.support.forked_main import serve
from tests.support.processes import Server

# The service's master always imports the first of these. The others open no socket, so it does not
# matter that they are imported before gevent patches a worker.
_IMPORTED_ONCE = ["service.cli", "flask", "marshmallow", "numpy", "yaml"]
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The service also sets this before it imports numpy.

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(_IMPORTED_ONCE)


class ForkedServer(Server):
    """Runs the same master and workers as `Server`, at less than half the cost.

    `constants` gives the workers other values for some of the service's constants. Each name is a
    dotted path, such as `service.routes.events.HEARTBEAT_SECONDS`.
    """

    def __init__(self, redis_url="", *, constants=None, **settings):
        self._constants = constants or {}
        super().__init__(redis_url, command=None, popen=None, **settings)

    def _launch(self):
        return _Fork(self._popen["env"], self._popen["cwd"], self._log, self._constants)


class _Fork(psutil.Process):
    """Gives a forked process the `poll` and `wait` of a `psutil.Popen`."""

    def __init__(self, *arguments):
        self._child = _CONTEXT.Process(target=serve, args=arguments)
        self._child.start()
        super().__init__(self._child.pid)

    def poll(self):
        return self._child.exitcode

    def wait(self, timeout=None):
        self._child.join(timeout)
        assert not self._child.is_alive(), f"The server is still running after {timeout} s."
        return self._child.exitcode
