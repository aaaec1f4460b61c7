"""What a certificate says, and to whom."""

import json
import re

import pytest

from service.engine import PACK
from service.jobs.packing import pack
from tests.support.apps import App
from tests.support.certificates import payload_of
from tests.support.client import THREE_BOTS, Game, ok, refusal
from tests.support.forking import ForkedServer
from tests.support.parts import parts_on
from tests.support.rounds import EARLY_TRICKS, stack
from tests.support.stored import fixture, restored

NAMED = {"north": {"name": "First", "ref": "ref of first"}, "east": {"kind": "invite"}}


def test_there_is_none_before_the_end_or_after_a_delete(api):
    game = Game.dealt(api)
    assert refusal(game.get("/certificate")) == (409, "game_not_finished")
    ok(game.resign())
    game.delete()
    assert refusal(game.get("/certificate")) == (404, "game_not_found")


def test_it_says_what_the_role_could_read_already(redis, own):
    app = App()
    api = own(app.on(own(ForkedServer(redis.url, **app.settings))))
    players = THREE_BOTS | {"south": {"name": "Ä", "ref": "me"}}
    first = Game(api, players=players, unaided=True, rules={"target": 1})
    game = first.rematched()
    game.finish()
    for who, role in (("south", "south"), ("host", "host"), (None, "host"), ("spectator",) * 2):
        view, log = game.view(who), game.log(who)
        movers = [event["by"] for event in log if "card" in event]
        payload = payload_of(game, who)
        moves_by = payload.pop("moves_by")
        assert [by for round in moves_by for by in round] == movers
        assert list(map(len, moves_by)) == [
            len(each["moves"]) for each in payload["record"]["rounds"]
        ]
        assert payload == {
            "game_id": game.id,
            "issued_to": role,
            "app": app.name,
            "rematch_of": first.id,
            "created_at": log[0]["at"],
            "finished_at": log[-1]["at"],
            "restored_at": None,
            "unaided": True,
            "game_points": view["game_points"],
            "players": view["players"],
            "lineup": log[-1]["lineup"],
            "record": ok(game.get("/record", who)),
        }
        assert (payload["lineup"][2]["ref"] == "me") == (role == "host")


def test_whoever_is_seated_after_the_finish_gets_no_proof_of_the_win(api):
    game = Game(api, players=NAMED)
    ok(game.resign("west"))
    spectators = payload_of(game)
    late = ok(game.hand_over("north", "token", name="Late"))["token"]
    assert payload_of(game, late) == spectators
    assert payload_of(game, ok(game.replace_token("north"))["token"]) == spectators
    assert payload_of(game, game.invites["east"]) == spectators
    assert (spectators["issued_to"], spectators["players"]["north"]["name"]) == (
        "spectator",
        "First",
    )


def test_a_handover_in_an_earlier_game_gives_no_proof_of_a_later_win(api):
    first = Game(api)
    rematch = first.rematched()
    ok(rematch.resign("west"))
    late = ok(first.hand_over("north", "token"))["token"]
    assert payload_of(rematch, late)["issued_to"] == "spectator"


def test_a_new_token_after_the_finish_proves_the_win_and_shows(api, redis):
    game = Game(api, players=NAMED)
    ok(game.replace_token("north"))
    ok(game.resign("west"))
    pack(parts_on(redis.url).games, game.id)
    payload = payload_of(game, ok(game.replace_token("north"))["token"])
    assert (payload["issued_to"], payload["lineup"][0]["tokens_replaced"]) == ("north", 2)


@pytest.mark.parametrize("who", ["north", "host", "spectator"])
def test_it_is_the_same_whatever_the_role_cannot_see(api, who):
    deck, moves = stack(EARLY_TRICKS[:24])
    payloads = set()
    for cards in (deck, [*deck[:-10], *reversed(deck[-10:])]):
        game = Game(api, seed="a duplicate deal", players=NAMED | {"east": {}})
        ok(game.deal(deck=cards, moves=moves[:8]))
        ok(game.end("forfeit", winner="east_west"))
        payloads.add(re.sub(r'"(game_id|\w+_at)": "[^"]+"', "", json.dumps(payload_of(game, who))))
    assert len(payloads) == 1


@pytest.mark.parametrize("name", ["finished", "resigned", "packed", "packed_unaided", "series"])
def test_a_game_that_an_earlier_release_finished_has_one(api, redis, name):
    game, stored = restored(name, api, redis)
    payload = payload_of(game, stored["viewer"])
    assert payload["game_points"] == fixture(name)["answers"][""]["game_points"]
    assert payload["record"] == ok(game.get("/record"))
    assert len(payload["lineup"]) >= 4


@pytest.mark.parametrize(
    ("seed", "deal", "source"),
    [
        (None, {}, "shuffled"),
        ("x", {}, "seeded"),
        *((seed, {"deck": PACK}, "chosen") for seed in (None, "x")),
        ("x", {"hands": {"south": ["AS", "AH", "AD", "AC"]}}, "chosen"),
        ("x", {"stock": ["AS"]}, "chosen"),
        ("x", {"moves": ["stock"]}, "chosen"),
    ],
)
def test_a_round_says_where_its_cards_came_from(api, seed, deal, source):
    game = Game(api, seed=seed, players=THREE_BOTS)
    assert ok(game.deal(**deal))["game"]["round"]["deal_source"] == source
    game.finish_round()
    ok(game.deal())
    record = ok(game.get("/record"))
    assert record["rounds"][0]["deal_source"] == ok(game.get("/rounds/1"))["deal_source"] == source
    assert game.view()["round"]["deal_source"] == ("seeded" if seed else "shuffled")
    ok(api.post("/v1/rulings/record", json=record))


@pytest.mark.parametrize(("name", "source"), [("paused", "shuffled"), ("series", None)])
def test_an_old_round_says_so_only_if_enough_was_stored(api, redis, name, source):
    game, _ = restored(name, api, redis)
    assert game.view("host")["round"]["deal_source"] == source
