"""Pushes that are lost, late or empty, staged exactly."""

import pytest

from service.engine import PACK, Refusal
from service.live.feed import Feed
from service.live.follower import Follower
from service.sitting.cursor import Cursor
from service.store.keys import keys_of
from service.store.subscriptions import Subscriptions
from tests.support.client import Game, connect, metric, ok, until
from tests.support.forking import ForkedServer
from tests.support.parts import parts_on
from tests.support.processes import RedisServer, eventually


class Stage:
    """A follower that gets a game's published messages only when the test passes them on."""

    def __init__(self, game, redis):
        self.game, self.channel, self.reads = game, keys_of(game.id).game, 0
        self._published = redis.client.pubsub()
        self._published.ssubscribe(self.channel)
        self._published.get_message(timeout=30)
        self._games = parts_on(redis.url).games
        self.game_after, self._subscriptions = self._games.game_after, Subscriptions(None)
        feed = Feed(game.id, self, self)
        self.follower = Follower(feed, game.tokens["north"], Cursor(0), patience=0.05)
        feed.followers.add(self.follower)
        assert self.seqs() == [1, 2, 3]
        self.reads = 0

    def read_current(self, *arguments):
        self.reads += 1
        return self._games.read_current(*arguments)

    def watch(self, _, wake):
        self._subscriptions._wakes[self.channel] = wake

    def message_of(self, write):
        write()
        return self._published.get_message(timeout=30)["data"]

    def pass_on(self, *messages):
        for message in messages:
            self._subscriptions._wake(self.channel, message)

    def seqs(self):
        # Its patience may have run out before the first call.
        page = self.follower.next_page(100) or self.follower.next_page(100)
        return list(range(page.after + 1, page.last_seq + 1)) if page else []

    def close(self):
        self.follower.close()
        self._published.close()


@pytest.fixture
def stage(api, redis, own, monkeypatch):
    monkeypatch.setattr("service.live.feed.REREAD_SECONDS", 10**6)
    return own(Stage(Game.dealt(api), redis))


def test_pushes_that_follow_on_need_no_read(stage):
    first, second, third = (stage.message_of(stage.game.move) for _ in range(3))
    stage.pass_on(first)
    assert stage.seqs() == [4, 5]
    stage.pass_on(second, third)
    assert (stage.seqs(), stage.reads) == ([6, 7, 8, 9], 0)


def test_after_a_lost_push_it_reads_and_a_late_one_repeats_nothing(stage):
    first, second = (stage.message_of(stage.game.move) for _ in range(2))
    stage.pass_on(second)
    assert (stage.seqs(), stage.reads) == ([4, 5, 6, 7], 1)
    stage.pass_on(first, second)
    assert stage.seqs() == []
    stage.pass_on(stage.message_of(stage.game.move))
    assert (stage.seqs(), stage.reads) == ([8, 9], 2)


@pytest.mark.parametrize("message", [b"", b"junk"])
def test_a_message_that_says_nothing_makes_it_read(stage, message):
    stage.game.move()
    stage.pass_on(message)
    assert (stage.seqs(), stage.reads) == ([4, 5], 1)


@pytest.mark.parametrize("is_lost", [False, True])
def test_a_revoked_token_gets_nothing_more(stage, is_lost):
    revoking = stage.message_of(lambda: ok(stage.game.hand_over("north", "bot")))
    later = stage.message_of(stage.game.move)
    stage.pass_on(*([] if is_lost else [revoking]), later)
    with pytest.raises(Refusal, match="changed hands"):
        stage.seqs()


def test_a_push_that_is_lost_and_never_followed_is_read_in_time(api, redis, own, monkeypatch):
    monkeypatch.setattr("service.live.feed.REREAD_SECONDS", 1)
    stage = own(Stage(Game.dealt(api), redis))
    stage.game.move()
    assert eventually(stage.seqs) == [4, 5]


def test_a_stream_gets_the_clocks_move_after_another_of_its_game_has_left(api_with):
    api = api_with(constants={"service.live.feed.REREAD_SECONDS": 10**6})
    game = Game.dealt(api, turn_seconds=3)
    with game.stream("east", after=3) as events:
        with game.stream("south", after=2) as others:
            next(others)
        assert next(events)["by"] == "clock"


def test_a_push_lets_another_worker_move_in_one_call(own):
    redis = own(RedisServer())
    one, other = (own(connect(own(ForkedServer(redis.url)))) for _ in range(2))
    game = Game.dealt(one, PACK)
    with game.on(other).stream("east", after=2) as events:
        next(events)
        ok(game.play("north", "AS"))
        until(events, 5)
        ok(game.on(other).play("east", "AH"))
    assert metric(other, "ristiklappi_commit_conflicts_total") == 0
