"""Brings one game's commits to all the followers that the game has on this worker."""

from contextlib import suppress
from typing import Protocol, cast

from gevent.event import AsyncResult
from msgspec import DecodeError, Struct

from service.engine import Refusal
from service.referee.loaded import LoadedGame
from service.referee.repository import GameRepository
from service.sitting.credentials import Credential
from service.store.subscriptions import PublishedCommit, Subscriptions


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
    """Wakes a game's followers at each commit, and reads the game from Redis for them."""

    def __init__(self, game_id: str, games: GameRepository, subscriptions: Subscriptions) -> None:
        self.game_id = game_id
        self.followers: set[Wakeable] = set()
        self._games = games
        self._subscriptions = subscriptions
        self._under_way: dict[range, AsyncResult[LoadedGame]] = {}

    def read(self, events: range) -> LoadedGame:
        """Reads the game with these events. Followers that ask at the same time share one read."""
        under_way = self._under_way
        if (shared := under_way.get(events)) is None:
            shared = under_way[events] = AsyncResult()
            try:
                # We subscribe first, so each commit is either in the read or wakes us later.
                self._subscriptions.watch(self.game_id, self._wake)
                shared.set(self._games.read_current(self.game_id, events))
            except Exception as error:
                shared.set_exception(error)
            del under_way[events]
        return cast(LoadedGame, shared.get())

    def close(self) -> None:
        self._subscriptions.unwatch(self.game_id)

    def _wake(self, published: PublishedCommit | None) -> None:
        # Reads that have begun may miss this commit, so no later caller may share them.
        self._under_way = {}
        push = None
        if published:
            # A commit in a newer format is not pushed. The followers then read, and are refused.
            with suppress(Refusal, DecodeError):
                loaded = self._games.game_after(self.game_id, published)
                push = Push(published.parent, loaded) if loaded else None
        for follower in self.followers:
            follower.wake(push)
