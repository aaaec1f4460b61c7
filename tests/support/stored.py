"""Opens the fixtures of stored data. They stand for users' data, so never make them again."""

import json

from tests.support.client import Game, ok
from tests.support.contract import only_known_fields
from tests.support.processes import ROOT

FIXTURES = ROOT / "tests/referee"


def put_back(stored, redis):
    """Writes a fixture's keys to Redis."""
    for key, value in stored["redis"].items():
        redis.client.delete(key)
        if isinstance(value, dict):
            # A packed game's fields are bytes, which the fixture has as Latin-1.
            encoding = "latin-1" if "log:0" in value else "utf-8"
            redis.client.hset(key, mapping={f: text.encode(encoding) for f, text in value.items()})
        else:
            redis.client.rpush(key, *value)


def fixture(name):
    [path] = FIXTURES.glob(f"format_*/{name}.json")
    return json.loads(path.read_text())


def restored(name, api, redis):
    stored = fixture(name)
    put_back(stored, redis)
    return Game.existing(api, stored["id"], stored["tokens"]), stored


def assert_opens_whole(stored, api):
    """The game must give the answers that it once gave, to reads and to a keyed retry."""
    game = Game.existing(api, stored["id"], stored["tokens"])
    for path, known in stored["answers"].items():
        assert only_known_fields(ok(game.get(path, stored["viewer"])), known) == known
    replay, known = game.ask(*stored["retry"]["request"]), stored["retry"]["answer"]
    assert replay.headers["Idempotent-Replayed"] == "true"
    assert only_known_fields(ok(replay), known) == known
