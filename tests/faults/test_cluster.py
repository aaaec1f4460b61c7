from contextlib import ExitStack

import pytest

from service.redis_io.preflight import Unreachable
from service.redis_io.topologies.urls import topology_of
from tests.support.checks import examine
from tests.support.client import THREE_BOTS, Game, connect, ok, until
from tests.support.crowd import crowd_playing
from tests.support.manual import add_the_manuals_user
from tests.support.processes import RedisServer, Server, eventually
from tests.support.topologies import cluster, cluster_url, new_cluster, new_node


@pytest.fixture
def nodes(own):
    return new_cluster(own)


@pytest.fixture
def servers(nodes, own):
    return [own(Server(cluster_url(nodes), creates_per_minute=600)) for _ in range(2)]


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
        # Until every node has heard of it, a worker can still be given the old map.
        eventually(lambda: all(min(cluster(n, "SLOTS"))[2][1] == replica.port for n in nodes[1:]))
        eventually(lambda: game.get().is_success)
        version = game.move()["game"]["version"]
        assert seen + until(events, version) == game.log()


def test_a_dead_shard_that_stops_all_games_is_warned_of_and_fails_readiness(nodes, servers, own):
    assert "cluster-require-full-coverage" in servers[0].log
    api = own(connect(servers[0]))
    nodes[0].kill()
    eventually(lambda: api.get("/readyz").status_code == 503)
    assert "cluster is down" in servers[0].log or "Connection refused" in servers[0].log


def test_a_server_starts_and_serves_the_other_shards_while_one_is_dead(own):
    nodes = new_cluster(own, "--cluster-require-full-coverage", "no")
    nodes[0].kill()
    server = own(Server(cluster_url(nodes)))
    assert f"The shard 127.0.0.1:{nodes[0].port} is down" in server.log
    assert "full-coverage" not in server.log
    api = own(connect(server))
    ok(api.get("/readyz"))
    assert {api.post("/v1/games").status_code for _ in range(60)} == {201, 503}


def test_a_listed_node_that_knows_no_slot_does_not_blank_the_map(nodes, own):
    stranger = new_node(own)
    topology = topology_of(cluster_url([stranger, nodes[0]]))
    for _ in range(20):
        topology.refresh()
        assert len(topology.primaries()) == 3
    with pytest.raises(Unreachable, match="no slots yet"):
        examine(cluster_url([stranger]))


def test_a_user_who_may_not_read_the_settings_is_told_so_and_not_that_they_are_wrong(own):
    nodes = new_cluster(own, "--cluster-require-full-coverage", "no")
    [user] = set(map(add_the_manuals_user, nodes))
    syncing, coverage = examine(cluster_url(nodes).replace("//", f"//{user}"))
    assert syncing.startswith("Could not check that appendfsync is always")
    assert coverage.startswith("Could not check that cluster-require-full-coverage is no")
