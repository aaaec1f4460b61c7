"""The host replaces a token that has been lost or has leaked."""

import pytest

from service.jobs.packing import pack
from tests.support.client import THREE_BOTS, Game, new_key, ok, refusal, until
from tests.support.parts import parts_on

UNAUTHORIZED = (401, "unauthorized")


@pytest.mark.parametrize("role", ["north", "host", "spectator"])
def test_the_old_token_and_its_stream_stop_here_and_in_every_later_rematch(api, other_api, role):
    game = Game(api, players={"north": {"name": "Same", "ref": "same"}})
    deleted = game.rematched()
    last = deleted.rematched()
    deleted.delete()
    before = last.view(role)
    with last.on(other_api).stream(role) as events:
        until(events, before["version"])
        token = ok(game.replace_token(role))["token"]
        assert list(events) == []
    for each in (game, last):
        assert refusal(each.get("", role)) == UNAUTHORIZED
        view = each.view(token)
        assert all(view[name] == before[name] for name in ("players", "you", "metadata"))


def test_everybody_is_told_of_a_seats_new_token_and_of_no_other(api):
    game = Game.dealt(api, turn_seconds=600)
    before = game.view("north")
    assert ok(game.replace_token("spectator"))["events"] == []
    answer = ok(game.replace_token("north"))
    told = game.log("east")[-1]
    assert (told["type"], told["seat"], told["by"]) == ("seat_changed", "north", "host")
    assert (told["token_replaced"], answer["game"]["you"]) == (True, None)
    assert game.view(answer["token"])["round"] == before["round"]
    ok(game.play(answer["token"], "stock", expected_version=before["version"]))


def test_a_bot_gets_no_token(api):
    game = Game(api, players=THREE_BOTS)
    ok(game.hand_over("south", "bot"))
    for seat in ("north", "south"):
        assert refusal(game.replace_token(seat)) == (409, "seat_has_no_token")


def test_an_unclaimed_seat_gets_a_new_invite_and_keeps_its_name_and_ref(api):
    game, key = Game(api, players={"west": {"kind": "invite", "name": "W", "ref": "w"}}), new_key()
    answer = ok(game.replace_token("west", key=key))
    assert answer["token"] is None
    assert refusal(game.claim("west")) == UNAUTHORIZED
    token = ok(game.claim("west", answer["invite"]))["token"]
    west = game.view("host")["players"]["west"]
    assert (west["name"], west["ref"], game.view(token)["you"]["seat"]) == ("W", "w", "west")
    again = ok(game.replace_token("west", key=key))
    assert (again["token"], again["invite"]) == (None, answer["invite"])
    assert ok(game.replace_token("west"))["invite"] is None


def test_the_lineup_shows_who_never_came_and_whose_token_the_host_has_had(api):
    invites = {seat: {"kind": "invite", "ref": seat} for seat in ("east", "west")}
    game = Game(api, players=invites)
    ok(game.claim("east", ok(game.replace_token("east"))["invite"]))
    for _ in range(2):
        ok(game.replace_token("north"))
    ok(game.hand_over("north", "token"))
    [finish] = ok(game.end("no_show"))["events"]
    ok(game.replace_token("south"))
    assert game.log("host")[finish["seq"] - 1] == finish
    assert [(row["ref"], row["claimed"], row["tokens_replaced"]) for row in finish["lineup"]] == [
        (None, True, 2),
        (None, True, 0),
        ("east", True, 1),
        (None, True, 0),
        ("west", False, 0),
    ]


def test_a_used_invite_cannot_replay_its_way_back_to_the_seat(api):
    game, key = Game(api, players={"west": {"kind": "invite"}}), new_key()
    ok(game.claim("west", key=key))
    rematch = game.rematched()
    ok(game.replace_token("west"))
    assert refusal(game.claim("west", key=key)) == (401, "invite_used")
    assert refusal(rematch.get("", game.invites["west"])) == (401, "invite_used")


def test_a_replaced_host_token_can_replay_that_request_and_nothing_else(api, redis):
    game, earlier, key = Game(api), new_key(), new_key()
    ok(game.hand_over("north", "token", key=earlier))
    ok(game.end("void"))
    token = ok(game.replace_token("host", key=key))["token"]
    pack(parts_on(redis.url).games, game.id)
    assert ok(game.replace_token("host", key=key))["token"] == token
    for refused in (
        game.hand_over("north", "token", key=earlier),
        game.replace_token("north", key=key),
        game.replace_token("host", key=new_key()),
        game.replace_token("host"),
        game.delete(),
    ):
        assert refusal(refused) == UNAUTHORIZED
    ok(game.replace_token("host", token))
    assert refusal(game.replace_token("host", key=key)) == UNAUTHORIZED


def test_a_host_token_that_was_replaced_in_a_rematch_cannot_reach_it_from_the_game_before(api):
    game = Game(api)
    rematch = game.rematched()
    ok(rematch.deal())
    ok(rematch.replace_token("host"))
    for stolen in (game.replace_token("north"), game.hand_over("east", "token")):
        assert refusal(rematch.get("", ok(stolen)["token"])) == UNAUTHORIZED
    assert rematch.view("north")["you"]["hand"]


@pytest.mark.parametrize("role", ["host", "spectator"])
def test_a_creates_key_hands_out_no_token_once_one_has_been_replaced(api, role):
    headers = {"Idempotency-Key": new_key()}
    created = ok(api.post("/v1/games", headers=headers))
    ok(Game.existing(api, created["game"]["id"], created["tokens"]).replace_token(role))
    assert refusal(api.post("/v1/games", headers=headers)) == (409, "idempotency_key_reused")
