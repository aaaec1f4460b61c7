"""Which replicas a write waits for, and for how long."""

import subprocess
import time
from pathlib import Path

import pytest

from tests.support.apps import App, listed
from tests.support.certificates import JWKS, certificate_of, verified
from tests.support.client import Game, connect, metric, new_key, ok, refusal
from tests.support.forking import ForkedServer
from tests.support.groups import (
    InACluster,
    InAClusterOfOne,
    PlainUrl,
    UnderSentinel,
    with_a_replica,
)
from tests.support.processes import NEWEST_REDIS, REDIS_SERVER, eventually

MISSING = "ristiklappi_missing_replicas"
REFUSED = (503, "store_unavailable")


@pytest.fixture
def serve(own):
    return lambda group, **settings: own(connect(own(ForkedServer(group.url, **settings))))


def create(api):
    return api.post("/v1/games")


def assert_writes_come_back(*apis):
    for api in apis:
        eventually(lambda api=api: create(api).is_success)


def test_behind_a_plain_url_moves_are_refused_while_a_failover_could_come(serve, own):
    group = with_a_replica(PlainUrl, own)
    api, hasty = serve(group), serve(group, wait_replicas=0)
    game, doomed, key = Game.dealt(api), Game(api), new_key()
    group.cut_off_the_primary(hangs_up=True)
    for each in (
        api,
        serve(group),
    ):  # The second tries are retries, which the primary could answer.
        assert refusal(game.on(each).play("north", "stock", key)) == REFUSED
        assert refusal(doomed.on(each).delete()) == REFUSED
        eventually(lambda each=each: metric(each, MISSING) == 1)
        assert f"not in step: 127.0.0.1:{group.replica.port}." in each.server.log
    ok(create(hasty))
    group.fail_over()
    assert eventually(game.view, ignoring=(AssertionError,))["version"] == 3
    ok(doomed.get())
    eventually(lambda: game.play("north", "stock", key).is_success)
    eventually(lambda: metric(api, MISSING) == 0)


@pytest.mark.parametrize(
    ("kind", "program"),
    [(PlainUrl, REDIS_SERVER), (InAClusterOfOne, REDIS_SERVER), (InAClusterOfOne, NEWEST_REDIS)],
    ids=["plain", "one shard of 7", "one shard of 8"],
)
def test_with_nobody_to_judge_a_silent_replica_is_waited_for_a_set_time(serve, own, kind, program):
    group, seconds = kind(own, program), 10
    group.add_replica()
    group.await_in_step()
    api = serve(group, constants={"service.redis_io.roll.FAILOVER_MS": seconds * 1000})
    ok(create(api))
    start = time.monotonic()
    group.replica.freeze()
    assert_writes_come_back(api)
    assert time.monotonic() - start >= seconds


def test_a_hidden_replica_is_waited_for_even_by_the_first_server(serve, own):
    group = with_a_replica(UnderSentinel, own, "--replica-announced", "no")
    assert group.sentinels[0].client.sentinel_slaves("games") == []
    group.cut_off_the_primary(hangs_up=True)
    api, created = serve(group), []
    while group.replica.client.info()["role"] != "master":
        created.append(create(api))
    created.append(eventually(lambda: (answer := create(api)).is_success and answer))
    for answer in filter(lambda answer: answer.is_success, created):
        assert group.replica.client.keys(f"*{answer.json()['game']['id'][16:]}")


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (UnderSentinel, ("--replica-priority", 0)),
        (UnderSentinel, ("--replica-priority", 0, "--replica-announced", "no")),
        (InACluster, ("--cluster-replica-no-failover", "yes")),
    ],
    ids=["priority 0", "hidden", "no failover"],
)
def test_a_replica_that_could_never_take_over_is_not_waited_for(serve, own, kind, options):
    group = with_a_replica(kind, own, *options)
    ok(create(api := serve(group)))
    group.break_the_link()
    assert_writes_come_back(api, serve(group))
    assert group.primary.client.info()["connected_slaves"] == 0


def test_a_replica_that_could_never_take_over_does_not_answer_for_one_that_could(serve, own):
    group = with_a_replica(UnderSentinel, own)
    heir = group.replica
    group.add_replica("--replica-priority", 0)
    spare, group.replica = group.replica, heir
    with group.primary.client.client() as client:
        eventually(lambda: client.set("probe", 1) and client.wait(2, 500) == 2)
    ok(create(api := serve(group)))
    group.break_the_link()
    eventually(lambda: spare.client.info()["master_link_status"] == "up")
    for each in (api, api, serve(group)):
        assert refusal(create(each)) == REFUSED
    heir.client.config_set("masterauth", "")
    assert_writes_come_back(api)


def test_a_replica_that_comes_back_empty_and_is_left_out_of_the_cluster_stops_nothing(serve, own):
    group = with_a_replica(InACluster, own)
    ok(create(api := serve(group)))
    group.replica.kill()
    (group.replica.folder / "nodes.conf").unlink()
    for file in group.replica.folder.glob("appendonlydir/*"):
        file.unlink()
    (group.replica.folder / "dump.rdb").unlink(missing_ok=True)
    group.replica.start()
    eventually(lambda: b"noaddr" in group.primary.client.execute_command("CLUSTER", "NODES"))
    assert_writes_come_back(api, serve(group))


def test_a_client_that_only_listens_as_a_replica_is_not_waited_for(serve, own):
    group = PlainUrl(own)
    api = serve(group)
    command = [
        Path(REDIS_SERVER.replace("-server", "-cli")),
        "-p",
        str(group.door.port),
        "--replica",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as cli:
        try:
            eventually(
                lambda: group.primary.client.info().get("slave0", {}).get("state") == "online"
            )
            for each in (api, serve(group), api):
                ok(create(each))
        finally:
            cli.kill()


def test_a_promoted_replica_that_evicts_is_logged(serve, own):
    group = with_a_replica(PlainUrl, own, "--maxmemory-policy", "allkeys-lru")
    api = serve(group)
    assert "maxmemory-policy" not in api.server.log
    group.fail_over()
    eventually(lambda: "maxmemory-policy allkeys-lru, which can drop" in api.server.log)


def test_no_list_or_certificate_shows_a_result_that_a_failover_undoes(own):
    group, club = with_a_replica(PlainUrl, own), App()
    api = own(club.on(own(ForkedServer(group.url, **club.settings))))
    game, certified = Game.dealt(api), Game(api)
    ok(certified.resign())
    certificate_of(certified)
    group.cut_off_the_primary(hangs_up=True)
    assert refusal(game.resign()) == REFUSED
    assert refusal(api.get("/v1/games")) == refusal(game.get("/certificate")) == REFUSED
    group.fail_over()
    assert eventually(lambda: listed(api), ignoring=(AssertionError,))[game.id]["winner"] is None


def test_nothing_is_signed_with_a_key_that_a_failover_loses(serve, own):
    group = with_a_replica(PlainUrl, own)
    game = Game(api := serve(group))
    ok(game.resign())
    group.cut_off_the_primary(hangs_up=True)
    for _ in range(2):
        assert refusal(api.get(JWKS)) == refusal(game.get("/certificate")) == REFUSED
    group.fail_over()
    assert verified(eventually(lambda: certificate_of(game), ignoring=(AssertionError,)), api)
