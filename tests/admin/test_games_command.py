"""`ristiklappi games`, as an operator runs it."""

import json
import re
import subprocess
from contextlib import closing
from tempfile import TemporaryFile

import pytest

from tests.support.apps import App, listed
from tests.support.backups import clone, peak_megabytes, shell
from tests.support.client import THREE_BOTS, Game, connect, ok, refusal
from tests.support.forking import ForkedServer
from tests.support.processes import BIN, ROOT, RedisServer, eventually
from tests.support.stored import put_back

pytestmark = pytest.mark.slow  # Each command starts a Python of its own.


@pytest.fixture
def redis():
    with closing(RedisServer()) as redis:
        yield redis


@pytest.fixture
def club(receiver):
    return App(receiver.url)


@pytest.fixture
def api(redis, club, own):
    return own(club.on(own(ForkedServer(redis.url, anonymous_games="true", **club.settings))))


@pytest.fixture
def games(redis, tmp_path):
    def run(arguments, status=0):
        ended, output = shell(f"ristiklappi games {arguments}", tmp_path, REDIS_URL=redis.url)
        assert ended == status, output
        return json.loads(output) if "--json" in arguments else output

    return run


def test_the_list_says_what_each_game_waits_for(api, club, games, own):
    assert (games("list"), games("list --json")) == ("No games.\n", [])
    paused, over, late = Game.dealt(api), Game(api), Game.dealt(api, turn_seconds=1)
    ok(paused.pause())
    ok(over.end("void"))
    waits = {
        paused: "the host to resume",
        over: "nothing",
        late: "a request that runs the clock, as north ran out at 20",
        Game(api): "a deal",
        Game(api, players={"east": {"kind": "invite"}}): "a claim of east",
        Game.dealt(api, turn_seconds=600): "north to play, until 20",
        Game.dealt(own(connect(api.server)), players=THREE_BOTS): "south to play, with no clock",
    }
    eventually(lambda: "ran out" in games(f"show {late.id}"))
    for line, (game, wait) in zip(games("list").splitlines(), reversed(waits.items()), strict=True):
        assert line.startswith(game.id)
        assert f"waits for {wait}" in line
    assert len(games(f"list --json --app {club.name.upper()}")) == len(waits) - 1
    assert [each["id"] for each in games("list --json --phase finished")] == [over.id]
    assert games(f"show {late.id} --json")["version"] == 3  # Looking has made no move.


def test_show_tells_of_a_failing_webhook_but_has_no_card_and_no_raw_text(api, games, receiver):
    receiver.status_for, nasty = lambda message: 500, "a\x1b[2J\x9b\n\u202eb"
    players = {"north": {"name": nasty, "ref": nasty}}
    game = Game.dealt(api, players=players, metadata={nasty: nasty}, notify=["round_dealt"])
    report = eventually(lambda: (each := games(f"show {game.id} --json"))["failed_tries"] and each)
    assert (report["undelivered"], report["metadata"]) == (True, {nasty: nasty})
    text = games(f"show ' {game.id.upper()}'")
    assert "waiting for the webhook, after" in text
    for output in (text, games(f"show {game.id} --js")):
        assert all(line.isprintable() for line in output.split("\n"))
        assert not re.search(r"\b[A2-9TJQK][SHDC]\b|rk_", output)


def test_a_game_of_no_app_has_its_finish_though_more_has_happened_since(api, games, own):
    game = Game.dealt(own(connect(api.server)))
    game.move(3)
    finish = ok(game.resign())["events"][-1]
    ok(game.rematch())
    ok(game.hand_over("north", "token"))
    report = games(f"show {game.id} --json")
    assert report["app"] is None
    assert (report["finished_at"], report["lineup"]) == (finish["at"], finish["lineup"])


@pytest.mark.parametrize("name", ["finished", "resigned", "packed"])
def test_a_game_that_finished_before_lineups_were_stored_has_one(api, redis, games, name):
    [path] = (ROOT / "tests" / "referee").glob(f"format_*/{name}.json")
    put_back(stored := json.loads(path.read_text()), redis)
    game = Game.existing(api, stored["id"], stored["tokens"])
    [lineup] = [event["lineup"] for event in game.log() if event["type"] == "game_finished"]
    assert len(lineup) >= 4
    assert games(f"show {game.id} --json")["lineup"] == lineup
    assert [each["lineup"] for each in games("list --json")] == [lineup]


def test_a_delete_closes_streams_and_takes_the_game_off_its_apps_list(api, games):
    game = Game(api)
    with game.stream() as events:
        next(events)
        assert games(f"delete {game.id} --json") == {"deleted": game.id}
        assert list(events) == []
    assert (refusal(game.get()), listed(api)) == ((404, "game_not_found"), {})
    for arguments in (f"show {game.id}", f"delete {game.id}"):
        assert games(arguments, status=1).startswith("ristiklappi: No game has this id.")


def test_a_game_is_found_from_a_link_but_not_from_a_pattern_or_a_part_of_its_id(api, games):
    game, other = Game(api), Game(api)
    table = f"https://cards.example/#game={game.id}&token={game.tokens['north']}"
    for link in (table, f"/v1/games/{game.id}/events?after=3", f'"{game.id}",'):
        assert games(f"show '{link}' --json")["id"] == game.id
    for text in ("*", game.id[:-1], f"{game.id}0", f"{game.id} {other.id}"):
        assert "give one game's id" in games(f"delete '{text}'", status=2)
    assert len(listed(api)) == 2


def test_a_reader_that_hangs_up_is_no_failure(api, games):
    Game(api)
    assert games("list | true") == ""


@pytest.mark.parametrize("encoding", ["iso-8859-15", "ascii"])
def test_a_name_that_the_terminal_cannot_show_is_escaped(api, redis, tmp_path, encoding):
    game = Game(api, players={"north": {"name": "Aino 🃏"}})
    script = f"ristiklappi games show {game.id}"
    status, output = shell(script, tmp_path, REDIS_URL=redis.url, PYTHONIOENCODING=encoding)
    assert (status, "name 'Aino \\U0001f0cf'" in output) == (0, True)


def test_a_long_list_is_not_held_in_memory(api, redis):
    game = Game.dealt(api, metadata={f"key {n}": "x" * 200 for n in range(10)})

    def megabytes_for(count):
        clone(game, redis, count - 1)
        command = [BIN / "ristiklappi", "games", "list", "--json", "--redis-url", redis.url]
        with TemporaryFile() as output:
            [peak] = peak_megabytes([subprocess.Popen(command, stdout=output)])
            output.seek(0)
            assert len({each["id"] for each in json.load(output)}) == count
        return peak

    fewer, more = megabytes_for(2000), megabytes_for(4000)  # A cache fills up by the first.
    assert more - fewer < 15
