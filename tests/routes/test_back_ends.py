"""What a host can ask of a game, beside the webhook."""

import time
from datetime import datetime
from functools import partial

import pytest

from tests.support.client import SEATS, THREE_BOTS, Game, at_once, new_key, ok, refusal
from tests.support.processes import eventually


def rematch_of(game):
    return Game.existing(game.api, ok(game.rematch())["game"]["rematch_id"], game.tokens)


def test_only_the_host_sees_metadata_and_a_rematch_inherits_the_options(api):
    metadata = {f"{n:<40}": "<ä>".ljust(500) for n in range(20)}
    game = Game(api, metadata=metadata, seats_may=["resign"], turn_seconds=60, away_after=3)
    ok(game.resign())
    for each in (game, rematch_of(game)):
        assert each.view("host")["metadata"] == metadata
        for who in ("north", "spectator"):
            view = each.view(who)
            assert (view["metadata"], view["seats_may"], view["away_after"]) == (
                None,
                ["resign"],
                3,
            )
            assert "<ä>" not in str(each.log(who))


@pytest.mark.parametrize(
    ("body", "pointer", "code"),
    [
        ({"metadata": dict.fromkeys(map(str, range(21)), "")}, "#/metadata", "out_of_range"),
        ({"metadata": {"k" * 41: ""}}, "#/metadata/" + "k" * 41, "out_of_range"),
        ({"metadata": {"a": "v" * 501}}, "#/metadata/a", "out_of_range"),
        ({"metadata": {"a": 1}}, "#/metadata/a", "wrong_type"),
        ({"metadata": {"a": None}}, "#/metadata/a", "wrong_type"),
        ({"metadata": ["a"]}, "#/metadata", "wrong_type"),
        ({"notify": ["your_turn"]}, "#/notify/0", "unknown_value"),
        ({"seats_may": ["play"]}, "#/seats_may/0", "unknown_value"),
        ({"away_after": 2}, "#/turn_seconds", "required"),
        ({"away_after": 11, "turn_seconds": 5}, "#/away_after", "out_of_range"),
    ],
)
def test_a_bad_option_is_pointed_at(api, body, pointer, code):
    [fault] = api.post("/v1/games", json=body).json()["errors"]
    assert (fault["pointer"], fault["code"]) == (pointer, code)


def test_options_at_their_defaults_make_the_same_request_and_a_game_of_format_1(api, redis):
    headers = {"Idempotency-Key": new_key()}
    spelt_out = {"metadata": {}, "notify": [], "seats_may": ["rematch", "deal", "resign"]}
    view = ok(api.post("/v1/games", json=spelt_out, headers=headers))["game"]
    assert api.post("/v1/games", headers=headers).headers["Idempotent-Replayed"] == "true"
    assert (view["metadata"], view["seats_may"]) == ({}, ["deal", "resign", "rematch"])


def test_what_is_withheld_from_seats_is_left_to_the_host(api):
    game = Game(api, seats_may=[])
    assert refusal(game.deal("north")) == refusal(game.resign("north")) == (403, "forbidden")
    ok(game.deal())
    game.move()
    ok(game.resign("host", team="east_west"))
    assert refusal(game.rematch("north")) == (403, "forbidden")
    assert refusal(rematch_of(game).deal("north")) == (403, "forbidden")


def test_a_handover_after_the_finish_keeps_a_player_out_of_the_rematch(api):
    game = Game(api)
    ok(game.resign())
    assert refusal(game.hand_over("north", "bot", "north")) == (409, "game_finished")
    token = ok(game.hand_over("north", "token"))["token"]
    assert refusal(game.rematch("north")) == (401, "unauthorized")
    rematch = rematch_of(game)
    assert refusal(rematch.get("", "north")) == (401, "unauthorized")
    assert rematch.view(token)["you"]["seat"] == "north"


def test_a_rematch_that_was_deleted_is_gone(api):
    game = Game(api)
    ok(game.resign())
    rematch_of(game).ask("DELETE", "", "host")
    assert refusal(game.rematch("south")) == (409, "rematch_gone")


def test_a_seat_goes_away_the_others_play_on_and_it_returns_with_its_token(api):
    game = Game.dealt(api, turn_seconds=3, away_after=1)
    eventually(lambda: game.view()["players"]["north"]["away"])
    game.move(12)
    [returned] = ok(game.come_back("north"))["events"]
    assert (returned["by"], returned["player"]["away"]) == ("player", False)
    assert ok(game.come_back("north"))["events"] == []
    game.finish_round()
    movers = [each["by"] for each in game.log() if "card" in each and each["seat"] == "north"]
    assert list(dict.fromkeys(movers)) == ["clock", "bot", "player"]
    assert movers.count("clock") == 1


def test_returns_that_race_the_clock_have_one_history(api, other_api):
    game, told = Game.dealt(api, turn_seconds=1, away_after=1), []

    def keep_returning(game, seat):
        for _ in range(40):
            told.extend((seat, event) for event in ok(game.come_back(seat))["events"])
            time.sleep(0.07)

    at_once([partial(keep_returning, game.on(a), seat) for a in (api, other_api) for seat in SEATS])
    logs = {seat: game.log(seat) for seat in SEATS}
    assert told
    assert all(logs[seat][event["seq"] - 1] == event for seat, event in told)
    for seat in SEATS:
        changes = [e["player"]["away"] for e in logs[seat] if "player" in e and e["seat"] == seat]
        assert changes == [index % 2 == 0 for index in range(len(changes))]


@pytest.mark.slow
def test_a_game_lives_while_its_clock_runs_and_for_its_time_to_live_after(api_with):
    api = api_with(game_ttl_seconds=3)
    watched, unwatched = (
        Game.dealt(api, players=THREE_BOTS, turn_seconds=2, away_after=2) for _ in "ab"
    )
    time.sleep(4.2)
    view, last = watched.view(), watched.log()[-1]
    life = datetime.fromisoformat(view["expires_at"]) - datetime.fromisoformat(last["at"])
    assert (view["phase"], life.total_seconds()) == ("awaiting_deal", 3)
    eventually(lambda: watched.get().status_code == 404)
    eventually(lambda: refusal(unwatched.deal(expected_version=1)) == (404, "game_not_found"))
