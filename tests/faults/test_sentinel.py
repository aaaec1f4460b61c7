import time

import pytest
from redis import Redis, RedisError

from tests.support.client import Game, connect, new_key, refusal, until
from tests.support.crowd import crowd_playing
from tests.support.manual import block_with
from tests.support.processes import RedisServer, Server, eventually, run
from tests.support.topologies import NO_DELAY, replicas_of, sentinel_url, sentinels_of


@pytest.fixture
def primary(own):
    return own(RedisServer(*NO_DELAY))


@pytest.fixture
def sentinels(primary, own):
    return sentinels_of(primary, own)


@pytest.mark.parametrize("fault", [RedisServer.kill, RedisServer.freeze], ids=["killed", "frozen"])
def test_a_failover_with_wait_on_loses_no_acknowledged_move(primary, sentinels, own, fault):
    server = own(Server(sentinel_url(sentinels), wait_replicas=1))
    game = Game.dealt(own(connect(server)))
    with game.stream() as events:
        seen = until(events, 3)
        with crowd_playing(server):
            fault(primary)
        version = game.move()["game"]["version"]
        assert seen + until(events, version) == game.log()
    # A sentinel may hear of the new primary after the service has found it through another.
    eventually(lambda: sentinels[0].client.sentinel_master("games")["port"] != primary.port)


def test_neither_a_write_nor_its_replay_is_acknowledged_until_a_replica_has_it(primary, own):
    [replica] = replicas_of(primary, own, 1)
    game, key = Game.dealt(own(connect(own(Server(primary.url, wait_replicas=1))))), new_key()
    replica.freeze()
    for _ in range(2):
        assert refusal(game.play("north", "stock", key)) == (503, "store_unavailable")
    replica.thaw()
    eventually(lambda: game.play("north", "stock", key).is_success)
    assert game.view()["version"] == 5


def test_workers_follow_sentinel_while_the_old_primary_still_takes_writes(primary, sentinels, own):
    api = own(connect(own(Server(sentinel_url(sentinels)))))
    Game(api)
    leader = sentinels[-1].client
    leader.sentinel_failover("games")

    def new_port():
        port = int(leader.execute_command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "games")[1])
        return Game(api) and port != primary.port and port

    new_primary = own(Redis("127.0.0.1", eventually(new_port), protocol=2))
    time.sleep(1)
    games = [Game(api) for _ in range(5)]
    assert primary.client.info()["role"] == "master"
    assert all(new_primary.keys(f"*{game.id[16:]}") for game in games)


def test_the_manuals_planned_failover_loses_no_acknowledged_move(primary, sentinels, own):
    server = own(Server(sentinel_url(sentinels), workers=2))
    game = Game.dealt(own(connect(server)))
    variables = f"PRIMARY={primary.url} SENTINEL={sentinels[0].url} NAME=games REPLICAS=2\n"
    with game.stream() as events:
        seen = until(events, 3)
        with crowd_playing(server):
            assert run("sh", "-c", variables + block_with("docs/redis.md", "FAILOVER")) == "OK\n"
            eventually(lambda: "names a new primary" in server.log)
        eventually(lambda: primary.client.info()["role"] == "slave", ignoring=(RedisError,))
        version = game.move()["game"]["version"]
        assert seen + until(events, version) == game.log()
