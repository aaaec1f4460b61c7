"""Starting from chosen cards, moves and a score."""

import pytest

from service.engine import PACK
from tests.support.client import SEATS, THREE_BOTS, Game, new_key, ok, refusal, types
from tests.support.rounds import random_round, stack

WHOLE = random_round({}, 0)[-1]


def test_a_position_plays_on_replays_and_can_be_reviewed(api):
    game, key = Game(api, players=THREE_BOTS, game_points={"east_west": 5}), new_key()
    position = {"hands": {"north": ["7h"], "south": ["7♠", "10d"]}, "stock": ["QS"]}
    dealt = ok(game.deal(key=key, moves=["7H"], **position))
    assert [event["by"] for event in dealt["events"] if "card" in event] == ["host", "bot"]
    assert dealt["game"]["round"]["stacked"]
    assert {"7S", "TD"} < set(game.view("south")["you"]["hand"])
    position["hands"] |= {"south": ["TD", "7S"], "west": []}
    assert ok(game.deal(key=key, moves=["7h"], **position))["events"] == dealt["events"]

    game.finish_round()
    record = ok(game.get("/record"))
    assert (
        record["game_points"] == game.log()[0]["game_points"] == {"north_south": 0, "east_west": 5}
    )
    assert record["rounds"][0]["deck"][24] == "QS"
    assert ok(api.post("/v1/rulings/record", json=record)) == ok(game.get("/awards"))
    assert ok(game.get("/rounds/1/review"))["steps"][0]["move"] == "7H"


def test_what_is_left_open_is_shuffled_by_the_seed_or_at_random(api):
    def deck(**options):
        game = Game(api, **options)
        ok(game.deal(hands={"east": ["KS"]}))
        ok(game.resign())
        return ok(game.get("/rounds/1", "host"))["deck"]

    assert deck(seed="a") == deck(seed="a") != deck(seed="b")
    assert deck() != deck()


@pytest.mark.parametrize(
    ("body", "facts"),
    [
        ({"hands": {"north": ["KS"], "west": ["k♠"]}}, {"cause": "duplicate_card", "card": "KS"}),
        ({"hands": {"north": ["KS", "KS"]}}, {"cause": "duplicate_card", "card": "KS"}),
        ({"hands": {"east": ["2D"]}, "stock": ["2D"]}, {"cause": "duplicate_card", "card": "2D"}),
        ({"deck": PACK, "moves": ["AS", "AS"]}, {"code": "card_not_in_hand", "move_index": 1}),
        ({"moves": ["stock", "stock"]}, {"code": "stock_play_not_allowed", "move_index": 1}),
        (
            {"deck": stack("KKK", holding="K")[0], "moves": ["KS", "KH", "KD", "KC"]},
            {"code": "fourth_king", "move_index": 3},
        ),
        (
            {"deck": WHOLE.deck, "moves": [*WHOLE.moves, "stock"]},
            {"code": "no_round_in_progress", "move_index": len(WHOLE.moves)},
        ),
    ],
)
def test_an_impossible_position_names_its_card_or_move_and_deals_nothing(api, body, facts):
    game = Game(api, auto_deal=True)
    assert facts.items() <= game.deal(**body).json().items()
    assert types(game.log()) == ["game_created"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"hands": {"north": PACK[:7]}}, "#/hands/north"),
        ({"hands": {"north": ["AS", "K"]}}, "#/hands/north/1"),
        ({"hands": {"up": ["AS"]}}, "#/hands/up"),
        ({"stock": PACK[:29]}, "#/stock"),
        ({"moves": ["stock", "pass"]}, "#/moves/1"),
        ({"deck": PACK, "stock": ["AS"]}, "#/stock"),
        ({"deck": PACK, "hands": {"east": ["AS"]}}, "#/hands"),
    ],
)
def test_a_position_of_the_wrong_form_is_pointed_at(api, body, pointer):
    assert [each["pointer"] for each in Game(api).deal(**body).json()["errors"]] == [pointer]


def test_only_the_host_may_choose_and_empty_lists_choose_nothing(api):
    game = Game(api)
    for body in ({"hands": {"north": ["AS"]}}, {"stock": ["AS"]}, {"moves": ["stock"]}):
        assert refusal(game.deal("north", **body)) == (403, "forbidden")
    nothing = {"hands": {seat: [] for seat in SEATS}, "stock": [], "moves": [], "deck": []}
    assert not ok(game.deal("north", **nothing))["game"]["round"]["stacked"]


def test_a_score_must_be_below_the_target_and_a_rematch_starts_from_nothing(api):
    for body in (
        {"game_points": {"east_west": 7}},
        {"game_points": {"east_west": 2}, "rules": {"target": 2}},
    ):
        [fault] = api.post("/v1/games", json=body).json()["errors"]
        assert (fault["pointer"], fault["code"]) == ("#/game_points/east_west", "out_of_range")
    game = Game(
        api, players=THREE_BOTS, game_points={"north_south": 6, "east_west": 6}, ruleset=None
    )
    assert sorted(game.finish()["game_points"].values()) == [6, 7]
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    for answer in (rematch.view(), ok(rematch.get("/record"))):
        assert answer["game_points"] == {"north_south": 0, "east_west": 0}
