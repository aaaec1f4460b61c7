from functools import partial

import pytest

from tests.support.client import FOUR_INVITES, SEATS, Game, at_once, new_key, ok, refusal, types


@pytest.fixture
def game(api):
    return Game(api, players=FOUR_INVITES)


def test_a_claim_gives_the_seats_token(game):
    claimed = ok(game.claim("east", name="Second"))
    assert claimed["game"]["you"]["seat"] == "east"
    assert claimed["events"][0]["player"] == {
        "name": "Second",
        "kind": "invite",
        "claimed": True,
        "away": False,
        "ref": None,
        "bank_seconds": None,
        "level": None,
    }
    assert game.view(claimed["token"])["you"]["seat"] == "east"


def test_nobody_deals_while_an_invite_is_unclaimed(game):
    for seat in SEATS:
        response = game.deal()
        assert refusal(response) == (409, "seats_unclaimed")
        assert seat in response.json()["detail"]
        ok(game.claim(seat))
    ok(game.deal())


def test_an_invite_claims_only_its_own_seat(game):
    assert refusal(game.claim("north", game.invites["east"])) == (403, "forbidden")


@pytest.mark.parametrize("first_name", [None, "-", "First"])
def test_a_used_invite_never_works_again_whatever_the_name(game, first_name):
    token = ok(game.claim("north", name=first_name))["token"]
    for name in (None, first_name, "Other"):
        assert refusal(game.claim("north", name=name)) == (401, "invite_used")
    assert refusal(game.get("", game.invites["north"])) == (401, "invite_used")
    assert game.view(token)["you"]["seat"] == "north"


def test_of_eight_claims_at_once_on_four_invites_four_succeed(game, other_api):
    claims = [partial(each.claim, seat) for each in (game, game.on(other_api)) for seat in SEATS]
    responses = at_once(claims)
    assert sorted(response.status_code for response in responses) == [200] * 4 + [401] * 4
    tokens = [response.json()["token"] for response in responses if response.is_success]
    assert {game.view(token)["you"]["seat"] for token in tokens} == set(SEATS)


def test_a_used_invite_replays_its_claim_until_the_seat_changes_hands(game):
    key = new_key()
    token = ok(game.claim("north", key=key))["token"]
    assert ok(game.claim("north", key=key))["token"] == token
    ok(game.hand_over("north", "token"))
    assert refusal(game.claim("north", key=key)) == (401, "invite_used")


def test_a_handover_revokes_the_old_token_and_shows_the_host_no_hand(api):
    game = Game.dealt(api)
    hand = game.view("north")["you"]["hand"]
    outcome = ok(game.hand_over("north", "token", name="New"))
    assert (outcome["game"]["you"], outcome["invite"]) == (None, None)
    assert (types(outcome["events"]), outcome["events"][0]["by"]) == (["seat_changed"], "host")
    assert refusal(game.get("", "north")) == (401, "unauthorized")
    assert refusal(game.play("north", "stock")) == (401, "unauthorized")
    assert game.view(outcome["token"])["you"]["hand"] == hand


def test_a_new_invite_voids_the_unused_one(game):
    invite = ok(game.hand_over("north", "invite"))["invite"]
    assert refusal(game.claim("north")) == (401, "unauthorized")
    ok(game.claim("north", invite))


def test_a_seat_that_leaves_is_played_by_a_bot_and_cannot_replay(api):
    game, key = Game.dealt(api), new_key()
    outcome = ok(game.hand_over("north", "bot", who="north", key=key))
    assert types(outcome["events"]) == ["seat_changed", "card_played", "turn_started"]
    assert (outcome["events"][0]["by"], outcome["game"]["you"]) == ("player", None)
    assert refusal(game.hand_over("north", "bot", who="north", key=key)) == (401, "unauthorized")


@pytest.mark.parametrize(("seat", "kind"), [("east", "bot"), ("north", "token")])
def test_a_seat_may_only_leave_its_own_to_a_bot(api, seat, kind):
    assert refusal(Game(api).hand_over(seat, kind, who="north")) == (403, "forbidden")


def test_no_seat_of_a_finished_game_is_claimed(game):
    ok(game.resign("host", team="east_west"))
    assert refusal(game.claim("north")) == (409, "game_finished")


def test_the_201st_seat_change_is_refused_but_the_game_can_be_resigned(api):
    game = Game(api)
    for _ in range(200):
        ok(game.hand_over("north", "token"))
    assert refusal(game.hand_over("north", "token")) == (409, "game_too_long")
    ok(game.resign())


def test_auto_deal_waits_for_an_unclaimed_seat(api):
    game = Game.dealt(api, auto_deal=True, rules={"stock_play": "never"})
    game.move(51)
    last = game.view()["round"]["turn"]
    ok(game.hand_over(next(seat for seat in SEATS if seat != last), "invite"))
    assert game.move()["game"]["phase"] == "awaiting_deal"
