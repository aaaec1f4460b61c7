from contextlib import ExitStack

import pytest

from tests.support.client import THREE_BOTS, Game, connect, ok, until
from tests.support.crowd import crowd_playing
from tests.support.processes import DURABLE, RedisServer, Server, eventually, free_port

SLOTS = ((0, 5460), (5461, 10922), (10923, 16383))


def new_node(own, known=None):
    options = ("--cluster-node-timeout", 2000, "--repl-diskless-sync-delay", 0, *DURABLE)
    bus = free_port()
    node = own(RedisServer("--cluster-enabled", "yes", "--cluster-port", bus, *options))
    if known:
        cluster(known, "MEET", "127.0.0.1", node.port, bus)
    return node


@pytest.fixture
def nodes(own):
    first = new_node(own)
    nodes = [first, new_node(own, first), new_node(own, first)]
    for node, slots in zip(nodes, SLOTS, strict=True):
        cluster(node, "ADDSLOTSRANGE", *slots)
    eventually(lambda: all(b"cluster_state:ok" in cluster(node, "INFO") for node in nodes), 60)
    return nodes


@pytest.fixture
def servers(nodes, own):
    url = "redis+cluster://" + ",".join(f"127.0.0.1:{node.port}" for node in nodes[:2])
    return [own(Server(url, creates_per_minute=600)) for _ in range(2)]


def cluster(node, *command):
    return node.client.execute_command("CLUSTER", *command)


def test_games_streams_and_rematches_work_on_every_node(nodes, servers, own):
    one, other = (own(connect(server)) for server in servers)
    games = [Game.dealt(one, players=THREE_BOTS) for _ in range(30)]
    assert all(node.client.keys("*:log") for node in nodes)
    with ExitStack() as stack:
        for game, events in [(g, stack.enter_context(g.on(other).stream())) for g in games]:
            game.move()
            ok(game.resign())
            view = ok(game.rematch())["game"]
            assert until(events, view["version"]) == game.log()
            ok(Game.existing(other, view["rematch_id"], game.tokens).deal())
    assert games[0].ask("DELETE", "", "host").status_code == 204


def test_a_node_is_killed_and_restarted(nodes, servers):
    with crowd_playing(*servers, size=9):
        nodes[0].kill()
        nodes[0].start()


def test_a_game_and_its_stream_follow_their_slot_to_another_node(nodes, servers, own):
    game = Game.dealt(own(connect(servers[0])))
    [source] = [node for node in nodes if node.client.keys(f"*{game.id[16:]}")]
    target = next(node for node in nodes if node is not source)
    keys = source.client.keys(f"*{game.id[16:]}*")
    slot = cluster(source, "KEYSLOT", keys[0])
    with game.stream() as events:
        seen = until(events, 3)
        cluster(target, "SETSLOT", slot, "IMPORTING", cluster(source, "MYID"))
        cluster(source, "SETSLOT", slot, "MIGRATING", cluster(target, "MYID"))
        source.client.migrate("127.0.0.1", target.port, keys, 0, 5000)
        for node in (target, source):
            cluster(node, "SETSLOT", slot, "NODE", cluster(target, "MYID"))
        version = game.move(2)["game"]["version"]
        assert seen + until(events, version) == game.log()


@pytest.mark.parametrize("fault", [RedisServer.kill, RedisServer.freeze], ids=["killed", "frozen"])
def test_a_replica_takes_over_from_a_node(nodes, servers, own, fault):
    primary, replica = nodes[0], new_node(own, nodes[0])
    eventually(lambda: b"cluster_state:ok" in cluster(replica, "INFO"))
    cluster(replica, "REPLICATE", cluster(primary, "MYID"))
    eventually(lambda: all(b"slave" in cluster(node, "NODES") for node in nodes))
    eventually(lambda: replica.client.info().get("master_link_status") == "up")
    api = own(connect(servers[0]))
    games = (Game.dealt(api) for _ in range(100))
    game = next(each for each in games if primary.client.keys(f"*{each.id[16:]}"))
    with game.stream() as events:
        seen = until(events, 3)
        written = primary.client.info()["master_repl_offset"]
        eventually(lambda: replica.client.info()["master_repl_offset"] >= written)
        fault(primary)
        eventually(lambda: replica.client.info()["role"] == "master", seconds=60)
        eventually(lambda: game.get().is_success)
        version = game.move()["game"]["version"]
        assert seen + until(events, version) == game.log()
