"""A cursor names an event, so it outlives a restore of the same past and no other."""

import pytest

from tests.support.backups import shell
from tests.support.client import Game, ok, refusal
from tests.support.processes import RedisServer

STALE = (409, "stale_version")


@pytest.fixture
def redis(own):
    return own(RedisServer())


def test_pages_follow_one_another_by_their_cursors(api_with):
    game, cursor, events = Game.dealt(api_with()), "", []
    view = game.move(5)["game"]
    for _ in range(view["version"]):
        page = ok(game.get("/events", cursor=cursor, after=1 if cursor else 0, limit=4))
        cursor, events = page["cursor"], events + page["events"]
    assert (events, cursor) == (game.log(), view["cursor"])
    assert ok(game.get("/events", cursor=cursor, wait=0.05))["cursor"] == cursor
    assert refusal(game.get("/events", cursor="3-junk")) == (422, "invalid_request")


def test_a_cursor_from_a_past_that_was_undone_is_refused(api_with, redis, tmp_path):
    game = Game.dealt(api_with())
    kept = game.view()["cursor"]
    assert shell("ristiklappi backup file", tmp_path, REDIS_URL=redis.url)[0] == 0
    undone = game.move(4)["game"]["cursor"]
    assert shell("ristiklappi restore --overwrite file", tmp_path, REDIS_URL=redis.url)[0] == 0
    assert game.view()["cursor"] == kept
    game.move(8)

    for query in ({}, {"wait": 5}):
        assert refusal(game.get("/events", cursor=undone, **query)) == STALE
    assert refusal(game.get("/stream", cursor=undone)) == STALE
    headers = game.headers("north") | {"Last-Event-ID": undone}
    assert refusal(game.api.get(f"/v1/games/{game.id}/stream", headers=headers)) == STALE
    with game.stream(headers={"Last-Event-ID": kept}, cursor=undone) as events:
        assert next(events)["seq"] == 4
