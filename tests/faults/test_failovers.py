"""Failovers with games in play, and no setting beyond the URL."""

import time
from typing import NamedTuple

import pytest

from tests.support.client import Game, new_key, ok, refusal
from tests.support.contract import EVENT_TYPES
from tests.support.crowd import crowd_playing
from tests.support.forking import ForkedServer
from tests.support.junction import PEERS, PRIMARY, Junction
from tests.support.processes import RedisServer, eventually, free_port
from tests.support.receiver import as_back_end, told_of
from tests.support.topologies import NO_DELAY, cluster, cluster_url, replicas_of, sentinel_url

TIME_OUT = 3  # A node that is silent for this many seconds counts as dead.


class Group(NamedTuple):
    """Holds a primary that has all the games, its one replica, and the ways between them."""

    url: str
    primary: RedisServer
    replica: RedisServer
    doors: list  # Others reach the primary through these, of which the first is for clients.
    ways_out: list  # The primary reaches others through these.

    def cut_off_the_primary(self, hangs_up=False):
        for junctions, address in ((self.doors, PEERS), (self.ways_out, PRIMARY)):
            for junction in junctions:
                junction.hangs_up = hangs_up
                junction.cut_off.add(address)

    def await_failover(self):
        eventually(lambda: self.replica.client.info()["role"] == "master", 90)


def under_sentinel(own):
    primary = own(RedisServer(*NO_DELAY))
    door, from_peers = own(Junction(primary.port)), f"bind-source-addr {PEERS}\n"
    following = f"replicaof 127.0.0.1 {door.port}\n"
    following += "replica-announce-ip 127.0.0.1\nprotected-mode no"
    replica = own(RedisServer(config=from_peers + following))
    eventually(lambda: replica.client.info()["master_link_status"] == "up")
    config = f"""{from_peers}
        sentinel announce-ip 127.0.0.1
        sentinel monitor games 127.0.0.1 {door.port} 2
        sentinel down-after-milliseconds games {TIME_OUT * 1000}
        sentinel failover-timeout games 5000
    """
    sentinels = [own(RedisServer("--sentinel", config=config)) for _ in range(3)]

    def is_acquainted(sentinel):
        replicas = [each["flags"] for each in sentinel.client.sentinel_slaves("games")]
        return replicas == ["slave"] and len(sentinel.client.sentinel_sentinels("games")) == 2

    eventually(lambda: all(map(is_acquainted, sentinels)), 60)
    return Group(sentinel_url(sentinels), primary, replica, [door], [])


def in_a_cluster(own):
    def node(address, *options):
        bus = own(Junction(free_port()))
        options += (
            "--cluster-enabled",
            "yes",
            "--cluster-node-timeout",
            TIME_OUT * 1000,
            *NO_DELAY,
        )
        options += ("--cluster-port", bus.target, "--cluster-announce-bus-port", bus.port)
        options += ("--cluster-announce-ip", "127.0.0.1", "--bind-source-addr", address)
        return own(RedisServer(*options)), bus

    door = own(Junction())
    primary, bus = node(PRIMARY, "--cluster-announce-port", door.port)
    door.target = primary.port
    (replica, *voters), buses = zip(*(node(PEERS) for _ in range(3)), strict=True)
    # The other two primaries are there to vote, and each has one slot.
    for holder, slots in zip((primary, *voters), ((2, 16383), (0, 0), (1, 1)), strict=True):
        cluster(holder, "ADDSLOTSRANGE", *slots)
    for other in (replica, *voters):
        cluster(other, "MEET", "127.0.0.1", door.port, bus.port)
    nodes = [primary, replica, *voters]
    eventually(lambda: all(b"cluster_state:ok" in cluster(each, "INFO") for each in nodes), 60)
    cluster(replica, "REPLICATE", cluster(primary, "MYID"))
    eventually(lambda: all(b"slave" in cluster(each, "NODES") for each in nodes), 60)
    eventually(lambda: replica.client.info().get("master_link_status") == "up")
    return Group(cluster_url(voters), primary, replica, [door, bus], buses)


@pytest.fixture(params=[under_sentinel, in_a_cluster])
def group(request, own):
    return request.param(own)


@pytest.fixture
def server(group, receiver, own):
    return own(ForkedServer(group.url, **receiver.settings))


def killed_behind_a_slow_replica(group):
    group.doors[0].delays[PEERS] = 0.3
    time.sleep(2)
    group.cut_off_the_primary()
    group.primary.kill()


def cut_off_in_silence(group):
    group.cut_off_the_primary()


def cut_off_with_its_connections_closed(group):
    group.cut_off_the_primary(hangs_up=True)


@pytest.mark.parametrize(
    "fault", [killed_behind_a_slow_replica, cut_off_in_silence, cut_off_with_its_connections_closed]
)
def test_no_acknowledged_move_is_lost_and_none_that_is_lost_is_reported(
    group, server, receiver, own, fault
):
    games = []
    with crowd_playing(server, games=games, notify=EVENT_TYPES, pause=0.05):
        fault(group)
        group.await_failover()
    api = own(as_back_end(server))
    for game in games:
        receiver.await_events(game, told_of(game.on(api).log(), EVENT_TYPES))


def test_a_result_that_only_a_cut_off_primary_has_is_never_sent(group, server, receiver, own):
    game = Game.dealt(own(as_back_end(server)), notify=["game_finished"])
    group.cut_off_the_primary(hangs_up=True)
    assert refusal(game.resign("north")) == (503, "store_unavailable")
    group.await_failover()
    eventually(lambda: game.resign("east").is_success, 60)
    assert [each["winner"] for each in eventually(lambda: receiver.events(game))] == ["north_south"]


@pytest.mark.parametrize("fault", [RedisServer.kill, RedisServer.freeze], ids=["killed", "frozen"])
@pytest.mark.parametrize("victim", ["primary", "replica"])
def test_writes_go_on_after_either_of_the_two_dies(group, server, own, victim, fault):
    game, key = Game.dealt(own(as_back_end(server))), new_key()
    fault(getattr(group, victim))
    start = time.monotonic()
    eventually(lambda: game.play("north", "stock", key).is_success, TIME_OUT + 10)
    print(f"Writes went on after {time.monotonic() - start:.1f} s.")
    assert game.move(3)["game"]["version"] > 5


def test_a_replica_that_comes_back_is_waited_for_again(group, server, own):
    game = Game.dealt(own(as_back_end(server)))
    group.replica.kill()
    eventually(lambda: game.hand_over("west", "token").is_success)
    group.replica.start()
    eventually(lambda: group.replica.client.info().get("master_link_status") == "up")
    time.sleep(1)
    ok(game.hand_over("west", "token"))
    group.cut_off_the_primary(hangs_up=True)
    for _ in range(2):
        assert refusal(game.hand_over("west", "token")) == (503, "store_unavailable")


def test_behind_a_plain_url_a_replica_is_waited_for_while_it_is_connected(receiver, own):
    primary = own(RedisServer(*NO_DELAY))
    api, hasty = (
        own(as_back_end(own(ForkedServer(primary.url, **receiver.settings, **more))))
        for more in ({}, {"wait_replicas": 0})
    )
    game, doomed, key = Game.dealt(api), Game(api), new_key()
    [replica] = replicas_of(primary, own, 1)
    time.sleep(1)
    replica.freeze()
    for _ in range(2):  # The second is a retry, which the primary alone could answer.
        assert refusal(game.play("north", "stock", key)) == (503, "store_unavailable")
        assert refusal(doomed.delete()) == (503, "store_unavailable")
    ok(game.on(hasty).play("north", "stock", key))
    replica.kill()
    eventually(lambda: game.play("north", "stock", key).is_success, 10)


def test_a_message_waits_for_the_replica_too(receiver, own):
    primary = own(RedisServer(*NO_DELAY))
    [replica] = replicas_of(primary, own, 1)
    soon = {
        "service.jobs.scheduler.COVER_MS": 3000,
        "service.jobs.webhooks.deliveries._LEASE_MS": 1000,
    }
    server = own(ForkedServer(primary.url, constants=soon, **receiver.settings))
    game = Game(own(as_back_end(server)), notify=["game_finished", "round_dealt"])
    ok(game.deal())
    eventually(lambda: receiver.events(game))
    replica.freeze()
    assert game.resign().status_code == 503
    time.sleep(6)
    assert len(receiver.tries) == 1
    replica.thaw()
    eventually(lambda: len(receiver.events(game)) == 2, 60)
