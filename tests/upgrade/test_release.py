"""The previous release beside today's code, on one Redis, and programs written for it."""

import json
import sys
import time
from itertools import cycle

import pytest

from service.engine import PACK
from service.jobs.packing import pack
from tests.support.apps import App
from tests.support.cases import CASES
from tests.support.client import Game, new_key, ok, refusal, until
from tests.support.contract import only_known_fields
from tests.support.forking import ForkedServer
from tests.support.parts import parts_on
from tests.support.processes import run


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
    sent_to_both(lambda api, key: game.on(api).resign("host", key, team="east_west"))
    sent_to_both(lambda api, key: game.on(api).rematch(key=key))


def test_it_shares_a_game_with_any_option_that_it_knows(api, old_api, redis):
    hard = {"north": {"kind": "bot", "level": "hard"}}
    options = [{"seed": "x"}, {"seats_may": []}, {"players": hard}, {"unaided": True}]
    games = [Game(api, **each) for each in (*options, {"game_points": {"east_west": 1}})]
    ok(games[-1].resign())
    pack(parts_on(redis.url).games, games[-1].id)
    for game in games:
        assert_alike(ok(game.get("/events")), ok(game.on(old_api).get("/events")))


def test_a_game_that_it_began_finishes_under_the_rules_that_it_began_with(api, old_api):
    case = CASES["dirty_majority_loses"]
    old = Game.dealt(old_api, case["deck"], first_dealer=case["dealer"], rules={"target": 1})
    game = old.on(api)
    for index, move in enumerate(case["moves"]):
        ok((old if index < 20 else game).play(game.view()["round"]["turn"], move))
    awards = ok(game.get("/awards"))
    assert (awards["winner"], awards["rounds"][0]["verdict"]) == ("east_west", "clean_minority")
    assert_alike(awards, ok(old.get("/awards")))
    assert ok(api.post("/v1/rulings/record", json=ok(old.get("/record")))) == awards


def test_a_rematch_still_names_its_game_after_the_previous_release_has_written_it(api, old_api):
    game = Game(api)
    rematch = game.rematched()
    with rematch.frames(views=True, after=1) as frames:
        next(frames)
        ok(rematch.on(old_api).deal())
        assert next(data for name, data in frames if name == "view")["rematch_of"] == game.id
    assert rematch.move()["game"]["rematch_of"] == game.id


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


def test_a_game_that_it_played_and_finished_has_an_ending_and_a_lineup(api, old_api):
    old = Game.dealt(old_api, rules={"stock_play": "never"})
    game = old.on(api)
    with game.stream() as events:
        old.move(4)
        game.move(4)
        old.tokens["north"] = ok(old.hand_over("north", "token"))["token"]
        old.move(4)
        finish = until(events, ok(old.resign())["game"]["version"])[-1]
    assert (finish, game.view()["ending"]) == (game.log()[-1], "resigned")
    assert [row["moves"]["player"] for row in finish["lineup"]] == [2, 1, 3, 3, 3]


def test_it_refuses_a_game_that_uses_anything_new_and_leaves_it_whole(api, old_api, redis, own):
    app = App()
    owned = Game(own(app.on(own(ForkedServer(redis.url, **app.settings)))))
    games = [owned, Game(api, turn_seconds=9, bank_seconds=9)]
    games.append(Game(api, players={"west": {"ref": "user 4"}}))
    for call in (
        lambda game: (game.pause(), game.resume()),
        lambda game: game.end("void"),
        lambda game: game.end("time", after_round=True),
        lambda game: game.replace_token("spectator"),
    ):
        games.append(Game.dealt(api))
        call(games[-1])
    for game in games:
        before = game.view("north")
        assert refusal(game.on(old_api).resign()) == (503, "newer_format")
        assert game.view("north") == before
