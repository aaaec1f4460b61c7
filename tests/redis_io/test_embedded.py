import shutil

import psutil
import pytest
from httpx import TransportError

from tests.support.client import Game, connect, metric
from tests.support.forking import ForkedServer
from tests.support.processes import eventually


@pytest.fixture
def server(own, tmp_path):
    return own(ForkedServer(data_dir=tmp_path / ("deep" * 40), workers=2))


def is_gone(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


def test_every_acknowledged_move_survives_kill_9_of_the_whole_service(server, own):
    game = Game.dealt(own(connect(server)))
    game.move(21)
    log = game.log("north")
    server.kill()
    server.start()
    game = game.on(own(connect(server)))
    assert game.log("north") == log
    game.finish_round()


def test_a_redis_that_outlived_its_master_is_stopped_first(server, own):
    game, orphan, workers = Game.dealt(own(connect(server))), server.embedded_redis, server.workers
    version = game.move(3)["game"]["version"]
    server.process.kill()
    eventually(lambda: all(map(is_gone, workers)), ignoring=(psutil.NoSuchProcess,))
    server.start()
    assert is_gone(orphan)
    assert game.on(own(connect(server))).view()["version"] == version


def test_a_redis_that_dies_is_started_again(server, own):
    game = Game.dealt(own(connect(server)))
    server.embedded_redis.kill()
    eventually(lambda: game.get().is_success)
    game.move()


def test_a_stop_leaves_no_process(server):
    eventually(lambda: len(server.workers) == 2)
    redis, workers = server.embedded_redis, server.workers
    assert server.stop() == 0
    assert not redis.is_running()
    # gunicorn kills a worker that is slow to stop, and exits without waiting for it to go.
    eventually(lambda: all(map(is_gone, workers)), ignoring=(psutil.NoSuchProcess,))


def test_a_frozen_redis_does_not_hold_up_a_stop(server):
    redis = server.embedded_redis
    redis.suspend()
    server.process.terminate()
    assert server.process.wait(20) == 0
    assert is_gone(redis)
    assert "Traceback" not in server.log


def test_it_goes_on_after_a_cleaner_has_removed_its_temporary_files(server, own, tmp_path):
    game = Game.dealt(own(connect(server)))
    socket = next(tmp_path.glob("*/redis.sock")).resolve()
    for _ in range(2):
        for folder in {*server.folder.glob("ristiklappi-*"), socket.parent}:
            shutil.rmtree(folder, ignore_errors=True)  # The service may be refilling it already.
        eventually(lambda: socket.exists() and game.get().is_success)
        eventually(lambda: game.get() and metric(game.api, "ristiklappi_requests_total") > 0)
    for worker in server.workers:
        worker.kill()
    eventually(lambda: game.get().is_success, ignoring=(TransportError,))
    eventually(lambda: game.move(), ignoring=(TransportError,))
    assert '"status":500' not in server.log
