"""An app's list, a pause and a bank, on every set-up and through an outage and a restore."""

import json
import time
from datetime import datetime

import pytest

from tests.support.apps import App, listed
from tests.support.backups import as_if_never_restored, shell
from tests.support.client import Game, ok
from tests.support.processes import RedisServer, Server, eventually
from tests.support.set_ups import SET_UPS


@pytest.mark.parametrize("set_up", SET_UPS)
def test_the_list_and_the_operators_commands_work_and_come_back_with_a_restore(
    set_up, own, tmp_path
):
    app, url = App(), set_up(own)
    server = own(Server(url, data_dir=tmp_path / "data", **app.settings))
    api = own(app.on(server))

    def operator(arguments):
        variables = {"REDIS_URL": url, "RISTIKLAPPI_DATA_DIR": str(tmp_path / "data")}
        status, output = shell(f"ristiklappi {arguments} 2> errors", tmp_path, **variables)
        assert status == 0, (tmp_path / "errors").read_text()
        return output

    games = [Game.dealt(api) for _ in range(8)]
    games.append(games[0].rematched())
    before = listed(api, limit=4)
    assert set(before) == {game.id for game in games}
    assert [game["id"] for game in json.loads(operator("games list --json"))] == list(before)
    assert "north to play" in operator(f"games show {games[1].id}")
    operator("backup games.backup")
    operator(f"games delete {games[1].id}")
    assert set(before) - set(listed(api)) == {games[1].id}
    operator("restore games.backup --overwrite")
    assert as_if_never_restored(listed(api, limit=4)) == as_if_never_restored(before)


def seconds_left(event):
    deadline, at = (datetime.fromisoformat(event[name]) for name in ("deadline", "at"))
    return (deadline - at).total_seconds()


@pytest.mark.parametrize("trouble", ["outage", "restore"])
def test_neither_a_bank_nor_a_pause_nor_a_last_round_loses_anything(
    trouble, receiver, own, tmp_path
):
    app, redis = App(receiver.url), own(RedisServer())
    server = own(Server(redis.url, outage_seconds=2, **app.settings))
    api, options = own(app.on(server)), {"turn_seconds": 1, "notify": ["game_finished"]}
    thinking, paused = (Game.dealt(api, bank_seconds=60, **options) for _ in "ab")
    ok(paused.end("time", after_round=True))
    ok(paused.pause())
    before = listed(api)

    server.kill()
    if trouble == "restore":
        assert shell("ristiklappi backup games.backup", tmp_path, REDIS_URL=redis.url)[0] == 0
        redis.client.flushall()
    time.sleep(20)
    if trouble == "restore":
        assert shell("ristiklappi restore games.backup", tmp_path, REDIS_URL=redis.url)[0] == 0
    server.start()

    assert list(listed(api)) == list(before)
    assert thinking.move()["game"]["players"]["north"]["bank_seconds"] > 48
    assert paused.view()["paused"]
    assert 55 < seconds_left(ok(paused.resume())["events"][-1]) <= 61
    assert paused.finish_round()["game"]["ending"] == "time"
    assert eventually(lambda: receiver.events(paused))[0]["ending"] == "time"
