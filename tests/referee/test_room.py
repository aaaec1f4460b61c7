"""Redis keeps room for a round only while it is being played."""

from contextlib import closing, suppress

import pytest

from service.engine import Refusal
from service.sitting.commands.hosting import Pause
from service.sitting.commands.playing import Deal, MakeMove
from tests.support.client import Game, connect
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer
from tests.support.timed_referee import APP_KEY, TimedReferee

MINUTE = 60


@pytest.fixture(scope="module")
def redis():
    with closing(RedisServer("--maxmemory", "8mb")) as redis:
        yield redis


@pytest.fixture
def referee(redis, own):
    return own(TimedReferee(redis))


def dealt(referee, most, **options):
    games = []
    with suppress(Refusal):
        while len(games) < most:
            game_id, tokens = referee.create(**options)
            referee.write(game_id, APP_KEY, Deal())
            games.append((game_id, tokens))
    return games


def dealt_until_refused(referee, **options):
    games = dealt(referee, 1000, **options)
    assert 50 < len(games) < 1000
    return games


def has_room(referee):
    return len(dealt(referee, 30)) == 30


def test_rounds_that_nobody_plays_lose_their_room_after_an_hour(referee):
    dealt_until_refused(referee)
    referee.wait(59 * MINUTE)
    assert not has_room(referee)
    referee.wait(2 * MINUTE)
    assert has_room(referee)


@pytest.mark.parametrize("idle_minutes", [50, 200])
def test_a_move_keeps_the_room_or_gets_it_back(referee, idle_minutes):
    games = dealt_until_refused(referee)
    referee.wait(idle_minutes * MINUTE)
    for game_id, tokens in games:
        referee.write(game_id, tokens["north"], MakeMove("stock"))
    referee.wait(50 * MINUTE)
    assert not has_room(referee)
    referee.wait(11 * MINUTE)
    assert has_room(referee)


def test_a_running_clock_keeps_the_room_and_a_paused_one_does_not(referee):
    games = dealt_until_refused(referee, turn_seconds=24 * 60 * MINUTE)
    referee.wait(600 * MINUTE)
    assert not has_room(referee)
    for game_id, _ in games:
        with suppress(Refusal):
            referee.write(game_id, APP_KEY, Pause())
    referee.wait(61 * MINUTE)
    assert has_room(referee)


def test_a_redis_that_hides_its_memory_is_named_in_the_log_once(own):
    redis = own(RedisServer(config="user default on nopass ~* &* +@all -info"))
    server = own(ForkedServer(redis.url, allow_lossy_redis=True))
    Game.dealt(own(connect(server)))
    assert server.log.count("its memory is not shared out") == 1
