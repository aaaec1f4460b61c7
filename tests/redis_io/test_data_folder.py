"""The embedded Redis comes back from what machines do to its folder, or says what to do."""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from service.redis_io.embedded.data_folder import check
from service.redis_io.preflight import UnfitRedis
from service.settings.memory import usable_megabytes
from tests.support.client import Game, connect, refusal
from tests.support.forking import ForkedServer
from tests.support.processes import BIN, Server, clean_environment, eventually

NOBODY = 65534
SECRET = "a-name-to-forget"


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A stopped server's folder, and the game in it with its log."""
    folder = tmp_path_factory.mktemp("stored")
    with closing(ForkedServer(data_dir=folder)) as server, connect(server) as api:
        eventually(lambda: not list(folder.glob("*/appendonly.aof.1.*")))
        game = Game.dealt(api, metadata={"user": SECRET})
        game.move(3)
        return folder, game, game.log()


@pytest.fixture
def folder(stored, tmp_path):
    return shutil.copytree(stored[0], tmp_path / "data")


@pytest.fixture
def opened(stored, folder, own):
    def opened(kind=ForkedServer, **options):
        game = stored[1].on(own(connect(own(kind(data_dir=folder, **options)))))
        assert game.log() == stored[2]
        return game

    return opened


def the_file(folder, kind):
    [file] = folder.glob(f"appendonlydir/*{kind}*")
    return file


def refusal_of(folder, *command, **variables):
    """Runs a command that must fail in one line, and leave the games' files as they were."""
    files = {path: path.read_bytes() for path in folder.glob("appendonlydir/*")}
    command = [BIN / "ristiklappi", *(command or ("serve", "--port", "0")), "--data-dir", folder]
    options = {"capture_output": True, "text": True, "timeout": 60, "cwd": folder.parent}
    done = subprocess.run(command, env=clean_environment(**variables), **options)
    assert (done.returncode, done.stdout) == (1, "")
    assert {path: path.read_bytes() for path in folder.glob("appendonlydir/*")} == files
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    "tail", [bytes(12), bytes(100_000), b"*1\r\n$5\r\nMULTI\r\n*4\r\n$4\r\nHS" + bytes(12)], ids=len
)
def test_it_starts_after_a_power_cut_and_keeps_no_second_copy_of_the_games(folder, opened, tail):
    file = the_file(folder, "incr")
    file.write_bytes(file.read_bytes() + tail)
    opened().move()
    assert not list(folder.glob("*.aof*"))


@pytest.mark.parametrize("variable", ["LANG", "LC_ALL", "LC_COLLATE"])
def test_it_starts_under_a_locale_that_is_not_installed(opened, variable):
    game = opened(Server, popen={"env": clean_environment(**{variable: "xx_XX.UTF-8"})})
    game.move()


def test_a_folder_from_a_newer_redis_is_refused_with_the_step(folder):
    base = the_file(folder, "base")
    base.write_bytes(b"REDIS0079" + base.read_bytes()[9:])
    line = refusal_of(folder)
    assert "RDB format version 79" in line
    assert "put that one first on PATH" in line


def test_damage_in_the_middle_is_refused_with_the_step(folder):
    file = the_file(folder, "incr")
    file.write_bytes(b"junk" + file.read_bytes())
    line = refusal_of(folder)
    assert "Bad file format" in line
    assert "redis-check-aof --fix" in line


def test_data_files_without_their_manifest_are_refused(folder):
    assert "so Redis would start with no games" in refusal_of(folder / "appendonlydir")
    the_file(folder, "manifest").unlink()
    assert "so Redis would start with no games" in refusal_of(folder)


@pytest.mark.parametrize("command", [("serve", "--port", "0"), ("backup", "file")])
def test_an_old_redis_is_refused_before_it_touches_the_folder(folder, tmp_path, command):
    old = tmp_path / "redis-server"
    old.write_text("#!/bin/sh\necho 'Redis server v=6.2.14 sha=00000000:0'\n")
    old.chmod(0o755)
    assert f"{old} is too old" in refusal_of(folder, *command, PATH=str(tmp_path))


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can act as another user.")
def test_files_that_root_has_left_are_refused_with_the_step(stored):
    with tempfile.TemporaryDirectory() as name:
        folder = shutil.copytree(stored[0], Path(name), dirs_exist_ok=True)
        os.chown(folder, NOBODY, NOBODY)
        os.setresuid(NOBODY, NOBODY, 0)
        try:
            with pytest.raises(UnfitRedis, match=f"sudo chown -R {NOBODY} {folder}"):
                check(folder)
        finally:
            os.setresuid(0, 0, 0)


def test_only_the_owner_can_read_the_games(folder, opened):
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)
    opened().move()
    paths = [folder, *(path for path in folder.rglob("*") if not path.is_symlink())]
    eventually(lambda: not any(path.stat().st_mode & 0o077 for path in paths if path.exists()))


def test_a_folder_with_other_files_keeps_its_own_mode(folder, opened):
    (folder / "notes.txt").write_text("")
    folder.chmod(0o755)
    opened()
    assert [path.stat().st_mode & 0o777 for path in (folder, folder / "appendonlydir")] == [
        0o755,
        0o700,
    ]


def test_a_deleted_game_leaves_the_disk_though_little_is_written(folder, opened):
    def is_on_the_disk():
        return any(SECRET.encode() in file.read_bytes() for file in folder.glob("appendonlydir/*"))

    soon = {
        "service.jobs.compaction.CHECK_SECONDS": 0.2,
        "service.jobs.compaction.PERIOD_SECONDS": 2,
    }
    assert is_on_the_disk()
    first = opened(constants=soon)
    for game in (Game(first.api, metadata={"user": SECRET}), first):
        game.delete()
        assert refusal(game.get()) == (404, "game_not_found")
    eventually(lambda: not is_on_the_disk(), ignoring=(FileNotFoundError,))


@pytest.mark.parametrize(
    ("membership", "file"),
    [
        ("0::/", "memory.max"),
        ("0::/system.slice/referee.service", "system.slice/memory.max"),
        ("4:memory:/docker/1f3a\n3:cpu,cpuacct:/", "memory/memory.limit_in_bytes"),
    ],
)
def test_its_memory_is_measured_within_a_containers_limit(tmp_path, membership, file):
    assert usable_megabytes(tmp_path) > 120
    limit = f"sys/fs/cgroup/{file}"
    files = {"sys/fs/cgroup/memory.max": "max", "proc/self/cgroup": membership, limit: 120 * 2**20}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert usable_megabytes(tmp_path) == 120
