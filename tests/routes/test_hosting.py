"""A pause, the host's endings, and the lineup that a result has."""

import time

import pytest

from service.engine import Record
from service.jobs.packing import pack
from tests.support.cases import CASES
from tests.support.client import SEATS, THREE_BOTS, Game, new_key, ok, refusal, types, until
from tests.support.parts import parts_on
from tests.support.processes import eventually

REFS = {seat: {"ref": f"ref of {seat}"} for seat in SEATS}


def ruling_on(game, **changes):
    return game.api.post("/v1/rulings/record", json=ok(game.get("/record")) | changes)


def finish_in(events):
    [finish] = [event for event in events if event["type"] == "game_finished"]
    return finish


def test_in_a_pause_nobody_has_a_move_and_afterwards_the_same_play_counts(api):
    game = Game.dealt(api, turn_seconds=600)
    seen = game.view("north")
    assert types(ok(game.pause())["events"]) == ["game_paused"]
    assert ok(game.pause())["events"] == []
    view = game.view("north")
    assert (view["paused"], view["round"]["turn"], view["round"]["deadline"]) == (
        True,
        "north",
        None,
    )
    assert view["you"]["legal_moves"] == ok(game.get("/legal-moves", "north"))["legal_moves"] == []
    assert ok(game.get("/hint", "north"))["move"] in seen["you"]["legal_moves"]
    play = {"move": "stock", "expected_version": seen["version"]}
    assert refusal(game.play("north", **play)) == refusal(game.deal()) == (409, "game_paused")

    assert types(ok(game.resume())["events"]) == ["game_resumed", "turn_started"]
    assert ok(game.resume())["events"] == []
    ok(game.play("north", **play))


def test_a_late_retry_of_a_pause_does_not_pause_again(api):
    game, key = Game.dealt(api), new_key()
    ok(game.pause(key=key))
    ok(game.resume())
    assert ok(game.pause(key=key))["game"]["paused"] is False


def test_a_game_can_end_in_a_pause_and_its_rematch_is_not_paused(api):
    game = Game.dealt(api)
    ok(game.pause())
    ok(game.end("time", after_round=True))
    view = ok(game.resign())["game"]
    assert (view["paused"], view["last_round"], view["ending"]) == (False, None, "resigned")
    assert refusal(game.pause()) == refusal(game.resume()) == (409, "game_finished")
    ok(game.rematched().deal())


@pytest.mark.parametrize(
    ("ending", "winner"),
    [("time", "east_west"), ("no_show", None), ("forfeit", "north_south"), ("void", None)],
)
def test_everything_copes_with_an_ending_of_the_hosts(api, redis, ending, winner):
    options = {"rules": {"target": 21}, "game_points": {"east_west": 9}, "auto_deal": True}
    game, key = Game.dealt(api, players=THREE_BOTS, **options), new_key()
    game.finish_round()
    game.move(2)
    score = game.view()["game_points"]
    answer = ok(game.end(ending, key=key, winner=winner))
    view, [event] = answer["game"], answer["events"]
    for told in (view, event, ok(game.get("/awards"))):
        assert (told["ending"], told["winner"], told["game_points"]) == (ending, winner, score)
    assert (view["phase"], view["next_dealer"], event["by"]) == ("finished", None, "host")

    assert ok(ruling_on(game)) == ok(game.get("/awards"))
    replayed = Record.read(ok(game.get("/record"))).played_out()
    assert (replayed.ending, replayed.winner) == (ending, winner)
    for refused in (game.get("/hint", "south"), game.deal(), game.end("void"), game.resign()):
        assert refusal(refused) == (409, "game_finished")
    assert ok(game.get("/rounds/2/review"))["steps"]

    log = game.log()
    pack(parts_on(redis.url).games, game.id)
    assert not redis.client.keys(f"*{game.id[16:]}:log")
    assert (game.log(), ok(game.end(ending, key=key, winner=winner))) == (log, answer)
    assert game.rematched().view()["ending"] is None


@pytest.mark.parametrize(
    ("start", "target", "ending", "winner"),
    [
        ({"north_south": 3}, 7, "time", "north_south"),
        ({}, 7, "time", "east_west"),
        ({"north_south": 1}, 7, "time", None),
        ({}, 1, "played", "east_west"),
    ],
)
def test_after_the_round_the_score_decides(api, start, target, ending, winner):
    """East and West earn one game point in this round."""
    case = CASES["dirty_majority_loses"]
    rules = {"minority_wins": True, "target": target, "payouts": {"piss_game": 1}}
    options = {"first_dealer": case["dealer"], "auto_deal": True, "game_points": start}
    game = Game(api, rules=rules, **options)
    ok(game.deal(deck=case["deck"], moves=case["moves"][:-1]))
    called = ok(game.end("time", after_round=True))
    assert (types(called["events"]), called["game"]["last_round"]) == (
        ["last_round_called"],
        "time",
    )
    assert ok(game.end("time", after_round=True))["events"] == []
    last = game.move()
    assert types(last["events"])[-2:] == ["round_finished", "game_finished"]
    assert (last["game"]["ending"], last["game"]["winner"]) == (ending, winner)
    assert ok(ruling_on(game)) == ok(game.get("/awards"))


@pytest.mark.parametrize("start", [Game, Game.dealt])
@pytest.mark.parametrize(
    ("score", "named", "winner"),
    [
        ({"north_south": 5}, None, "north_south"),
        ({"north_south": 5}, "north_south", "north_south"),
        ({"north_south": 2, "east_west": 2}, None, None),
        ({"north_south": 2, "east_west": 2}, "east_west", "east_west"),
    ],
)
def test_when_time_is_up_the_host_can_only_break_a_tie(api, start, score, named, winner):
    game = start(api, game_points=score)
    assert ok(game.end("time", winner=named, after_round=False))["game"]["winner"] == winner
    assert ok(ruling_on(game))["winner"] == winner


def test_the_team_behind_cannot_be_given_a_game_for_time(api):
    game = Game.dealt(api, game_points={"north_south": 5})
    refused = game.end("time", winner="east_west")
    assert (refusal(refused), game.view()["phase"]) == ((409, "wrong_ending"), "playing")
    assert "North and South are ahead" in refused.json()["detail"]
    ok(game.end("forfeit", winner="east_west"))
    assert refusal(game.end("time", winner="east_west")) == (409, "game_finished")


@pytest.mark.parametrize("ending", ["time", "void"])
def test_a_record_with_an_ending_that_an_earlier_release_allowed_still_replays(api, ending):
    game = Game(api, game_points={"north_south": 5})
    ok(game.end("time"))
    assert ok(ruling_on(game, ending=ending, winner="east_west"))["winner"] == "east_west"


def test_with_no_round_in_play_the_score_decides_at_once(api):
    view = ok(Game(api, game_points={"east_west": 2}).end("time", after_round=True))["game"]
    assert (view["phase"], view["winner"]) == ("finished", "east_west")


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"ending": None}, "#/ending"),
        ({"ending": "played"}, "#/ending"),
        ({"ending": "resigned"}, "#/ending"),
        ({"ending": "time", "winner": "north"}, "#/winner"),
        ({"ending": "time", "winner": "east_west", "after_round": True}, "#/winner"),
        ({"ending": "void", "winner": "east_west"}, "#/winner"),
        *(
            ({"ending": ending, "after_round": True}, "#/after_round")
            for ending in ("void", "no_show", "forfeit")
        ),
    ],
)
def test_a_bad_ending_is_pointed_at(api, body, pointer):
    assert [fault["pointer"] for fault in Game(api).end(**body).json()["errors"]] == [pointer]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"winner": "north_south"}, "wrong_ending"),
        ({"ending": "played"}, "wrong_ending"),
        ({"resigned_by": None}, "wrong_ending"),
        ({"ending": "void"}, "game_finished"),
    ],
)
def test_a_record_cannot_claim_an_ending_that_it_did_not_have(api, changes, code):
    game = Game(api)
    ok(game.resign("south"))
    assert refusal(ruling_on(game, **changes)) == (409, code)


def test_the_lineup_credits_each_move_to_whoever_held_the_seat(api, other_api):
    players = REFS | {"east": {"kind": "invite", "ref": "guest"}}
    game = Game(api, players=players, rules={"stock_play": "never"})
    game.tokens["east"] = ok(game.claim("east", name="Guest"))["token"]
    with game.on(other_api).stream("host") as events:
        ok(game.deal())
        game.move(8)
        game.tokens["north"] = ok(game.hand_over("north", "token", ref="substitute"))["token"]
        game.tokens["south"] = ok(game.replace_token("south"))["token"]
        game.move(4)
        ok(game.hand_over("west", "bot", "west"))
        game.finish_round()
        finish = finish_in(ok(game.end("time"))["events"])
        assert finish_in(until(events, finish["seq"])) == finish
    ok(game.hand_over("south", "bot"))

    assert finish_in(game.log("host")) == finish
    assert [(*list(row.values())[:3], *row["moves"].values()) for row in finish["lineup"]] == [
        ("north", "ref of north", "token", 2, 0, 0),
        ("north", "substitute", "token", 11, 0, 0),
        ("east", "guest", "invite", 13, 0, 0),
        ("south", "ref of south", "token", 13, 0, 0),
        ("west", "ref of west", "token", 3, 0, 0),
        ("west", None, "bot", 0, 0, 10),
    ]


def test_the_lineup_counts_the_clocks_moves_and_the_bots_for_an_absent_player(api):
    options = {"turn_seconds": 1, "away_after": 1, "rules": {"stock_play": "never"}}
    game = Game.dealt(api, players=THREE_BOTS, **options)
    ok(game.end("time", after_round=True))
    eventually(lambda: game.view()["ending"])
    assert finish_in(game.log())["lineup"][2]["moves"] == {"player": 0, "clock": 1, "bot": 12}


def test_only_the_host_sets_a_ref_or_sees_one_and_a_rematch_keeps_it(api):
    game = Game.dealt(api, players=REFS)
    assert refusal(game.hand_over("west", "bot", "west", ref="x")) == (403, "forbidden")
    game.tokens["invite"] = ok(game.hand_over("west", "invite", ref="ref of a guest"))["invite"]
    assert refusal(game.claim("west", "invite", ref="x")) == (422, "invalid_request")
    left = game.hand_over("east", "bot", "east")
    resigned, rematch = game.resign("south"), game.rematched()
    assert "ref of" not in left.text + resigned.text
    for each in (game, rematch):
        assert each.view("host")["players"]["west"]["ref"] == "ref of a guest"
        for who in ("north", "spectator", "invite"):
            assert "ref of" not in each.get("/events", who).text


def test_a_bank_is_shown_needs_a_clock_and_is_full_again_in_a_rematch(api):
    refused = api.post("/v1/games", json={"bank_seconds": 60})
    assert refused.json()["errors"][0]["pointer"] == "#/turn_seconds"
    game = Game.dealt(api, turn_seconds=1, bank_seconds=600)
    time.sleep(1.5)
    played = game.move()["game"]
    assert 540 < bank_of(game) < 600
    assert (played["bank_seconds"], played["players"]["east"]["bank_seconds"]) == (600, 600)
    assert bank_of(game.rematched()) == 600


def bank_of(game):
    return game.view()["players"]["north"]["bank_seconds"]
