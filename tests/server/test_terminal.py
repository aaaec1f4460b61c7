"""A closing terminal sends SIGHUP to every process that was started in it."""

import os
import signal
import time

import psutil

from tests.support.client import Game, connect
from tests.support.processes import BIN, Server


def hear_hangups():
    """Undoes a `nohup` that the tests themselves may run under, which a child would inherit."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def test_the_service_and_its_embedded_redis_stop(own):
    server = own(Server(popen={"start_new_session": True, "preexec_fn": hear_hangups}))
    children = server.process.children(recursive=True)
    os.killpg(server.process.pid, signal.SIGHUP)
    assert server.process.wait(30) == 0
    assert psutil.wait_procs(children, 30)[1] == []


def test_under_nohup_nothing_stops(redis, own):
    command = ["nohup", BIN / "ristiklappi", "serve"]
    server = own(Server(redis.url, command=command, popen={"start_new_session": True}))
    game, workers = Game.dealt(own(connect(server))), server.workers
    os.killpg(server.process.pid, signal.SIGHUP)
    time.sleep(1)
    game.move()
    assert server.workers == workers
