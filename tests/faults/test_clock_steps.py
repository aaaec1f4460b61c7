"""Redis's clock steps back by an hour."""

import os
from pathlib import Path

import pytest

from tests.support.client import Game, ok, refusal
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually, run
from tests.support.receiver import as_back_end


@pytest.fixture
def redis(own, tmp_path):
    library = tmp_path / "clock.so"
    run("cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("stepping_clock.c"))
    return own(RedisServer(env=os.environ | {"LD_PRELOAD": str(library)}))


@pytest.fixture
def api(redis, receiver, own):
    return own(as_back_end(own(ForkedServer(redis.url, creates_per_minute=3, **receiver.settings))))


def step_back(redis):
    before = redis.client.time()[0]
    (redis.folder / "step-back").touch()
    assert redis.client.time()[0] < before - 3000


def test_the_limit_on_new_games_holds_for_a_minute_at_most(api, redis):
    for _ in range(3):
        Game(api)
    step_back(redis)
    response = api.post("/v1/games")
    assert refusal(response) == (429, "rate_limited")
    assert int(response.headers["Retry-After"]) <= 60


def test_a_turn_starts_again_whether_or_not_anybody_looks(api, redis, receiver):
    watched, streamed, unwatched = (
        Game.dealt(api, turn_seconds=3, notify=notify) for notify in ([], [], ["card_played"])
    )
    with streamed.stream(after=3) as events:
        step_back(redis)
        assert eventually(lambda: receiver.events(unwatched), 20)[0]["by"] == "clock"
        eventually(lambda: watched.view()["round"]["trick"]["plays"], 20)
        assert [next(events)["type"] for _ in range(2)] == ["turn_started", "card_played"]


def test_a_message_that_waits_for_its_retry_is_not_put_off(api, redis, receiver):
    receiver.status_for = lambda _: 500
    game = Game(api, notify=["game_finished"])
    ok(game.resign())
    eventually(lambda: len(receiver.tries) == 2)
    step_back(redis)
    receiver.status_for = lambda _: 204
    eventually(lambda: receiver.events(game), 30)
