"""A game and its rematches: bans that hold in all of them, and which game each one follows."""

from functools import partial

import pytest

from service.sitting.revoking import MAX_SEAT_CHANGES
from tests.support.client import Game, at_once, new_key, ok, refusal, types

BANNED = (401, "unauthorized")


def series(api, length, **options):
    games = [Game(api, **options)]
    while len(games) < length:
        games.append(games[-1].rematched())
    return games


@pytest.mark.parametrize("kind", ["token", "invite", "bot"])
def test_a_handover_holds_in_every_later_rematch(api, kind):
    earlier, *games = series(api, 4)
    ok(games[-1].deal())
    given = ok(games[0].hand_over("north", kind, name="Substitute"))
    for game in games:
        assert refusal(game.deal("north")) == refusal(game.resign("north")) == BANNED
        player = game.view(given["token"] or given["invite"] or "host")["players"]["north"]
        assert (player["kind"], player["name"]) == (kind, "Substitute")
        assert [each["by"] for each in game.log() if each["type"] == "seat_changed"] == ["host"]
    assert games[-1].view()["phase"] == "playing"
    ok(earlier.get("", "north"))


def test_a_bot_that_takes_the_seat_on_turn_in_a_rematch_moves_at_once(api):
    first, last = series(api, 2)
    seat = ok(last.deal())["game"]["round"]["turn"]
    with last.stream(seat, after=last.view()["version"]) as events:
        ok(first.hand_over(seat, "bot"))
        assert list(events) == []
    assert types(last.log())[-3:] == ["seat_changed", "card_played", "turn_started"]


def test_it_holds_past_deleted_rematches(api):
    first, *between, last = series(api, 4)
    for game in between:
        assert game.delete().status_code == 204
    ok(first.hand_over("north", "bot"))
    assert refusal(last.get("", "north")) == BANNED


def test_it_leaves_alone_a_rematch_in_which_somebody_else_has_the_seat(api):
    first, last = series(api, 2)
    token = ok(last.hand_over("north", "token"))["token"]
    ok(first.hand_over("north", "bot"))
    assert last.view(token)["you"]["seat"] == "north"


def test_it_reaches_a_player_who_claimed_the_invite_only_in_a_rematch(api):
    first, last = series(api, 2, players={"north": {"kind": "invite"}})
    token = ok(last.claim("north", first.invites["north"]))["token"]
    ok(first.hand_over("north", "bot"))
    assert refusal(last.get("", token)) == BANNED


def test_it_holds_in_a_rematch_that_has_had_all_its_seat_changes(api):
    first, last = series(api, 2)
    for _ in range(MAX_SEAT_CHANGES):
        ok(last.hand_over("east", "bot"))
    ok(first.hand_over("north", "bot"))
    assert refusal(last.get("", "north")) == BANNED


@pytest.mark.parametrize("key", [new_key(), None], ids=["with its key", "with no key"])
def test_a_retry_finishes_a_handover_that_failed_in_a_rematch(api, redis, key):
    first, last = series(api, 2)
    [stored] = redis.client.keys(f"*{last.id[16:]}")
    snapshot = redis.client.hget(stored, "snapshot")
    redis.client.hset(stored, "snapshot", '{"format": 999}')
    assert first.hand_over("north", "token", key=key).status_code == 503
    redis.client.hset(stored, "snapshot", snapshot)
    token = ok(first.hand_over("north", "token", key=key))["token"]
    assert refusal(last.get("", "north")) == BANNED
    assert last.view(token)["you"]["seat"] == "north"


def test_a_late_replay_brings_back_no_token_that_has_been_revoked_since(api):
    (first, last), key = series(api, 2), new_key()
    revoked = ok(first.hand_over("north", "token", key=key))["token"]
    token = ok(first.hand_over("north", "token"))["token"]
    ok(first.hand_over("north", "token", key=key))
    assert refusal(last.get("", revoked)) == BANNED
    ok(last.get("", token))


def test_a_rematch_that_is_asked_for_at_the_same_moment_does_not_escape_it(api, other_api):
    for _ in range(10):
        first, second = series(api, 2)
        ok(second.resign())
        at_once([partial(first.hand_over, "north", "bot"), second.on(other_api).rematch])
        assert refusal(second.rematched().get("", "north")) == BANNED


def test_a_rematch_names_the_game_that_it_follows(api):
    games = series(api, 3)
    assert [game.view()["rematch_of"] for game in games] == [None, games[0].id, games[1].id]
