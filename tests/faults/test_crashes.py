import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from httpx import TransportError

from tests.support.client import SEATS, Game, connect, metric, ok, until
from tests.support.crowd import crowd_playing
from tests.support.processes import RedisServer, Server, eventually


@pytest.fixture
def redis(own):
    return own(RedisServer())


def test_workers_are_killed(redis, own):
    server = own(Server(redis.url, workers=2))
    with crowd_playing(server) as play_on:
        for _ in range(3):
            eventually(lambda: len(server.workers) == 2)
            server.workers[0].kill()
            play_on()


def test_a_killed_workers_streams_leave_the_gauge(redis, own):
    server = own(Server(redis.url))
    with Game(own(connect(server))).stream() as events:
        next(events)
        server.workers[0].kill()
    api = own(connect(server))
    eventually(lambda: metric(api, "ristiklappi_open_streams") == 0, ignoring=(TransportError,))


def test_a_whole_server_is_killed(redis, own):
    one, other = own(Server(redis.url)), own(Server(redis.url))
    with crowd_playing(one, other) as play_on:
        one.kill()
        play_on()
        one.start()
        other.kill()


def test_a_server_is_killed_with_its_embedded_redis(own, tmp_path):
    server = own(Server(data_dir=tmp_path))
    with crowd_playing(server):
        server.kill()
        server.start()


def test_redis_is_killed_and_restarted_and_its_scripts_are_flushed(redis, own):
    server = own(Server(redis.url, workers=2))
    with crowd_playing(server) as play_on:
        for _ in range(2):
            redis.kill()
            redis.start()
            play_on()
            redis.client.script_flush()
            play_on()


def test_a_stream_outlasts_a_restart_of_redis(redis, own):
    game = Game.dealt(own(connect(own(Server(redis.url)))))
    with game.stream() as events:
        seen = until(events, 3)
        redis.kill()
        time.sleep(1.5)
        redis.start()
        version = game.move(2)["game"]["version"]
        assert seen + until(events, version) == game.log()


def has_started(worker, redis):
    """A worker connects to Redis once it has loaded the app. Until then it is slow to stop."""
    return any(each.raddr and each.raddr.port == redis.port for each in worker.net_connections())


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
def test_a_stop_finishes_requests_and_ends_streams_for_clients_to_resume(redis, own, stop):
    leaving, staying = own(Server(redis.url, workers=2)), own(Server(redis.url))
    eventually(lambda: sum(has_started(worker, redis) for worker in leaving.workers) == 2)
    game = Game.dealt(own(connect(leaving)))
    with game.stream("north") as events, ThreadPoolExecutor() as pool:
        seen = until(events, 3)
        polling = pool.submit(game.get, "/events", after=3, wait=30)
        eventually(lambda: metric(game.api, "ristiklappi_open_streams") == 2)
        redis.client.client_pause(1000, all=False)
        playing = pool.submit(game.play, "north", "stock")
        eventually(lambda: redis.client.info()["blocked_clients"])

        start = time.monotonic()
        leaving.process.send_signal(stop)
        assert leaving.process.wait(30) == 0
        assert time.monotonic() - start < 3
        version = ok(playing.result())["game"]["version"]
        ok(polling.result())
        seen += events

    game = game.on(own(connect(staying)))
    with game.stream("north", after=len(seen)) as events:
        assert seen + until(events, version) == game.log("north")


def test_servers_are_replaced_one_by_one(redis, own):
    servers = own(Server(redis.url)), own(Server(redis.url))
    with crowd_playing(*servers) as play_on:
        for server in servers:
            assert server.stop() == 0
            server.start()
            play_on()


def test_a_server_is_killed_while_it_packs_finished_games(redis, own):
    server = own(Server(redis.url, pack_after_seconds=3))
    api, bots = own(connect(server)), {seat: {"kind": "bot"} for seat in SEATS}
    games = [Game.dealt(api, players=bots) for _ in range(40)]
    logs = [game.log() + ok(game.resign("host", team="east_west"))["events"] for game in games]
    eventually(lambda: len(redis.client.keys("*:log")) < len(games))
    server.kill()
    server.start()
    assert [game.on(own(connect(server))).log() for game in games] == logs
