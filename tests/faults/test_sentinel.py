import time

import pytest
from redis import Redis, RedisError

from tests.support.client import Game, connect, new_key, refusal, until
from tests.support.crowd import crowd_playing
from tests.support.processes import RedisServer, Server, eventually, free_port
from tests.support.relay import Relay
from tests.support.topologies import NO_DELAY, replicas_of, sentinel_url, sentinels_of


@pytest.fixture
def primary(own):
    return own(RedisServer(*NO_DELAY))


@pytest.fixture
def sentinels(primary, own):
    return sentinels_of(primary, own)


@pytest.mark.parametrize("fault", [RedisServer.kill, RedisServer.freeze], ids=["killed", "frozen"])
def test_a_failover_with_two_replicas_loses_no_acknowledged_move(primary, sentinels, own, fault):
    server = own(Server(sentinel_url(sentinels)))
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
    api = own(connect(own(Server(sentinel_url(sentinels), wait_replicas=0))))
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


def test_a_planned_failover_loses_no_acknowledged_move(primary, sentinels, own):
    server = own(Server(sentinel_url(sentinels), workers=2))
    game = Game.dealt(own(connect(server)))
    with game.stream() as events:
        seen = until(events, 3)
        with crowd_playing(server):
            sentinels[0].client.sentinel_failover("games")
            eventually(lambda: "names a new primary" in server.log)
        eventually(lambda: primary.client.info()["role"] == "slave", ignoring=(RedisError,))
        version = game.move()["game"]["version"]
        assert seen + until(events, version) == game.log()


def test_a_plain_url_that_comes_to_lead_to_a_new_primary_is_followed(primary, own):
    [replica], relay = replicas_of(primary, own, 1), own(Relay(primary))
    game = Game.dealt(own(connect(own(Server(relay.url)))))
    with game.stream() as events:
        seen = until(events, 3)
        eventually(lambda: replica.client.keys("*:log"))
        replica.client.execute_command("REPLICAOF", "NO", "ONE")
        relay.target = (
            replica.port
        )  # Open connections stay where they are, as after a change of DNS.
        primary.client.execute_command("REPLICAOF", "127.0.0.1", free_port())
        version, start = game.move()["game"]["version"], time.monotonic()
        assert seen + until(events, version) == game.log()
        assert time.monotonic() - start < 6


def test_a_dead_sentinel_does_not_outvote_those_that_have_forgotten_their_epoch(primary, own):
    [replica] = replicas_of(primary, own, 1)

    def sentinel(epoch):
        config = f"""
            sentinel monitor games 127.0.0.1 {primary.port} 1
            sentinel config-epoch games {epoch}
        """
        return own(RedisServer("--sentinel", config=config))

    _, *forgetful = sentinels = [sentinel(3), sentinel(0), sentinel(0)]
    server = own(Server(sentinel_url(sentinels)))
    game = Game.dealt(own(connect(server)))
    eventually(lambda: replica.client.keys("*:log"))
    time.sleep(1)
    for each in sentinels:
        each.kill()
    replica.client.execute_command("REPLICAOF", "NO", "ONE")
    primary.kill()
    for each in forgetful:  # They come back with only a fresh configuration.
        (each.folder / "redis.conf").write_text(
            f"port {each.port}\nbind 127.0.0.1\nsentinel monitor games 127.0.0.1 {replica.port} 2"
        )
        each.start()
    eventually(lambda: game.get().is_success)
    game.move()
    assert "names a new primary" in server.log
