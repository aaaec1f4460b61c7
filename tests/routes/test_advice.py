import json

import pytest

from service.engine import PACK
from tests.support.client import SEATS, Game, new_key, ok, refusal
from tests.support.rounds import stack


def bots(level):
    return {seat: {"kind": "bot", "level": level} for seat in SEATS}


def test_a_bot_shows_its_level_and_a_person_none(api, redis):
    game = Game(api, players={"north": {"kind": "bot"}, "east": {"kind": "bot", "level": "easy"}})
    ok(game.hand_over("west", "bot", "west", level="hard"))
    ok(game.resign())
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    levels = [player["level"] for player in rematch.view()["players"].values()]
    assert levels == ["normal", "easy", None, "hard"]
    assert (
        json.loads(redis.client.hget(*redis.client.keys(f"*{game.id[16:]}"), "snapshot"))["format"]
        == 2
    )


def test_a_level_is_only_for_a_bot_and_normal_is_the_same_as_none(api):
    response = api.post("/v1/games", json={"players": {"north": {"level": "hard"}}})
    assert response.json()["errors"][0]["pointer"] == "#/players/north/level"
    game, key = Game(api), new_key()
    assert refusal(game.hand_over("north", "token", level="hard")) == (422, "invalid_request")
    ok(game.hand_over("north", "bot", key=key))
    assert game.hand_over("north", "bot", key=key, level="normal").headers["Idempotent-Replayed"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_only_hard_bots_always_play_the_reviews_best_move(api, level):
    steps = ok(Game.dealt(api, players=bots(level), seed="levels").get("/rounds/1/review"))["steps"]
    assert all(step["move"] == step["best_move"] for step in steps) == (level == "hard")


def test_hints_stateless_hints_and_the_review_agree_at_every_move(api):
    deck, script = stack("2KKK *K")  # A barred card is turned up.
    game, plays, expected = Game.dealt(api, deck), [], []
    while seat := (round := game.view()["round"])["turn"]:
        view, hint = game.view(seat), ok(game.get("/hint", seat))
        hand = view["you"]["hand"]
        question = {"dealer": "west", "plays": plays, "hand": hand[::-1]}
        assert hint == ok(api.post("/v1/rulings/hint", json=question)) | {
            "version": view["version"]
        }
        chances = {each["move"]: each["win_chance"] for each in hint["moves"]}
        move = script.pop(0) if script else hint["moves"][-1]["move"]
        outcome = ok(game.play(seat, move))
        card, after = outcome["events"][0]["card"], outcome["game"]["round"]
        plays.append({"card": card, "from_stock": move == "stock"})
        is_gathered = "trick_won" in [event["type"] for event in outcome["events"]]
        expected.append(
            {
                "seat": seat,
                "move": move,
                "card": card,
                "hands": hand,
                "stock_count": round["stock_count"],
                "trick": after["last_trick" if is_gathered else "trick"],
                "win_chance": chances[move],
                "best_move": hint["move"],
                "best_win_chance": chances[hint["move"]],
            }
        )
    steps = ok(game.get("/rounds/1/review"))["steps"]
    assert [step | {"hands": step["hands"][step["seat"]]} for step in steps] == expected
    assert len(steps) > 52
    response = api.post("/v1/rulings/hint", json={"dealer": "west", "plays": plays, "hand": []})
    assert refusal(response) == (409, "no_round_in_progress")


def test_a_hint_is_only_for_the_seat_on_turn(api):
    game = Game(api)
    assert refusal(game.get("/hint", "north")) == (409, "no_round_in_progress")
    ok(game.deal())
    assert refusal(game.get("/hint", "east")) == (409, "not_your_turn")
    ok(game.resign())
    assert refusal(game.get("/hint", "north")) == (409, "game_finished")
    [fault] = api.post("/v1/rulings/hint", json={"dealer": "west", "plays": []}).json()["errors"]
    assert (fault["pointer"], fault["code"]) == ("#/hand", "required")


def test_a_review_waits_for_the_end_and_does_not_depend_on_cards_that_were_unseen(api):
    told = []
    for deck in (PACK, [*PACK[:24], *PACK[:23:-1]]):
        game = Game.dealt(api, deck)
        game.move(3)
        assert refusal(game.get("/rounds/1/review", "north")) == (409, "round_in_progress")
        ok(game.resign())
        told.append(ok(game.get("/rounds/1/review")))
    assert (told[0], len(told[0]["steps"])) == (told[1], 3)
    assert refusal(game.get("/rounds/2/review")) == (404, "round_not_found")
