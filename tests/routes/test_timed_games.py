"""A play counts only for the turn that its player saw, and no absence strands a table."""

import pytest

from tests.support.client import THREE_BOTS, Game, new_key, ok, refusal, types
from tests.support.processes import eventually


@pytest.mark.parametrize("body", [{}, {"expected_version": None}])
def test_a_play_in_a_game_with_a_clock_must_name_its_version(api, body):
    game, key = Game.dealt(api, turn_seconds=600), new_key()
    version = game.view()["version"]
    response = game.play("north", "stock", key, **body)
    assert refusal(response) == (422, "invalid_request")
    [fault] = response.json()["errors"]
    assert (fault["pointer"], fault["code"]) == ("#/expected_version", "required")
    ok(game.play("north", "stock", key, expected_version=version))

    rematch = game.rematched()
    seat = ok(rematch.deal())["game"]["round"]["turn"]
    assert rematch.play(seat, "stock", **body).status_code == 422


def test_a_play_that_comes_after_the_clock_is_not_played_into_the_next_trick(api):
    game = Game.dealt(api, players=THREE_BOTS, turn_seconds=1, rules={"stock_play": "any"})
    seen = game.view()["version"]
    eventually(lambda: game.view()["version"] > seen)
    assert game.play("south", "stock").status_code == 422
    assert refusal(game.play("south", "stock", expected_version=seen)) == (409, "stale_version")
    assert "player" not in [event.get("by") for event in game.log()]


def test_a_used_invite_tells_how_to_get_a_seat_without_its_token(api):
    game = Game(api, players={"north": {"kind": "invite"}})
    ok(game.claim("north"))
    assert "ask the host for a new invite" in game.claim("north").json()["detail"]


@pytest.mark.slow
@pytest.mark.parametrize("away_after", [1, None])
def test_a_return_makes_the_deal_that_was_held_back_once(api, away_after):
    options = {"seats_may": [], "auto_deal": True, "turn_seconds": 1, "away_after": away_after}
    game, key = Game(api, players=THREE_BOTS, **options), new_key()
    assert ok(game.come_back("south"))["events"] == []  # The first deal is never automatic.
    ok(game.deal())
    eventually(lambda: game.view()["phase"] == "awaiting_deal", 60)
    assert "round_dealt" in types(ok(game.come_back("south", key=key))["events"])
    assert ok(game.come_back("south", key=key))["game"]["round"]["number"] == 2


def test_a_claim_makes_the_deal_that_waited_for_it(api):
    game = Game.dealt(api, seats_may=[], auto_deal=True, rules={"stock_play": "never"})
    leader = game.move(49)["events"][0]["seat"]
    invite = ok(game.hand_over(leader, "invite"))["invite"]
    assert game.finish_round()["game"]["phase"] == "awaiting_deal"
    assert ok(game.claim(leader, invite))["game"]["round"]["number"] == 2
