"""The manual's backup and restore, on every set-up."""

import os
import subprocess

import pytest

from tests.support.backups import as_if_never_restored
from tests.support.client import Game, connect, new_key, ok, refusal, until
from tests.support.manual import block_with
from tests.support.processes import BIN, RedisServer, Server, clean_environment
from tests.support.set_ups import SET_UPS, password


@pytest.fixture
def command(tmp_path):
    def run(name, url, *flags):
        environment = clean_environment(REDIS_URL=url, PATH=f"{BIN}:{os.environ['PATH']}")
        script = block_with("docs/redis.md", f"ristiklappi {name} games.backup")
        script = " ".join([script.strip(), *flags])
        options = {"cwd": tmp_path, "env": environment, "capture_output": True, "text": True}
        done = subprocess.run(script, shell=True, timeout=60, **options)
        # The manual's Redis user is warned that it may not read the settings.
        errors = (line for line in done.stderr.splitlines(True) if "Could not check" not in line)
        return done.stdout + "".join(errors)

    return run


@pytest.mark.parametrize("set_up", SET_UPS)
def test_games_are_backed_up_restored_and_played_on(set_up, command, own, tmp_path):
    url = set_up(own)
    api = own(connect(own(Server(url, data_dir=tmp_path / "ristiklappi-data"))))
    games, key = [Game.dealt(api) for _ in range(12)], new_key()
    games[0].finish_round()
    ok(games[0].deal(key=key))
    before = [(game.log("north"), game.view()) for game in games]
    assert command("backup", url) == "Games copied: 12\n"

    for game in games[1:]:
        assert game.ask("DELETE", "", "host").status_code == 204
    version = games[0].finish_round()["game"]["version"]
    skipped = "Games copied: 0, skipped as existing: 1, skipped as deleted: 11\n"
    assert command("restore", url) == skipped
    assert (games[0].view()["version"], games[1].get().status_code) == (version, 404)
    assert command("restore", url, "--overwrite") == "Games copied: 12\n"
    after = [(game.log("north"), game.view()) for game in games]
    assert as_if_never_restored(after) == as_if_never_restored(before)
    assert games[0].deal(key=key).headers["Idempotent-Replayed"] == "true"
    for game in games:
        with game.stream(after=game.view()["version"]) as events:
            game.move()
            assert next(events)["type"] == "card_played"


def test_a_backup_goes_into_a_new_data_folder_with_no_server_running(command, own, tmp_path):
    url = password(own)
    game = Game.dealt(own(connect(own(Server(url)))))
    command("backup", url)
    assert command("restore", "") == "Games copied: 1\n"
    game.on(own(connect(own(Server(data_dir=tmp_path / "ristiklappi-data"))))).finish_round()


def test_a_damaged_backup_changes_nothing_and_a_failed_one_spares_the_last(command, own, tmp_path):
    redis, file = own(RedisServer()), tmp_path / "games.backup"
    assert "No such file" in command("restore", redis.url)
    assert "no data folder" in command("backup", "")
    game = Game.dealt(own(connect(own(Server(redis.url)))))
    command("backup", redis.url)
    assert file.stat().st_mode & 0o077 == 0
    cut_short, version = file.read_bytes()[:-4], game.move()["game"]["version"]
    file.write_bytes(cut_short)
    assert "it is damaged" in command("restore", redis.url)
    assert game.view()["version"] == version
    redis.kill()
    assert "Redis cannot be reached" in command("backup", redis.url)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (cut_short, [file])


def test_a_stream_closes_when_a_restore_gives_its_game_another_past(command, own, tmp_path):
    url, file = password(own), tmp_path / "games.backup"
    game = Game.dealt(own(connect(own(Server(url)))))

    def back_up():
        command("backup", url)
        return file.read_bytes(), game.log()

    # The first of these pasts is shorter than the stream's, and the second is just as long.
    before_a_move = back_up()
    version = game.move()["game"]["version"]
    after_a_move = back_up()
    for backup, log in (before_a_move, after_a_move):
        with game.stream() as events:
            until(events, version)
            file.write_bytes(backup)
            command("restore", url, "--overwrite")
            assert list(events) == []
        assert game.log() == log
        game.move()
    assert refusal(game.get("/events", after=99)) == (409, "stale_version")
