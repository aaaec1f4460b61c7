"""A wake-up staged exactly: it comes while a read is on its way back from Redis."""

import gevent
import pytest
from gevent.event import Event

from service.live.feed import Feed
from tests.support.client import Game
from tests.support.parts import parts_on

EVENTS = range(3, 10)


class HeldReads:
    def __init__(self, games):
        self.games, self.count, self.released = games, 0, Event()

    def read_current(self, *arguments):
        self.count += 1
        loaded = self.games.read_current(*arguments)
        self.released.wait(30)
        return loaded

    def watch(self, game_id, wake):
        self.wake = wake


@pytest.fixture
def reads(redis):
    return HeldReads(parts_on(redis.url).games)


def begin_read(feed):
    reading = gevent.spawn(feed.read, EVENTS)
    gevent.idle()
    return reading


def test_readers_who_want_the_same_events_share_a_read(api, reads):
    feed = Feed(Game.dealt(api).id, reads, reads)
    first, second = begin_read(feed), begin_read(feed)
    reads.released.set()
    assert (first.get(), reads.count) == (second.get(), 1)


def test_a_read_that_began_before_a_wake_up_is_not_shared_after_it(api, reads):
    game = Game.dealt(api)
    feed = Feed(game.id, reads, reads)
    early = begin_read(feed)
    game.move()
    reads.wake(None)
    late = begin_read(feed)
    reads.released.set()
    assert (len(early.get().entries), len(late.get().entries)) == (0, 2)
