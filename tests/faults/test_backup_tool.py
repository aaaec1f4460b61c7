"""The backup commands as Unix tools, and between kinds and releases of Redis."""

import os
import pty
import signal
import subprocess
import termios
import time

import pytest

from tests.support.backups import as_if_never_restored, clone, shell
from tests.support.client import SEATS, THREE_BOTS, Game, connect, new_key, ok
from tests.support.processes import BIN, NEWEST_REDIS, ROOT, VALKEY, RedisServer, Server, eventually


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.fixture
def game(api_with):
    return Game.dealt(api_with())


@pytest.fixture
def sh(redis, tmp_path):
    return lambda script: shell(script, tmp_path, REDIS_URL=redis.url)


def games_of_every_kind(api, redis):
    """Returns a function that gives a server's answer to every read and keyed retry of them."""
    playing, packed = (
        Game.dealt(api, players={"east": {"name": "Itä"}}),
        Game(api, players=THREE_BOTS),
    )
    keys = [new_key() for _ in range(4)]
    writes = [
        lambda api: playing.on(api).play("north", "stock", keys[0]),
        lambda api: packed.on(api).hand_over("south", "bot", key=keys[1]),
        lambda api: packed.on(api).deal(key=keys[2]),
        lambda api: packed.on(api).resign("host", keys[3], team="east_west"),
    ]
    for write in writes:
        ok(write(api))
    eventually(lambda: not redis.client.keys(f"*{packed.id[16:]}:log"))
    ok(packed.rematch())

    def answers(api):
        paths = ("", "/events", "/legal-moves", "/awards", "/record", "/rounds/1")
        readers = [(playing, seat) for seat in SEATS] + [(packed, "host")]
        reads = [ok(game.on(api).get(path, who)) for game, who in readers for path in paths]
        retries = [write(api) for write in writes]
        assert all(each.headers["Idempotent-Replayed"] for each in retries)
        return as_if_never_restored(reads + list(map(ok, retries)))

    return answers


def test_a_backup_is_piped_from_redis_into_valkey_and_back(own, tmp_path):
    stores = [own(RedisServer(program=each)) for each in (NEWEST_REDIS, VALKEY)]
    stores += [own(RedisServer())]
    apis = [own(connect(own(Server(each.url, pack_after_seconds=1)))) for each in stores]
    answers = games_of_every_kind(apis[0], stores[0])
    expected = answers(apis[0])
    for source, target in [(0, 1), (1, 2), (1, 0)]:
        stores[target].client.flushall()
        pipe = "ristiklappi backup - --redis-url $FROM | ristiklappi restore - --redis-url $TO"
        urls = {"FROM": stores[source].url, "TO": stores[target].url}
        assert shell(pipe, tmp_path, **urls) == (0, "Games copied: 3\n" * 2)
        assert answers(apis[target]) == expected


def test_one_that_its_redis_dumped_in_a_form_unknown_here_says_what_to_do(own, sh):
    backup = ROOT / "tests/backup/format_1/of_redis_8.backup"
    valkey = own(RedisServer(program=VALKEY))
    status, output = sh(f"ristiklappi restore '{backup}' --redis-url {valkey.url}")
    assert (status, output.splitlines()[0]) == (1, "Games copied: 0, not reached: 1")
    assert "the kind of Redis that it came from" in output


@pytest.mark.parametrize(
    "script",
    [
        "ristiklappi backup file && cat file | ristiklappi restore /dev/stdin",
        "ristiklappi backup - > file && ristiklappi restore - < file",
        "ristiklappi backup /dev/stdout | ristiklappi restore -",
        "ln -s file link && ristiklappi backup link && test -L link && ristiklappi restore file",
        "mkfifo fifo; ristiklappi backup fifo & ristiklappi restore fifo && wait && test -p fifo",
    ],
)
def test_a_backup_may_be_a_pipe_a_link_or_a_standard_stream(game, sh, tmp_path, script):
    assert sh(script.replace("restore", "restore --overwrite")) == (0, "Games copied: 1\n" * 2)
    assert {each.name for each in tmp_path.iterdir()} <= {"file", "link", "fifo"}
    game.move()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("ristiklappi backup .", "Is a directory"),
        ("ristiklappi backup new/", "Is a directory"),
        ("ristiklappi backup nowhere/file", "No such file"),
        ("ristiklappi backup /dev/full", "No space left"),
        ("ristiklappi restore .", "Is a directory"),
        ("ristiklappi restore /dev/null", "it is empty"),
        ("true | ristiklappi restore -", "it is empty"),
    ],
)
def test_a_name_that_will_not_do_is_one_line_and_leaves_nothing(sh, tmp_path, script, cause):
    status, output = sh(script)
    assert (status, len(output.splitlines()), list(tmp_path.iterdir())) == (1, 1, [])
    assert cause in output


def test_a_backup_that_is_stopped_leaves_nothing(game, redis, tmp_path):
    clone(game, redis, 20_000)
    command = [BIN / "ristiklappi", "backup", tmp_path / "file", "--redis-url", redis.url]
    with subprocess.Popen(command) as saving:
        eventually(lambda: list(tmp_path.iterdir()))
        saving.terminate()
    assert (saving.returncode, list(tmp_path.iterdir())) == (128 + signal.SIGTERM, [])


def test_a_terminal_gets_progress_and_never_the_backup_itself(game, redis, tmp_path):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [BIN / "ristiklappi", "backup", "--redis-url", redis.url, "-"]
    assert subprocess.run(command, stdout=terminal, stderr=terminal).returncode == 1
    assert b"it is a terminal" in os.read(screen, 1000)

    clone(game, redis, 2000)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as saving:
        saving.stdout.read(20)
        time.sleep(1.5)  # The pipe is full, so the backup waits for us.
        saving.stdout.read()
    assert b"Saving" in os.read(screen, 10_000)


def test_a_restore_that_runs_out_of_room_says_how_far_it_got(game, redis, own, sh):
    clone(game, redis, 1999)
    small = own(RedisServer("--maxmemory", "4mb"))
    sh("ristiklappi backup file")
    for source in ("< file", "< <(cat file)"):
        small.client.flushall()
        status, output = sh(f"ristiklappi restore - --redis-url {small.url} {source}")
        copied = len(small.client.keys("*:log"))
        assert (status, 0 < copied < 2000) == (1, True)
        assert output.startswith(f"Games copied: {copied}, not reached: {2000 - copied}\n")
        assert "out of memory" in output


def test_a_pipe_that_breaks_off_is_a_failure_that_says_how_far_it_got(game, redis, sh):
    clone(game, redis, 300)
    sh("ristiklappi backup file")
    redis.client.flushall()
    status, output = sh("head -c -1000 file | ristiklappi restore -")
    copied = len(redis.client.keys("*:log"))
    assert (status, 0 < copied < 301) == (1, True)
    assert output.startswith(f"Games copied: {copied}, not reached: all after the damage\n")


def test_an_expired_copy_is_skipped_and_spares_the_game_that_has_gone_on(game, redis, api_with, sh):
    Game(game.api)
    for key in redis.client.keys(f"*{game.id[16:]}*"):
        redis.client.expire(key, 6)
    assert sh("ristiklappi backup file") == (0, "Games copied: 2\n")
    version = game.move()["game"]["version"]
    time.sleep(6)
    restored = sh("ristiklappi restore --overwrite file")
    assert restored == (0, "Games copied: 1, skipped as expired: 1\n")
    assert game.view()["version"] == version
