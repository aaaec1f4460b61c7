"""A game and its rematches: bans that hold in all of them, and which game each one follows."""

from functools import partial

import pytest

from service.sitting.commands.revoking import MAX_SEAT_CHANGES
from service.store.keys import keys_of
from tests.support.client import Game, at_once, new_key, ok, refusal, types

BANNED = (401, "unauthorized")


def series(api, length, **options):
    games = [Game(api, **options)]
    while len(games) < length:
        games.append(games[-1].rematched())
    return games


def ban(game):
    ok(game.hand_over("north", "bot"))


def new_token(game):
    ok(game.replace_token("north"))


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


@pytest.mark.parametrize("is_deleted", [False, True])
@pytest.mark.parametrize("revoke", [ban, new_token])
def test_it_leaves_alone_every_game_after_one_that_changed_the_holder(api, is_deleted, revoke):
    first, second = series(api, 2)
    token = ok(second.hand_over("north", "token"))["token"]
    last = second.rematched()
    if is_deleted:
        second.delete()
    revoke(first)
    assert last.view(token)["you"]["seat"] == "north"


@pytest.mark.parametrize("is_deleted", [False, True])
@pytest.mark.parametrize("revoke", [ban, new_token])
def test_it_reaches_a_player_who_has_had_a_new_token_since(api, is_deleted, revoke):
    first, second, last = series(api, 3)
    ok(first.hand_over("north", "token"))
    token = ok(second.replace_token("north"))["token"]
    if is_deleted:
        second.delete()
    revoke(first)
    assert refusal(last.get("", token)) == BANNED


def test_a_new_token_for_the_spectators_replaces_one_that_a_rematch_gave_them(api):
    first, last = series(api, 2)
    replaced = ok(last.replace_token("spectator"))["token"]
    ok(last.get("", ok(first.replace_token("spectator"))["token"]))
    assert refusal(last.get("", replaced)) == BANNED


def test_it_reaches_a_bot(api):
    first, last = series(api, 2, players={"west": {"kind": "bot"}})
    ok(first.hand_over("west", "bot", level="easy"))
    assert last.view()["players"]["west"]["level"] == "easy"
    invite = ok(first.hand_over("west", "invite"))["invite"]
    assert last.view(ok(last.claim("west", invite))["token"])["you"]["seat"] == "west"


def test_a_new_invite_puts_out_whoever_used_the_old_one_in_a_rematch(api):
    first, last = series(api, 2, players={"north": {"kind": "invite", "ref": "meant"}})
    stolen = ok(last.claim("north", first.invites["north"]))["token"]
    invite = ok(first.replace_token("north"))["invite"]
    assert refusal(last.get("", stolen)) == BANNED
    ok(last.claim("north", invite))
    assert last.view("host")["players"]["north"]["ref"] == "meant"


def test_no_write_lets_a_game_outlive_its_rematch(api, redis):
    first, second, _ = series(api, 3)
    before = first.view()["expires_at"], redis.client.pexpiretime(keys_of(first.id).game)
    ok(first.hand_over("north", "token"))
    ok(first.replace_token("spectator"))
    ok(first.rematch(key=new_key()))
    after = first.view("host")["expires_at"], redis.client.pexpiretime(keys_of(first.id).game)
    assert before == after
    assert after[1] <= redis.client.pexpiretime(keys_of(second.id).game)


@pytest.mark.parametrize("role", ["north", "spectator"])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_late_replay_brings_back_no_token_that_a_rematch_has_replaced(api, role, is_deleted):
    (first, second), key = series(api, 2), new_key()
    revoked = ok(first.replace_token(role, key=key))["token"]
    token = ok(second.replace_token(role))["token"]
    last = second.rematched()
    if is_deleted:
        second.delete()
    ok(first.replace_token(role, key=key))
    assert refusal(last.get("", revoked)) == BANNED
    ok(last.get("", token))


def test_two_handovers_at_once_leave_every_game_with_the_same_holder(api, other_api):
    for kind in ["token", "bot"] * 5:
        first, *later = series(api, 3)
        servers = {"one": first, "other": first.on(other_api)}
        at_once([partial(on.hand_over, "north", kind, name=name) for name, on in servers.items()])
        assert len({game.view()["players"]["north"]["name"] for game in (first, *later)}) == 1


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
