"""Games as format 1 stores them. The fixtures stand for users' data: never regenerate them."""

import json
from pathlib import Path

import pytest

from tests.support.client import Game, ok, refusal

FIXTURES = Path(__file__).with_name("format_1")
UNFINISHED = ("awaiting_deal", "playing", "between_rounds")


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text())


def restored(name, api, redis):
    stored = fixture(name)
    for key, value in stored["redis"].items():
        redis.client.delete(key)
        if isinstance(value, dict):
            redis.client.hset(key, mapping=value)
        else:
            redis.client.rpush(key, *value)
    return Game.existing(api, stored["id"], stored["tokens"]), stored


def only_known_fields(answer, known):
    """A later release may add fields."""
    if isinstance(known, dict):
        return {name: only_known_fields(answer[name], known[name]) for name in known}
    if isinstance(known, list):
        return [only_known_fields(*pair) for pair in zip(answer, known, strict=True)]
    return answer


@pytest.mark.parametrize("name", [*UNFINISHED, "finished", "resigned"])
def test_a_stored_game_opens_whole_and_its_keys_still_replay(api, redis, name):
    game, stored = restored(name, api, redis)
    for path, known in stored["answers"].items():
        assert only_known_fields(ok(game.get(path, stored["viewer"])), known) == known
    replay, known = game.ask(*stored["retry"]["request"]), stored["retry"]["answer"]
    assert replay.headers["Idempotent-Replayed"] == "true"
    assert only_known_fields(ok(replay), known) == known


@pytest.mark.parametrize("name", UNFINISHED)
def test_a_stored_game_plays_on_to_its_end(api, redis, name):
    game, stored = restored(name, api, redis)
    for seat, player in game.view()["players"].items():
        if not player["claimed"]:
            game.tokens[seat] = ok(game.claim(seat, stored["invites"][seat]))["token"]
    assert game.finish()["winner"]
    assert ok(api.post("/v1/rulings/record", json=ok(game.get("/record")))) == ok(
        game.get("/awards")
    )


def test_a_stored_finished_game_gets_a_rematch(api, redis):
    game, _ = restored("resigned", api, redis)
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    ok(rematch.deal())
    rematch.move()


def test_a_saved_record_gets_the_same_awards(api):
    saved = fixture("record")
    awards = ok(api.post("/v1/rulings/record", json=saved["record"]))
    assert only_known_fields(awards, saved["awards"]) == saved["awards"]


def test_a_game_in_a_newer_format_is_refused_and_left_untouched(api, redis):
    game = Game.dealt(api)
    keys = sorted(redis.client.keys(f"*{game.id[16:]}*"))
    snapshot = json.dumps({"format": 2, "laid_out": "otherwise"})
    redis.client.hset(keys[0], mapping={"commit": "by-a-newer-server", "snapshot": snapshot})
    redis.client.rpush(keys[1], '{"an event": "of format 2"}')
    before = [(redis.client.dump(key), redis.client.pexpiretime(key)) for key in keys]

    for response in (
        game.play("north", "stock"),
        game.get(),
        game.get("/events"),
        game.get("/stream"),
        game.resign(),
        game.ask("DELETE", "", "host"),
    ):
        assert refusal(response) == (503, "newer_format")
        assert "Retry-After" in response.headers
    assert [(redis.client.dump(key), redis.client.pexpiretime(key)) for key in keys] == before
