"""Clocks through real outages. Turns are 3 seconds long, and 2 seconds of silence is an outage."""

import time
from datetime import datetime

import pytest

from tests.support.client import Game, ok, types
from tests.support.processes import BIN, RedisServer, Server, eventually, run
from tests.support.receiver import as_back_end
from tests.support.topologies import NO_DELAY, cluster_url, new_cluster, replicas_of

TURN, OUTAGE = 3, 8
OPTIONS = {"turn_seconds": TURN, "away_after": 2}


@pytest.fixture(params=["one Redis", "a Cluster"])
def nodes(request, own):
    return [own(RedisServer())] if request.param == "one Redis" else new_cluster(own)


@pytest.fixture
def url(nodes):
    return nodes[0].url if len(nodes) == 1 else cluster_url(nodes)


@pytest.fixture
def serve(receiver, own):
    return lambda url, **more: own(Server(url, **receiver.settings, **{"outage_seconds": 2} | more))


@pytest.fixture
def tables(own):
    """Deals games with and without `notify`."""

    def deal(server, count=2):
        api, notify = own(as_back_end(server)), ["turn_started", "card_played"]
        return [Game.dealt(api, notify=notify * (n % 2), **OPTIONS) for n in range(count)]

    return deal


def seconds(text):
    return datetime.fromisoformat(text).timestamp()


def moves_in(events):
    return [seconds(event["at"]) for event in events if event["type"] == "card_played"]


def assert_uncharged(games, start, end):
    """No card is played for the outage. The turn starts again, and then the clock makes it."""
    for game in games:
        eventually(
            lambda game=game: max(moves_in(game.log())) > end, 60, (AssertionError, ValueError)
        )
        log = game.log()
        assert [at for at in moves_in(log) if start < at < end] == []
        place = next(n for n, e in enumerate(log) if "card" in e and seconds(e["at"]) > end)
        interrupted, again, move = log[place - 2 : place + 1]
        assert types([interrupted, again]) == ["turn_started"] * 2
        assert (again["seat"], again["deadline"]) == (interrupted["seat"], move["at"])
        assert seconds(again["deadline"]) - seconds(again["at"]) == pytest.approx(TURN, abs=0.01)


def wait_out_an_outage():
    start = time.time()
    time.sleep(OUTAGE)
    return start, time.time()


def test_every_server_stops(url, serve, tables, receiver):
    games = tables(server := serve(url))
    server.kill()
    outage = wait_out_an_outage()
    server.start()
    eventually(lambda: any(at > outage[1] for at in moves_in(receiver.events(games[1]))))
    assert_uncharged(games, *outage)
    assert receiver.events(games[1])[:3] == games[1].log()[2:5]


def test_redis_stops_under_an_open_stream(url, nodes, serve, tables):
    games = tables(serve(url))
    with games[0].stream(after=3) as events:
        for node in nodes:
            node.kill()
        outage = wait_out_an_outage()
        for node in nodes:
            node.start()
        assert any(
            each["type"] == "turn_started" and seconds(each["at"]) > outage[1] for each in events
        )
    assert_uncharged(games, *outage)


def test_an_older_backup_is_restored(url, serve, tables, receiver, own, tmp_path):
    games = tables(serve(url))
    run(BIN / "ristiklappi", "backup", tmp_path / "backup", "--redis-url", url)
    start, _ = wait_out_an_outage()
    assert all(moves_in(game.log()) for game in games)
    run(BIN / "ristiklappi", "restore", "--overwrite", tmp_path / "backup", "--redis-url", url)
    _, end = wait_out_an_outage()  # A restored game waits for a person, however long that takes.
    for game in games:
        ok(game.resume())
    assert_uncharged(games, start, end)


def test_clocks_run_while_any_one_server_is_up(url, serve, tables, own):
    leaving, staying = serve(url, outage_seconds=5), serve(url, outage_seconds=5)
    games = tables(leaving)
    leaving.kill()
    wait_out_an_outage()
    for game in games:
        log = game.on(own(as_back_end(staying))).log()
        deadlines = [seconds(event["deadline"]) for event in log if "deadline" in event]
        assert moves_in(log) == deadlines[:-1]
        assert len(deadlines) > 2


def test_redis_is_full(serve, tables, own):
    redis = own(RedisServer())
    games = tables(serve(redis.url))
    redis.client.config_set("maxmemory", 1)
    outage = wait_out_an_outage()
    redis.client.config_set("maxmemory", 0)
    assert_uncharged(games, *outage)


def test_the_replica_that_moves_must_wait_for_hangs(serve, tables, own):
    primary = own(RedisServer(*NO_DELAY))
    [replica] = replicas_of(primary, own, 1)
    games = tables(serve(primary.url))
    replica.freeze()
    outage = wait_out_an_outage()
    replica.thaw()
    assert_uncharged(games, *outage)


def test_a_dead_shard_stops_the_clocks_only_of_the_games_that_need_it(serve, own):
    dead, *others = nodes = new_cluster(own, "--cluster-require-full-coverage", "no")
    api = own(as_back_end(serve(cluster_url([*others, dead]))))
    games = [Game(api, **OPTIONS) for _ in range(60)]
    stopped, running = (
        next(game for game in games if node.client.keys(f"*{game.id[16:]}")) for node in nodes[:2]
    )
    ok(stopped.deal())
    ok(running.deal())
    dead.kill()
    start, end = wait_out_an_outage()
    dead.start()
    assert [
        at for at in moves_in(eventually(running.log, 30, (AssertionError,))) if start < at < end
    ]
    assert_uncharged([stopped], start, end)


def test_at_zero_seconds_nothing_is_an_outage(serve, tables, own):
    [game] = tables(server := serve(own(RedisServer()).url, outage_seconds=0), count=1)
    server.kill()
    start, end = wait_out_an_outage()
    server.start()
    assert [at for at in moves_in(game.log()) if start < at < end]


def test_a_failover_of_a_few_seconds_is_an_outage_by_default(own):
    redis = own(RedisServer())
    game = Game.dealt(own(as_back_end(own(Server(redis.url)))), turn_seconds=5)
    redis.freeze()
    time.sleep(7)
    redis.thaw()
    log = eventually(game.log, ignoring=(AssertionError,))
    assert types(log[2:4]) == ["turn_started", "turn_started"]
