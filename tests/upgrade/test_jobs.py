"""The previous release's clocks and messages, through an upgrade and a step back."""

from typing import get_args

import pytest

from service.sitting.events import Event, type_named
from service.sitting.state import USUAL_FORMAT
from tests.support.client import Game, types
from tests.support.contract import only_known_fields
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually
from tests.support.receiver import Receiver, as_back_end, marks_of, told_of

EVENT_TYPES = [type_named(each.__name__) for each in get_args(Event) if each.format == USUAL_FORMAT]


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.fixture
def receiver(own):
    receiver = own(Receiver())
    receiver.holds_to_spec = False
    return receiver


@pytest.fixture
def starters(release, redis, receiver, own):
    """The first starts a server of the previous release, and the second one of today's."""
    return [
        lambda: own(release.server(redis, **receiver.settings)),
        lambda: own(ForkedServer(redis.url, **receiver.settings)),
    ]


def assert_told_of_everything(game, receiver):
    expected = told_of(game.log(), EVENT_TYPES)
    eventually(lambda: len(receiver.events(game)) >= len(expected), 60)
    for pair in zip(receiver.events(game), expected, strict=False):
        older, newer = sorted(pair, key=len)
        assert only_known_fields(newer, older) == older


@pytest.mark.parametrize("order", [1, -1], ids=["upgrade", "step back"])
def test_pending_messages_and_clocks_are_taken_over(starters, receiver, redis, own, order):
    start_first, start_second = starters[::order]
    receiver.status_for = lambda _: 500
    api = own(as_back_end(first := start_first(), holds_to_spec=False))
    waiting = Game.dealt(api, notify=EVENT_TYPES)
    waiting.move(5)
    timed = Game.dealt(api, notify=["card_played"], turn_seconds=3)
    timed.move()
    first.stop()
    receiver.status_for = lambda _: 204
    api = own(as_back_end(start_second(), holds_to_spec=False))
    eventually(lambda: [each["by"] for each in receiver.events(timed)].count("clock") >= 2, 60)
    assert_told_of_everything(waiting.on(api), receiver)
    eventually(lambda: len(marks_of(timed, redis)) <= 2 and not marks_of(waiting, redis))


def test_both_deliver_one_game_in_order(starters, receiver, own):
    apis = [own(as_back_end(start(), holds_to_spec=False)) for start in starters]
    game = Game.dealt(apis[0], notify=EVENT_TYPES, turn_seconds=600)
    for number in range(40):
        game.on(apis[number % 2]).move()
    assert_told_of_everything(game, receiver)
    assert types(receiver.events(game)).count("card_played") == 40
