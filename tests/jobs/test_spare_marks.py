"""A mark that a game no longer needs does no harm, and goes away."""

import pytest

from tests.support.client import Game
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually
from tests.support.receiver import Receiver, as_back_end, marks_of


@pytest.fixture
def redis(own):
    return own(RedisServer())


def test_a_game_in_play_is_not_packed_though_it_has_a_mark_for_packing(api_with, redis):
    """A restore leaves such a mark when it takes a game back to before its finish."""
    game = Game.dealt(api_with(pack_after_seconds=600))
    redis.client.zadd("ristiklappi:due:pack:0", {f"{game.id}:": 0})
    eventually(lambda: not marks_of(game, redis))
    assert redis.client.keys(f"*{game.id[16:]}:log")


def test_the_mark_for_a_retry_replaces_the_one_that_came_due(redis, own):
    receiver = own(Receiver())
    receiver.status_for, receiver.answer_headers = lambda _: 503, {"Retry-After": "600"}
    server = own(ForkedServer(redis.url, **receiver.settings))
    game = Game(own(as_back_end(server)), notify=["game_created"])
    [queue] = redis.client.keys("ristiklappi:due:webhook:*")
    cover, retry = f"{game.id}:cover".encode(), f"{game.id}:".encode()
    eventually(lambda: redis.client.zscore(queue, retry))

    redis.client.zadd(queue, {cover: 0}, xx=True)  # It comes due now, and not in 13 seconds.
    eventually(lambda: redis.client.zrange(queue, 0, -1) == [retry])
