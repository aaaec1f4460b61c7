"""Readers that wait for events. Long polls and streams both follow a game this way."""

import time
from collections import Counter

from gevent.event import Event

from service import metrics
from service.engine.refusal import Refusal
from service.referee.denial import Denial
from service.referee.reader import PAGE_SIZE, Page, Reader
from service.store.wakeups import Wakeups

HEARTBEAT_SECONDS = 15

# A game's spectators are counted apart from its players, whom they could otherwise crowd out.
_Audience = tuple[str, bool]


class Gallery:
    """All who wait on this worker."""

    def __init__(self, reader: Reader, wakeups: Wakeups, per_game: int, per_worker: int) -> None:
        self.reader = reader
        self.wakeups = wakeups
        self._per_game = per_game
        self._per_worker = per_worker
        self._followers: dict[Follower, _Audience] = {}
        self._audiences: Counter[_Audience] = Counter()
        self._is_closed = False

    def admit(self, game_id: str, token: str, after: int, is_spectator: bool) -> "Follower":
        audience = (game_id, is_spectator)
        if self._audiences[audience] >= self._per_game:
            detail = f"This game already has {self._per_game} waiting readers here. Close one."
            raise Refusal(Denial.TOO_MANY_STREAMS, detail, retry_after=5)
        if len(self._followers) >= self._per_worker:
            detail = "This server holds all the waiting readers that it can. Try again."
            raise Refusal(Denial.TOO_MANY_STREAMS, detail, retry_after=5)
        follower = Follower(self, game_id, token, after)
        self._followers[follower] = audience
        self._audiences[audience] += 1
        metrics.open_streams.inc()
        if self._is_closed:
            follower.dismiss()
        return follower

    def release(self, follower: "Follower") -> None:
        audience = self._followers.pop(follower)
        self._audiences[audience] -= 1
        if not self._audiences[audience]:
            del self._audiences[audience]
        metrics.open_streams.dec()
        self.wakeups.unwatch(follower.game_id, follower.wake)

    def close(self) -> None:
        self._is_closed = True
        for follower in self._followers:
            follower.dismiss()


class Follower:
    """Holds no Redis connection while it waits, and shows its token again at every read."""

    def __init__(self, gallery: Gallery, game_id: str, token: str, after: int) -> None:
        self.game_id = game_id
        self.is_dismissed = False
        self._gallery = gallery
        self._token = token
        self._after = after
        self._woken = Event()
        self._read_at = 0.0

    def wake(self) -> None:
        self._woken.set()

    def dismiss(self) -> None:
        """The client has gone, or the server is stopping."""
        self.is_dismissed = True
        self.wake()

    def next_page(self, patience: float, limit: int = PAGE_SIZE) -> Page | None:
        """The next events as soon as there are any; None after `patience`, or once dismissed."""
        give_up = time.monotonic() + patience
        while True:
            is_woken = self._woken.wait(max(0, min(give_up, self._read_at) - time.monotonic()))
            if self.is_dismissed or not (is_woken or self._read_at <= give_up):
                return None
            if page := self._read(limit):
                return page

    def _read(self, limit: int) -> Page | None:
        # Subscribe, then read: a commit is either in the read or wakes us after it.
        self._woken.clear()
        self._read_at = time.monotonic() + 1  # When to try again, should Redis fail us now.
        self._gallery.wakeups.watch(self.game_id, self.wake)
        page = self._gallery.reader.page(self.game_id, self._token, self._after, limit)
        self._after += len(page.events)
        quiet = 0 if page.has_more else min(page.quiet_seconds, HEARTBEAT_SECONDS)
        self._read_at = time.monotonic() + quiet
        return page if page.events else None
