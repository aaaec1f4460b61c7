"""Brings one game's commits to all the followers that the game has on this worker."""

import time
from contextlib import suppress
from typing import Protocol, cast

from gevent.event import AsyncResult
from msgspec import DecodeError, Struct

from service.engine import Refusal
from service.live.timer import Timer
from service.referee.repository import GameRepository
from service.referee.stored.loaded import LoadedGame
from service.sitting.credentials import Credential
from service.store.subscriptions import PublishedCommit, Subscriptions

REREAD_SECONDS = 15


class Push(Struct, frozen=True):
    """Holds a published commit, decoded once for all of the game's followers."""

    parent: str  # The commit with this id came just before.
    loaded: LoadedGame  # It holds the game after the commit, and only that commit's events.


class Wakeable(Protocol):
    """Describes what a feed needs of a follower."""

    credential: Credential

    def wake(self, push: Push | None) -> None: ...

    def dismiss(self) -> None: ...


class Feed:
    """Wakes a game's followers at each commit, and whenever the game must be read again."""

    def __init__(self, game_id: str, games: GameRepository, subscriptions: Subscriptions) -> None:
        self.game_id = game_id
        self.followers: set[Wakeable] = set()
        self._games = games
        self._subscriptions = subscriptions
        self._under_way: dict[range, AsyncResult[LoadedGame]] = {}
        self._timer = Timer(lambda: self._wake(None))
        self._read_at = 0  # The timer is set for this time by Redis's clock.
        self._clock_error = 0.0  # This machine's clock is this many milliseconds ahead of Redis's.

    @property
    def now(self) -> int:
        """Returns the time by Redis's clock, which deadlines use, in milliseconds."""
        return round(time.time() * 1000 - self._clock_error)

    def read(self, events: range) -> LoadedGame:
        """Reads the game with these events. Followers that ask at the same time share one read."""
        under_way = self._under_way
        if (shared := under_way.get(events)) is None:
            shared = under_way[events] = AsyncResult()
            try:
                # We subscribe first, so each commit is either in the read or wakes us later.
                self._subscriptions.watch(self.game_id, self._wake)
                shared.set(loaded := self._games.read_current(self.game_id, events))
                if under_way is self._under_way:  # No later news has come meanwhile.
                    self._set_timer(loaded)
            except Exception as error:
                shared.set_exception(error)
            del under_way[events]
        return cast(LoadedGame, shared.get())

    def close(self) -> None:
        self._timer.cancel()
        self._subscriptions.unwatch(self.game_id)

    def _wake(self, published: PublishedCommit | None) -> None:
        # Reads that have begun may miss this commit, so no later caller may share them.
        self._under_way = {}
        push = self._push_of(published) if published else None
        if push:
            self._set_timer(push.loaded)
        for follower in self.followers:
            follower.wake(push)

    def _push_of(self, published: PublishedCommit) -> Push | None:
        """Returns None if the followers must read the game instead."""
        # If the commit is in a newer format, their read is refused.
        with suppress(Refusal, DecodeError):
            loaded = self._games.game_after(self.game_id, published)
            if loaded and not loaded.needs_its_clock_run:
                return Push(published.parent, loaded)
        return None

    def _set_timer(self, loaded: LoadedGame) -> None:
        self._clock_error = time.time() * 1000 - loaded.now
        read_at = _next_read_of(loaded)
        if read_at != self._read_at or not self._timer.is_running:
            self._read_at = read_at
            self._timer.set(max(0, read_at + 1 - loaded.now) / 1000)


def _next_read_of(loaded: LoadedGame) -> int:
    """Returns when the game must be read again, if no push comes.

    That is at its deadline, at its expiry, and at regular times, in case a push was lost. The
    game's id sets those times, so that a worker's reads are spread out.
    """
    sitting, period = loaded.sitting, REREAD_SECONDS * 1000
    regular = loaded.now + period - (loaded.now + int(sitting.id, 16)) % period
    return min(regular, sitting.clock.deadline or regular, sitting.expires_at)
