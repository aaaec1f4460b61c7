"""Runs the real referee on a real Redis, with no server, and with a clock that the test sets."""

import time
from contextlib import ExitStack, suppress
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

from msgspec import json

from service.errors import GameNotFound
from service.jobs.scheduler import QueueScheduler
from service.redis_io.client import RedisClient
from service.redis_io.scripts import Script
from service.referee.creator import Creator
from service.referee.reader import Reader
from service.referee.repository import GameRepository
from service.referee.writer import Caller, Writer
from service.schemas.answers.certificates import Certified
from service.schemas.answers.games import Game
from service.schemas.answers.history import Record
from service.schemas.answers.outcomes import EventPage
from service.schemas.requests.new_game import NewGame, create_command
from service.settings import Settings
from service.sitting.credentials import AppKey
from service.sitting.cursor import Cursor
from service.store import copies
from service.store.games import Store
from service.store.uptime import beat
from service.words import ENGLISH

APP_KEY = AppKey("club", "the-key-of-the-club")


@cache
def _told_the_time(script):
    return Script(script.source.replace("redis.call('TIME')", "{ redis.call('GET', 'now'), 0 }"))


def _plain(answer):
    return json.decode(json.encode(answer))


class TimedReferee:
    """Times are in whole seconds. The Redis must be the test's own, as it is emptied."""

    def __init__(self, redis):
        self._redis, self._store = redis, Store(RedisClient(redis.url))
        self._patches, run = ExitStack(), Script.run
        for each in (
            patch.object(Script, "run", lambda lua, *rest: run(_told_the_time(lua), *rest)),
            patch("service.referee.cache.time", SimpleNamespace(monotonic=lambda: self.now)),
        ):
            self._patches.enter_context(each)
        self.start_afresh()

    def close(self):
        self._patches.close()

    def start_afresh(self):
        self.now = int(time.time())
        self._lose_everything()

    def wait(self, seconds):
        self.now += seconds
        self._redis.client.set("now", self.now)

    def be_down(self, seconds):
        beat(self._store, 0, 10**15)
        self.wait(seconds)
        beat(self._store, 0, 1)

    def create(self, **options):
        """Creates a game of the app's, and returns its id and its secrets by role."""
        command = create_command(NewGame().load({"first_dealer": "west"} | options))
        view, secrets, _ = Creator(self.games).create(command, None, "client", APP_KEY)
        return view.sitting.id, {**secrets.tokens, **secrets.invites}

    def write(self, game_id, credential, command, key=None):
        return self._writer.write(game_id, Caller(credential, key, "client"), command)

    def view(self, game_id, credential=APP_KEY):
        return _plain(Game.of(self._reader.game(game_id, credential), ENGLISH))

    def page(self, game_id, after=0):
        return _plain(EventPage.of(self._reader.page(game_id, APP_KEY, Cursor(after)), ENGLISH))

    def record(self, game_id):
        return _plain(Record.of(self._reader.history(game_id, APP_KEY)))

    def certified(self, game_id, credential):
        return _plain(Certified.of(*self._reader.testimony(game_id, credential)))

    def delete(self, game_id):
        with suppress(GameNotFound):
            self._writer.delete(game_id, APP_KEY)

    def back_up(self):
        return [copies.saved(self._store, game_id) for game_id in copies.game_ids(self._store)]

    def restore(self, backup):
        """Puts the games back into an empty Redis."""
        self._lose_everything()
        for game in backup:
            copies.put_back(self._store, game, instead_of=copies.saved(self._store, game.id))

    def _lose_everything(self):
        self._redis.client.flushall()
        self.wait(0)
        settings = Settings(creates_per_minute=0)
        self.games = GameRepository(self._store, QueueScheduler(self._store, settings), settings)
        self._reader = Reader(self.games)
        self._writer = Writer(self.games)
