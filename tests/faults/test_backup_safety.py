"""A backup or a restore is whole and of the place that was named, or fails and harms nothing."""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager
from io import BufferedReader, BytesIO

import psutil
import pytest

from service.backup.format import Unreadable, read_games
from tests.support.backups import clone, shell
from tests.support.client import Game, connect, ok
from tests.support.processes import BIN, RedisServer, Server, eventually, free_port
from tests.support.topologies import NO_DELAY, cluster, cluster_url, new_cluster, replicas_of


@pytest.fixture
def redis(own):
    return own(RedisServer(*NO_DELAY))


@pytest.fixture
def game(api_with):
    return Game.dealt(api_with())


@pytest.fixture
def good(game, redis, tmp_path):
    """A good backup, which the test must leave as it is."""
    file = tmp_path / "good"
    assert shell(f"ristiklappi backup good --redis-url {redis.url}", tmp_path)[0] == 0
    before = file.read_bytes()
    yield file
    assert file.read_bytes() == before


def assert_backup_is_refused(good, place, cause):
    for name in ("good", "new"):
        status, output = shell(f"ristiklappi backup {name} {place}", good.parent)
        assert (status, len(output.splitlines())) == (1, 1)
        assert cause in output
    assert list(good.parent.iterdir()) == [good]


def is_blocked(process):
    before = process.cpu_times()
    time.sleep(0.5)
    return process.cpu_times() == before and process.status() == psutil.STATUS_SLEEPING


@contextmanager
def held_up_backup(url):
    """Runs the block while a backup has begun, and waits for its reader. Yields the outcome."""
    outcome = {}
    command = [BIN / "ristiklappi", "backup", "-", "--redis-url", url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as saving:
        start = saving.stdout.read(20_000)
        eventually(lambda: is_blocked(psutil.Process(saving.pid)))  # It first fills the pipe.
        yield outcome
        assert saving.poll() is None
        outcome |= {"backup": start + saving.stdout.read(), "told": saving.stderr.read().decode()}
    outcome["status"] = saving.returncode


def test_a_backup_of_an_empty_place_is_refused_unless_it_is_asked_for(good, redis, own):
    assert_backup_is_refused(good, f"--redis-url {own(RedisServer()).url}", "no games here")
    assert_backup_is_refused(good, f"--redis-url {redis.url}/3", "no games here")
    assert_backup_is_refused(good, "--data-dir .", "no data folder")
    script = f"ristiklappi backup - --redis-url {redis.url}/3 | ristiklappi restore -"
    assert shell(script, good.parent, REDIS_URL=redis.url)[0] == 1
    script = f"ristiklappi backup --overwrite new --redis-url {redis.url}/3"
    assert shell(script, good.parent) == (0, "Games copied: 0\n")


def test_a_replica_is_backed_up_only_while_it_is_in_step(good, redis, own, tmp_path_factory):
    never_synced = own(RedisServer("--replicaof", "127.0.0.1", free_port()))
    assert_backup_is_refused(good, f"--redis-url {never_synced.url}", "is a replica")
    [replica] = replicas_of(redis, own, 1)
    script = f"ristiklappi backup file --redis-url {replica.url}"
    assert shell(script, tmp_path_factory.mktemp("other")) == (0, "Games copied: 1\n")


def test_a_part_of_a_cluster_is_refused(good, own):
    nodes = new_cluster(own, "--cluster-require-full-coverage", "no")
    api = own(connect(own(Server(cluster_url(nodes)))))
    for _ in range(20):
        Game(api)
    assert_backup_is_refused(good, f"--redis-url {nodes[0].url}", "is a Cluster node")
    nodes[2].kill()
    assert_backup_is_refused(good, f"--redis-url {cluster_url(nodes)}", "cannot be reached")


def test_games_can_leave_a_lossy_redis_but_not_enter_one(game, redis, good, own):
    for lossy, cause in (
        ("maxmemory-policy allkeys-lru", "noeviction"),
        ("appendonly no", "append"),
    ):
        target = own(RedisServer(config=lossy))
        status, output = shell(f"ristiklappi restore good --redis-url {target.url}", good.parent)
        assert (status, cause in output, target.client.keys()) == (1, True, [])
        redis.client.config_set(*lossy.split())
    script = f"ristiklappi backup new --redis-url {redis.url}"
    assert shell(script, good.parent) == (0, "Games copied: 1\n")


def test_a_restore_brings_back_no_move_no_ban_and_no_deleted_game(game, redis, tmp_path, own):
    deleted, lost = Game(game.api), Game(game.api)
    shell("ristiklappi backup older", tmp_path, REDIS_URL=redis.url)
    ok(game.hand_over("north", "bot"))
    deleted.delete()
    shell("ristiklappi backup newer", tmp_path, REDIS_URL=redis.url)
    log = game.log()
    redis.client.delete(*redis.client.keys(f"*{lost.id[16:]}*"))
    told = shell("ristiklappi restore older", tmp_path, REDIS_URL=redis.url)
    assert told == (0, "Games copied: 1, skipped as existing: 1, skipped as deleted: 1\n")
    for _ in range(2):
        assert (game.log(), lost.view()["version"]) == (log, 1)
        assert (game.get("", "north").status_code, deleted.get().status_code) == (401, 404)
        redis.client.flushall()  # The newer backup remembers the delete too.
        shell(
            "ristiklappi restore newer && ristiklappi restore older", tmp_path, REDIS_URL=redis.url
        )


def test_a_restore_into_a_copy_of_a_live_folder_changes_only_the_copy(own, tmp_path):
    game = Game.dealt(own(connect(own(Server(data_dir=tmp_path / "live")))))
    eventually(lambda: not list(tmp_path.glob("live/*/appendonly.aof.1.*")))
    assert shell("ristiklappi backup file --data-dir live", tmp_path)[0] == 0
    version = game.move(3)["game"]["version"]
    shutil.copytree(tmp_path / "live", tmp_path / "copy", symlinks=True)
    assert shell("ristiklappi restore --overwrite file --data-dir copy", tmp_path)[0] == 0
    copy = game.on(own(connect(own(Server(data_dir=tmp_path / "copy")))))
    assert (game.view()["version"], copy.view()["version"]) == (version, 3)


def test_a_backup_fails_if_a_slot_moves_meanwhile(own):
    nodes = new_cluster(own)
    api = own(connect(own(Server(cluster_url(nodes)))))
    games = [Game.dealt(api) for _ in range(500)]
    source, target = nodes[2], nodes[0]
    keys = next(filter(None, (source.client.keys(f"*{game.id[16:]}*") for game in games)))
    slot = cluster(source, "KEYSLOT", keys[0])
    with held_up_backup(cluster_url(nodes)) as outcome:
        cluster(target, "SETSLOT", slot, "IMPORTING", cluster(source, "MYID"))
        cluster(source, "SETSLOT", slot, "MIGRATING", cluster(target, "MYID"))
        source.client.migrate(
            "127.0.0.1", target.port, cluster(source, "GETKEYSINSLOT", slot, 99), 0, 5000
        )
        for node in (target, source):
            cluster(node, "SETSLOT", slot, "NODE", cluster(target, "MYID"))
    assert outcome["status"] == 1
    assert "slots are moving" in outcome["told"]


def test_a_backup_fails_if_redis_restarts_meanwhile(game, redis):
    clone(game, redis, 5000)
    with held_up_backup(redis.url) as outcome:
        redis.kill()
        redis.start()
    assert outcome["status"] == 1
    with pytest.raises(Unreadable):
        list(read_games(BufferedReader(BytesIO(outcome["backup"]))))


@pytest.mark.parametrize("age", [0, 120_000], ids=["new games", "old games"])
def test_rematches_that_are_made_during_a_backup_stay_with_their_games(game, redis, age):
    firsts = [Game(game.api) for _ in range(100)]
    for first in firsts:
        ok(first.resign())
    for key in redis.client.keys("ristiklappi:{*}" + "?" * 16):
        snapshot = json.loads(redis.client.hget(key, "snapshot"))
        snapshot["sitting"]["created_at"] -= age
        redis.client.hset(key, "snapshot", json.dumps(snapshot))
    clone(game, redis, 8000)
    with held_up_backup(redis.url) as outcome:
        for first in firsts:
            first.rematched().rematched()
    assert outcome["status"] == 0

    saved = list(read_games(BufferedReader(BytesIO(outcome["backup"]))))
    games = {each.id: json.loads(each.fields["snapshot"])["sitting"] for each in saved}
    assert len(games) == len(saved)
    forward = {(id, each["rematch_id"]) for id, each in games.items() if "rematch_id" in each}
    backward = {(each["rematch_of"], id) for id, each in games.items() if "rematch_of" in each}
    assert forward == backward
    assert 0 < len(forward) < 200
    assert {first.id for first in firsts} <= games.keys()
