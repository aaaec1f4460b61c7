"""Requests as ordinary HTTP libraries write them, and what a phone needs of the answers."""

import json
from datetime import UTC, datetime
from itertools import islice

import pytest

from service.engine import PACK
from tests.support.client import THREE_BOTS, Game, new_key, ok, refusal

NULL = {"content": "null", "headers": {"Content-Type": "application/json"}}


def test_a_body_of_null_is_no_body(api):
    created = ok(api.post("/v1/games", **NULL))
    game = Game.existing(api, created["game"]["id"], created["tokens"])
    for path in ("rounds", "resignation", "rematch"):
        headers = NULL["headers"] | game.headers("north")
        ok(api.post(f"/v1/games/{game.id}/{path}", content="null", headers=headers))


def test_an_empty_deck_is_no_deck(api):
    game, key = Game(api), new_key()
    assert refusal(game.deal(deck=PACK[:1])) == (422, "invalid_request")
    assert ok(game.deal("north", key, deck=[]))["game"]["round"]["stacked"] is False
    assert game.deal("north", key).headers["Idempotent-Replayed"] == "true"


def test_a_creates_key_may_be_in_quotes(api):
    key = new_key()
    first, second = (
        api.post("/v1/games", headers={"Idempotency-Key": k}) for k in (f'"{key}"', key)
    )
    assert ok(first)["tokens"] == ok(second)["tokens"]
    assert api.post("/v1/games", headers={"Idempotency-Key": f'"{key}'}).status_code == 422


def test_a_heartbeat_is_a_named_frame_with_the_version_and_the_time(api):
    game = Game.dealt(api)
    path, query = f"/v1/games/{game.id}/stream", {"after": 3, "heartbeat": 1}
    with api.stream("GET", path, params=query, headers=game.headers("north")) as response:
        assert response.headers["Cache-Control"] == "no-store, no-transform"
        lines = list(islice(response.iter_lines(), 1, 7))
    assert lines[0::3] == ["event: heartbeat"] * 2
    assert lines[2::3] == [""] * 2
    data = json.loads(lines[1].removeprefix("data: "))
    assert (set(data), data["version"]) == ({"version", "now"}, 3)
    assert abs(datetime.fromisoformat(data["now"]) - datetime.now(UTC)).total_seconds() < 60


@pytest.mark.parametrize("seconds", [0, 31, "often"])
def test_a_heartbeat_out_of_range_is_refused(api, seconds):
    assert refusal(Game(api).get("/stream", heartbeat=seconds)) == (422, "invalid_request")


def test_another_origin_can_read_the_servers_time(api):
    headers = api.get("/v1/rulesets", headers={"Origin": "https://app.example"}).headers
    assert "Date" in headers
    assert "Date" in headers["Access-Control-Expose-Headers"].split(", ")


def decks_of(game):
    game.finish_round()
    ok(game.deal())
    ok(game.resign())
    rematch = Game.existing(game.api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    ok(rematch.deal())
    ok(rematch.resign())
    rounds = [
        ok(each.get(f"/rounds/{n}", "host")) for each, n in ((game, 1), (game, 2), (rematch, 1))
    ]
    assert all(round["stacked"] for round in rounds)
    return [f"{round['dealer']} {''.join(round['deck'])}" for round in rounds]


def test_a_seeds_dealers_and_decks_never_change(api):
    game = Game.dealt(api, first_dealer=None, players=THREE_BOTS, seed="hyvä peli")
    assert decks_of(game) == [
        "north ADTHTS8C9C4D7D9DJD5SAS3S8H2SJC9HKSQD5DTD8SACKH3D7H4C"
        "5C2CJH2D6CJS3C4SQS6H8D4HAH3HQHKDTC2H7SKC6S6D9S5H7CQC",
        "east KH5C6D2C6H9S8C7H3HTD9H8D2STSASJCQHQSJHQDTH2D5S6C3D5D"
        "6S4CQC3S7D8HKD7S9DAHADKC2H3CJD9C4D8STCKS7C5HAC4SJS4H",
        "north 5CKH7CTD8C7DQDKSKDAH8H9D4DAS2D2H6D5H3SJH3HAD8S6S9C8D"
        "THJDJS9H2C9S6C2STC5S4S4H3DJCTS7HQSQHKCAC4C5D3CQC7S6H",
    ]


def test_a_seed_is_the_same_however_its_letters_are_composed_and_is_shown_to_nobody(api, redis):
    games = [Game.dealt(api, seed=seed) for seed in ("hyvä peli", "hyva\u0308 peli", "toinen")]
    hands = [game.view("north")["you"]["hand"] for game in games]
    assert hands[0] == hands[1] != hands[2]
    stored = json.loads(redis.client.hget(*redis.client.keys(f"*{games[2].id[16:]}"), "snapshot"))
    shown = json.dumps([games[2].view("host"), games[2].log("host")])
    assert "toinen" not in json.dumps(stored)
    assert "toinen" not in shown
    assert stored["sitting"]["seed"] not in shown


def test_the_hosts_own_deck_wins_over_the_seed(api):
    assert Game.dealt(api, PACK, seed="x").view("north")["you"]["hand"][0] == "AS"
