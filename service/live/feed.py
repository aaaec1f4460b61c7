"""A reader that waits for events. Long polls and streams both follow a game this way."""

import time
from typing import cast

from gevent.event import AsyncResult, Event

from service.codes import Code
from service.engine import Refusal
from service.fairness import let_others_in
from service.referee.games import Games
from service.referee.reader import page_of
from service.referee.state import State
from service.referee.view import View
from service.sitting.events import Entry
from service.store.wakeups import Wakeups

HEARTBEAT_SECONDS = 15


class Feed:
    """One game's news. Followers who want the same events at once share one read."""

    def __init__(self, game_id: str, games: Games, wakeups: Wakeups) -> None:
        self.game_id = game_id
        self.followers: set[Follower] = set()
        self._games = games
        self._wakeups = wakeups
        self._under_way: dict[range, AsyncResult[State]] = {}

    def read(self, events: range) -> State:
        under_way = self._under_way
        if (shared := under_way.get(events)) is None:
            shared = under_way[events] = AsyncResult()
            try:
                # Subscribe, then read: a commit is either in the read or wakes us after it.
                self._wakeups.watch(self.game_id, self._wake)
                shared.set(self._games.look(self.game_id, events))
            except Exception as error:
                shared.set_exception(error)
            del under_way[events]
        return cast(State, shared.get())

    def close(self) -> None:
        self._wakeups.unwatch(self.game_id)

    def _wake(self) -> None:
        self._under_way = {}  # Those reads may have missed this commit.
        for follower in self.followers:
            follower.wake()


class Follower:
    """Holds no Redis connection while it waits, and shows its token again at every read."""

    def __init__(self, feed: Feed, token: str, after: int) -> None:
        self.feed = feed
        self.token = token
        self.is_dismissed = False
        self.version = self._after = after
        self._clock_error = 0.0  # Of this machine's, against Redis's.
        self._last_entry: Entry | None = None
        self._is_catching_up = False
        self._woken = Event()
        self._read_at = 0.0

    @property
    def now(self) -> int:
        """By the clock that deadlines are by."""
        return round(time.time() * 1000 - self._clock_error)

    def wake(self) -> None:
        self._woken.set()

    def dismiss(self) -> None:
        """The client has gone, or the server is stopping."""
        self.is_dismissed = True
        self.wake()

    def next_page(self, patience: float, limit: int) -> View | None:
        """The next events as soon as there are any; None after `patience`, or once dismissed."""
        give_up = time.monotonic() + patience
        while True:
            is_woken = self._woken.wait(max(0, min(give_up, self._read_at) - time.monotonic()))
            if self.is_dismissed or not (is_woken or self._read_at <= give_up):
                return None
            if page := self._read(limit):
                return page

    def _read(self, limit: int) -> View | None:
        if self._is_catching_up:
            let_others_in()
        self._woken.clear()
        self._read_at = time.monotonic() + 1  # When to try again, should Redis fail us now.
        start = max(self._after - 1, 0)
        state = self.feed.read(range(start, self._after + limit))
        page = page_of(state, self.token, self._after)
        # After a restore or a failover, the same `seq` can be another event.
        if self._last_entry and self._last_entry != page.entries[0]:
            raise Refusal.of(Code.STALE_VERSION, "rewound", version=state.sitting.version)
        self._last_entry, self.version = page.entries[-1], state.sitting.version
        self._clock_error = time.time() * 1000 - state.now
        page = page._replace(entries=page.entries[self._after - start :])
        self._after, self._is_catching_up = page.last_seq, page.has_more
        self._read_at = time.monotonic() + (0 if page.has_more else _quiet_seconds(state))
        return page if page.entries else None


def _quiet_seconds(state: State) -> float:
    """Until the game changes by itself, or a wake-up might have been lost.

    Heartbeats fall at moments that the game's id sets, so its followers' reads coincide.
    """
    sitting, period = state.sitting, HEARTBEAT_SECONDS * 1000
    heartbeat = state.now + period - (state.now + int(sitting.id, 16)) % period
    moments = (heartbeat, sitting.deadline, sitting.expires_at)
    return (min(each for each in moments if each and each >= state.now) + 1 - state.now) / 1000
