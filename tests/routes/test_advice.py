import json
import re

import pytest

from service.bots import Contrast, Fact
from service.engine import PACK
from service.referee.view import UnfilteredView
from service.routes.advice import review_of
from service.sitting.past_round import PastRound
from service.words import ENGLISH
from tests.support.client import SEATS, Game, new_key, ok, refusal
from tests.support.contract import SPEC
from tests.support.manual import text_of
from tests.support.rounds import stack
from tests.support.sittings import THREE_BOTS, Desk
from tests.support.words import english_in


def bots(level):
    return {seat: {"kind": "bot", "level": level} for seat in SEATS}


def test_a_bot_shows_its_level_and_a_person_none(api):
    game = Game(api, players={"north": {"kind": "bot"}, "east": {"kind": "bot", "level": "easy"}})
    ok(game.hand_over("west", "bot", level="hard"))
    ok(game.resign())
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    levels = [player["level"] for player in rematch.view()["players"].values()]
    assert levels == ["normal", "easy", None, "hard"]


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
        rated = {each["move"]: each for each in hint["moves"]}
        move = script.pop(0) if script else hint["moves"][-1]["move"]
        outcome = ok(game.play(seat, move))
        card, after = outcome["events"][0]["card"], outcome["game"]["round"]
        plays.append({"card": card, "from_stock": move == "stock"})
        is_gathered = "trick_won" in [event["type"] for event in outcome["events"]]
        expected.append(
            {name: value for name, value in rated[move].items() if name != "reason"}
            | {
                "seat": seat,
                "card": card,
                "barred_by": outcome["events"][0].get("code"),
                "hands": hand,
                "stock_count": round["stock_count"],
                "trick": after["last_trick" if is_gathered else "trick"],
                "teams": after["teams"],
                "best_move": hint["move"],
                "best_win_chance": rated[hint["move"]]["win_chance"],
                "best_loss_chance": rated[hint["move"]]["loss_chance"],
            }
        )
    steps = ok(game.get("/rounds/1/review"))["steps"]
    own = [step | {"hands": step["hands"][step["seat"]]} for step in steps]
    assert [{name: step[name] for name in expected[0]} for step in own] == expected
    assert len(steps) > 52
    assert steps[4]["barred_by"] == "fourth_king"
    winner = round["result"]["winner"]
    assert steps[-1]["chances"] == {team: int(team == winner) for team in round["teams"]}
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


def test_reasons_are_in_the_requests_language_and_nothing_else_is(api):
    game = Game.dealt(api, PACK)
    question = {"dealer": "west", "plays": [], "hand": game.view("north")["you"]["hand"]}
    told = {}
    for tag in ("en", "fi"):
        told[tag] = ok(game.get("/hint", "north", lang=tag))["moves"]
        ruling = api.post("/v1/rulings/hint", json=question, headers={"Accept-Language": tag})
        assert ok(ruling)["moves"] == told[tag]
    game.move(8)
    ok(game.resign())
    for tag, moves in told.items():
        moves += ok(game.get("/rounds/1/review", lang=tag))["steps"]
        texts = [
            each.pop(name) for each in moves for name in each.keys() & {"reason", "best_reason"}
        ]
        assert {bool(english_in(text)) for text in texts} == {tag == "en"}
    assert told["en"] == told["fi"]


def test_a_round_with_no_move_has_an_empty_review(api):
    game = Game.dealt(api)
    ok(game.resign())
    empty = {"number": 1, "opening_chances": None, "steps": [], "turning_points": []}
    assert ok(game.get("/rounds/1/review")) == empty


def test_a_step_is_by_whom_the_log_says_and_by_nobody_where_it_is_silent():
    desk = Desk.dealt(THREE_BOTS, turn_seconds=30)
    desk.move()
    desk.wait(31)
    sitting = desk.sitting
    past = PastRound.of(sitting.game.round, sitting.seal, result=None)

    def steps(entries):
        return review_of(UnfilteredView(sitting, None, entries, rounds=[past]), 1, ENGLISH).steps

    assert [step.by for step in steps(desk.log) if step.seat == "south"] == ["player", "clock"]
    assert {step.by for step in steps(desk.log) if step.seat != "south"} == {"bot"}
    assert [step.by for step in steps(())] == [None] * len(past.moves)


def test_a_review_says_who_made_each_move_of_that_round(api):
    players = {seat: {"kind": "bot"} for seat in SEATS if seat != "south"}
    game = Game.dealt(api, players=players, seed="movers")
    while game.view()["round"]["turn"]:
        ok(game.play("south", ok(game.get("/hint", "south"))["move"]))
    ok(game.hand_over("south", "bot"))
    ok(game.deal())
    for number, south in ((1, "player"), (2, "bot")):
        steps = ok(game.get(f"/rounds/{number}/review"))["steps"]
        movers = {(step["seat"], step["by"]) for step in steps}
        assert movers == {("south", south), *((seat, "bot") for seat in players)}


def test_the_manual_shows_a_real_hint_and_a_real_step_and_lists_every_fact(api):
    page = text_of("docs/bots.md")
    hint, step = map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL))
    deck, script = stack("TA2", "T77AAA")
    game = Game.dealt(api, deck)
    for seat, move in zip(SEATS, script, strict=False):
        ok(game.play(seat, move))
    told = ok(game.get("/hint", "west"))
    assert {name: told[name] for name in hint} | {"moves": told["moves"][:2]} == hint
    ok(game.play("west", step["move"]))
    ok(game.resign())
    told = ok(game.get("/rounds/1/review"))["steps"][-1]
    assert told.keys() - step.keys() == {"hands", "trick"}
    assert all(told[name] == step[name] for name in step.keys() - {"by"})
    [guide] = [tag["description"] for tag in SPEC["tags"] if tag["name"] == "advice"]
    assert [code for code in (*Fact, *Contrast) if f"`{code}`" not in guide] == []
