"""The previous release beside today's code, on one Redis, and programs written for it."""

import json
import sys
import time
from functools import partial
from itertools import cycle

import pytest

from service.engine import PACK
from service.jobs.packing import pack
from service.store import copies
from tests.support.apps import App
from tests.support.client import Game, new_key, ok, refusal, until
from tests.support.contract import only_known_fields
from tests.support.forking import ForkedServer
from tests.support.parts import parts_on
from tests.support.processes import run
from tests.support.receiver import as_back_end


@pytest.fixture(params=["old to new", "new to old"])
def first_and_second(request, old_api, api):
    return (old_api, api) if request.param == "old to new" else (api, old_api)


def assert_alike(one, other):
    """Alike in every field that the older of the two answers has."""
    old, new = sorted((one, other), key=lambda answer: len(json.dumps(answer)))
    assert only_known_fields(new, old) == old


@pytest.mark.parametrize("ruleset", ["ristikontra", "ristiklappi_six_card"])
def test_both_play_one_game_in_turn(api, old_api, ruleset):
    players, rules = {"east": {"kind": "bot"}}, {"target": 2}
    game = Game.dealt(api, ruleset=ruleset, players=players, rules=rules, auto_deal=True)
    for _, server in zip(range(3000), cycle((old_api, api))):
        if game.on(server).move()["game"]["winner"]:
            break
    assert game.view()["phase"] == "finished"
    for path in ("", "/events", "/awards", "/record", "/rounds/1", "/legal-moves"):
        assert_alike(ok(game.get(path, "south")), ok(game.on(old_api).get(path, "south")))


def test_pushes_cross(first_and_second):
    writing, reading = first_and_second
    game = Game.dealt(writing)
    with game.on(reading).stream("north") as events:
        until(events, 3)
        for _ in range(2):  # Twice, as the read that comes every 15 s could explain one.
            version, start = game.move()["game"]["version"], time.monotonic()
            assert until(events, version)[-1]["seq"] == version
            assert time.monotonic() - start < 6


def test_a_keyed_retry_of_each_kind_of_write_crosses(first_and_second):
    first, second = first_and_second

    def sent_to_both(send):
        key = new_key()
        answer, again = ok(send(first, key)), send(second, key)
        assert again.headers["Idempotent-Replayed"] == "true"
        assert_alike(answer, ok(again))
        return answer

    players = {"north": {"name": "Ö"}, "east": {"kind": "invite"}, "west": {"kind": "bot"}}
    options = {"ruleset": "ristikontra", "rules": {"payouts": {"lappi": 3}}, "turn_seconds": 600}
    game = Game(first, players=players, auto_deal=True, **options)
    invite = game.invites["east"]
    sent_to_both(lambda api, key: game.on(api).claim("east", invite, key, name="Itä"))
    sent_to_both(lambda api, key: game.on(api).deal(key=key, deck=PACK))
    sent_to_both(lambda api, key: game.on(api).play("north", "AS", key, expected_version=4))
    for kind in ("bot", "invite", "token"):
        sent_to_both(lambda api, key, kind=kind: game.on(api).hand_over("south", kind, key=key))
    for write in (Game.pause, Game.resume, partial(Game.replace_token, role="north")):
        sent_to_both(lambda api, key, write=write: write(game.on(api), key=key))
    sent_to_both(lambda api, key: game.on(api).end("time", key=key, after_round=True))
    sent_to_both(lambda api, key: game.on(api).resign("host", key, team="east_west"))
    sent_to_both(lambda api, key: game.on(api).rematch(key=key))


def test_it_shares_a_game_with_any_option_that_it_knows(api, old_api, redis):
    hard = {"north": {"kind": "bot", "level": "hard"}}
    options = [{"seed": "x"}, {"seats_may": []}, {"players": hard}, {"unaided": True}]
    options += [{"turn_seconds": 600, "bank_seconds": 600}, {"players": {"west": {"ref": "4"}}}]
    games = [Game(api, **each) for each in (*options, {"game_points": {"east_west": 1}})]
    ok(games[-1].resign())
    pack(parts_on(redis.url).games, games[-1].id)
    for game in games:
        assert_alike(ok(game.get("/events")), ok(game.on(old_api).get("/events")))


def test_a_ban_holds_in_a_rematch_that_it_made_and_a_delete_holds_for_it(api, old_api):
    game = Game(old_api)
    rematch = game.rematched()
    ok(game.on(api).hand_over("north", "bot"))
    assert refusal(rematch.get("", "north")) == (401, "unauthorized")
    rematch.on(api).delete()
    assert refusal(rematch.get()) == (404, "game_not_found")


@pytest.mark.timeout(900)
@pytest.mark.parametrize("example", ["play_a_game.py", "client.py"])
def test_its_example_clients_play_a_game_against_todays_server(release, server, example):
    assert "win the game" in run(sys.executable, release.source / "examples" / example, server.url)


def test_a_game_that_it_played_and_finished_has_a_whole_lineup(api, old_api):
    old = Game.dealt(old_api, rules={"stock_play": "never"})
    game = old.on(api)
    with game.stream() as events:
        old.move(4)
        game.move(4)
        old.tokens["north"] = ok(old.hand_over("north", "token"))["token"]
        old.tokens["east"] = ok(old.replace_token("east"))["token"]
        old.move(4)
        finish = until(events, ok(old.resign())["game"]["version"])[-1]
    assert (finish, game.view()["ending"]) == (game.log()[-1], "resigned")
    assert [row["moves"]["player"] for row in finish["lineup"]] == [2, 1, 3, 3, 3]
    assert [row["tokens_replaced"] for row in finish["lineup"]] == [0, 0, 1, 0, 0]


def test_a_pause_and_the_banks_cross(first_and_second):
    first, second = first_and_second
    game = Game.dealt(first, turn_seconds=1, bank_seconds=600)
    time.sleep(1.5)
    paused = ok(game.pause())["game"]
    assert_alike(paused, game.on(second).view("host"))
    ok(game.on(second).resume())
    assert 540 < game.move()["game"]["players"]["north"]["bank_seconds"] < 600


def test_a_ban_follows_the_person_through_games_that_it_has_written(api, old_api):
    first = Game(old_api, players={"west": {"kind": "bot"}})
    last = first.rematched()
    ok(first.hand_over("south", "token"))
    north = ok(last.replace_token("north"))["token"]
    east = ok(last.hand_over("east", "token"))["token"]
    ok(last.deal())
    given = {
        seat: ok(first.on(api).hand_over(seat, "token"))["token"]
        for seat in ("north", "east", "south", "west")
    }
    assert refusal(last.get("", north)) == (401, "unauthorized")
    for seat, token in (given | {"east": east}).items():
        assert last.view(token)["you"]["seat"] == seat


def test_an_apps_retry_with_its_other_key_finds_what_it_wrote(release, redis, own):
    app, key = App(), new_key()
    settings = {f"app_{app.name}_keys": f"{app.key},{app.key}-new"}
    old = own(as_back_end(own(release.server(redis, **settings)), app.key, holds_to_spec=False))
    new = own(as_back_end(own(ForkedServer(redis.url, **settings)), f"{app.key}-new"))
    created = [ok(api.post("/v1/games", headers={"Idempotency-Key": key})) for api in (old, new)]
    assert_alike(*created)
    game = Game.existing(old, created[0]["game"]["id"], {})
    assert_alike(*(ok(game.on(api).hand_over("north", "token", None, key)) for api in (old, new)))


def test_a_restored_game_waits_until_somebody_goes_on_with_it_on_either(api, old_api, redis):
    game, store = Game.dealt(api, turn_seconds=600), parts_on(redis.url).games.store
    copies.put_back(store, saved := copies.saved(store, game.id), instead_of=saved)
    for server in (api, old_api):
        ok(game.on(server).replace_token("spectator", key=new_key()))
        assert game.view("host")["waiting"]
    ok(game.on(old_api).play("north", "stock", expected_version=3))
    view = game.view("host")
    assert (view["waiting"], bool(view["restored_at"]), bool(view["round"]["deadline"])) == (
        False,
        True,
        True,
    )
