"""Neither the command nor the manual's recipe puts a backup in place of a better file."""

import shutil
import time

import pytest

from tests.support.backups import shell
from tests.support.client import Game
from tests.support.manual import block_with
from tests.support.processes import ROOT, RedisServer


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.fixture
def sh(redis, tmp_path):
    return lambda script: shell(script, tmp_path, REDIS_URL=redis.url)


def assert_kept_beside_a_new_one(file, sh, cause):
    before, others = file.read_bytes(), set(file.parent.iterdir())
    status, output = sh(f"ristiklappi backup {file.name}")
    [dated] = set(file.parent.iterdir()) - others
    assert (status, file.read_bytes()) == (1, before)
    assert cause in output
    assert f"The new backup is {dated}." in output
    assert dated.match(f"{file.stem}-20??????T??????Z*{file.suffix}")
    assert dated.stat().st_mode & 0o077 == 0
    assert "skipped as existing" in sh(f"ristiklappi restore {dated}")[1]


def test_a_backup_with_games_that_redis_has_lost_is_kept(api_with, redis, sh, tmp_path):
    api = api_with()
    for _ in range(50):
        Game(api)
    assert sh("ristiklappi backup games.backup") == (0, "Games copied: 50\n")
    redis.client.flushall()
    Game(api)
    assert_kept_beside_a_new_one(tmp_path / "games.backup", sh, "lost 50 of its games")
    assert sh("ristiklappi backup games.backup --overwrite") == (0, "Games copied: 1\n")
    assert sh("ristiklappi restore games.backup")[1] == "Games copied: 0, skipped as existing: 1\n"


def test_a_backup_with_moves_that_redis_has_lost_is_kept(api_with, sh, tmp_path):
    game = Game.dealt(api_with())
    sh("ristiklappi backup older")
    game.move()
    sh("ristiklappi backup newer && ristiklappi restore older --overwrite")
    assert_kept_beside_a_new_one(tmp_path / "newer", sh, "lost 1 of its games, or some of their")


def test_a_file_that_is_no_whole_backup_of_this_redis_is_kept(api_with, sh, tmp_path):
    Game(api_with())
    sh("ristiklappi backup whole; head -c -9 whole > short; echo Buy milk. > notes.txt")
    shutil.copy(ROOT / "tests/backup/format_1/games.backup", tmp_path / "old")
    for name, cause in {"short": "cut short", "notes.txt": "no backup", "old": "lost 2"}.items():
        assert_kept_beside_a_new_one(tmp_path / name, sh, cause)


def test_a_backup_whose_games_have_gone_on_or_ended_is_replaced(api_with, sh, tmp_path):
    api = api_with()
    played, deleted, _ = Game.dealt(api), Game(api), Game(api)
    expiring = Game(api_with(game_ttl_seconds=6))
    assert sh("touch file && ristiklappi backup file")[0] == 0
    played.move()
    deleted.delete()
    while expiring.get().is_success:
        time.sleep(0.2)
    assert sh("ristiklappi backup file") == (0, "Games copied: 2\n")
    assert [each.name for each in tmp_path.iterdir()] == ["file"]


def test_the_manuals_pipe_keeps_earlier_backups_and_keeps_them_private(
    api_with, redis, sh, tmp_path
):
    in_no_container = 'docker() { shift 2; "$@"; }\n'
    recipe = in_no_container + block_with("docs/redis.md", "ristiklappi backup -")
    Game(api_with())
    assert sh(recipe) == (0, "Games copied: 1\n")
    [file] = tmp_path.iterdir()
    assert "skipped as existing: 1" in sh(f"ristiklappi restore {file}")[1]
    before = file.read_bytes()
    redis.kill()
    assert sh(recipe)[0] != 0
    assert [each.read_bytes() for each in tmp_path.glob("*.backup")] == [before]
    assert all(each.stat().st_mode & 0o077 == 0 for each in tmp_path.iterdir())
