from datetime import UTC, datetime, timedelta

import pytest

from tests.support.client import SEATS, THREE_BOTS, Game, ok, refusal, stored_of, types


def test_a_game_needs_no_options_and_no_body(api):
    response = api.post("/v1/games")
    game = response.json()["game"]
    assert response.status_code == 201
    assert response.headers["Location"] == f"/v1/games/{game['id']}"
    assert set(response.json()["tokens"]) == {"host", "spectator", *SEATS}
    assert (game["phase"], game["round"], game["you"]) == ("awaiting_deal", None, None)
    assert (game["ruleset"], game["version"]) == ("ristiklappi", 1)
    life = datetime.fromisoformat(game["expires_at"]) - datetime.now(UTC)
    assert abs(life - timedelta(days=30)) < timedelta(minutes=5)


def test_each_kind_of_player_gets_its_own_credential(api):
    game = Game(api, players={"north": {"kind": "invite"}, "east": {"kind": "bot", "name": "Ö"}})
    assert (set(game.tokens), set(game.invites)) == (
        {"host", "spectator", "south", "west"},
        {"north"},
    )
    players = game.view()["players"]
    assert players["north"] == {
        "name": None,
        "kind": "invite",
        "claimed": False,
        "away": False,
        "ref": None,
        "bank_seconds": None,
        "level": None,
    }
    assert players["east"] == {
        "name": "Ö",
        "kind": "bot",
        "claimed": True,
        "away": False,
        "ref": None,
        "bank_seconds": None,
        "level": "normal",
    }


def test_a_game_stores_its_resolved_options(api):
    overrides = {"target": 3, "payouts": {"lappi": 4}}
    rules = Game(api, ruleset="ristikontra", rules=overrides).view()["rules"]
    assert (rules["target"], rules["refill_to"], rules["cleaning"]) == (3, 6, False)
    assert (rules["payouts"]["lappi"], rules["payouts"]["piss_game"]) == (4, 1)


def test_null_means_left_out(api):
    nulls = {"ruleset": None, "rules": {"target": None}, "players": {"east": None}}
    view = Game(api, auto_deal=None, **nulls).view()
    assert (view["rules"]["target"], view["auto_deal"]) == (7, False)


def test_the_first_dealer_is_random_unless_named(api):
    assert {ok(api.post("/v1/games"))["game"]["next_dealer"] for _ in range(80)} == set(SEATS)


@pytest.mark.parametrize("name", ["<b>\"'\\</b>", "a  b", "🂡" * 64, "{tag} %s"])
def test_a_name_comes_back_as_it_was_given(api, other_api, name):
    game = Game(api, players={"west": {"name": name}})
    assert game.on(other_api).view()["players"]["west"]["name"] == name


def test_a_game_is_played_to_seven_points(api):
    game = Game(api, players=THREE_BOTS)
    view = game.finish()
    assert view["game_points"][view["winner"]] == 7
    assert (view["next_dealer"], view["round"]["turn"]) == (None, None)
    assert refusal(game.deal()) == (409, "game_finished")
    assert refusal(game.play("south", "stock")) == (409, "game_finished")
    awards = ok(game.get("/awards"))
    assert (awards["finished"], len(awards["rounds"])) == (True, view["round"]["number"])
    assert types(game.log())[-2:] == ["round_finished", "game_finished"]


def test_a_deleted_game_leaves_only_its_tombstone_until_it_would_have_expired(api, redis):
    game = Game.dealt(api)
    game.finish_round()
    [key] = redis.client.keys(f"*{game.id[16:]}")
    expires_at = redis.client.pexpiretime(key)
    deleted = game.delete()
    assert (deleted.status_code, deleted.headers.get("Content-Type")) == (204, None)
    assert refusal(game.get()) == (404, "game_not_found")
    assert refusal(game.play("north", "stock")) == (404, "game_not_found")
    assert stored_of(game, redis) == ["tombstone"]
    assert redis.client.pexpiretime(key) == expires_at


def test_a_resignation_gives_the_game_to_the_other_team(api):
    game = Game.dealt(api)
    points = game.finish_round()["game"]["game_points"]
    ok(game.deal())
    game.move(5)
    outcome = ok(game.resign("east"))
    view = outcome["game"]
    assert types(outcome["events"]) == ["game_finished"]
    assert (view["winner"], view["resigned_by"]) == ("north_south", "east_west")
    assert view["game_points"] == points
    assert (view["round"]["turn"], view["round"]["result"]) == (None, None)
    assert len(ok(game.get("/awards"))["rounds"]) == len(ok(game.get("/record"))["rounds"]) == 1
    assert len(ok(game.get("/rounds/2"))["deck"]) == 52
    assert refusal(game.resign("north")) == (409, "game_finished")


def test_the_host_must_name_the_team_and_a_seat_may_name_only_its_own(api):
    game = Game(api)
    assert game.resign("host").json()["errors"][0]["pointer"] == "#/team"
    assert refusal(game.resign("south", team="east_west")) == (403, "forbidden")
    assert ok(game.resign("host", team="north_south"))["game"]["winner"] == "east_west"


def test_a_rematch_needs_a_finished_game(api):
    assert refusal(Game(api).rematch()) == (409, "game_not_finished")


def test_a_rematch_keeps_players_options_and_tokens_and_passes_the_deal(api):
    game = Game.dealt(api, players=THREE_BOTS, rules={"target": 2}, auto_deal=True)
    old = ok(game.resign())["game"]
    outcome = ok(game.rematch("south"))
    assert types(outcome["events"]) == ["rematch_created"]
    rematch = Game.existing(api, outcome["game"]["rematch_id"], game.tokens)
    new = rematch.view("south")
    assert all(new[name] == old[name] for name in ("players", "rules", "auto_deal"))
    assert (new["phase"], new["next_dealer"], new["version"]) == ("awaiting_deal", "north", 1)
    assert rematch.finish()["winner"]


def test_a_rematch_is_the_same_however_often_it_is_asked_for(api):
    game = Game(api)
    ok(game.resign())
    first, second = ok(game.rematch("north")), ok(game.rematch("east"))
    assert (second["game"]["rematch_id"], second["events"]) == (first["game"]["rematch_id"], [])


def test_a_rematch_outlives_its_deleted_parent(api):
    game = Game(api)
    ok(game.resign())
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    game.ask("DELETE", "", "host")
    assert rematch.view()["phase"] == "awaiting_deal"
