import pytest

from tests.support.client import Game, connect, new_key, refusal, until
from tests.support.crowd import crowd_playing
from tests.support.processes import RedisServer, Server, eventually

NO_DELAY = ("--repl-diskless-sync-delay", 0)


def replicas_of(primary, own, count):
    options = ("--replicaof", "127.0.0.1", primary.port, *NO_DELAY)
    replicas = [own(RedisServer(*options)) for _ in range(count)]
    eventually(lambda: primary.client.set("probe", 1) and primary.client.wait(count, 500) == count)
    return replicas


@pytest.fixture
def primary(own):
    return own(RedisServer(*NO_DELAY))


@pytest.fixture
def sentinels(primary, own):
    replicas_of(primary, own, 2)
    config = f"""
        sentinel monitor games 127.0.0.1 {primary.port} 2
        sentinel down-after-milliseconds games 1500
        sentinel failover-timeout games 5000
    """
    sentinels = [own(RedisServer("--sentinel", config=config)) for _ in range(3)]

    def are_acquainted():
        known = [each.client.sentinel_master("games") for each in sentinels]
        return all((each["num-slaves"], each["num-other-sentinels"]) == (2, 2) for each in known)

    eventually(are_acquainted, seconds=60)
    return sentinels


@pytest.mark.parametrize("fault", [RedisServer.kill, RedisServer.freeze], ids=["killed", "frozen"])
def test_a_failover_with_wait_on_loses_no_acknowledged_move(primary, sentinels, own, fault):
    hosts = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in sentinels)
    server = own(Server(f"redis+sentinel://{hosts}/games", wait_replicas=1))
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
