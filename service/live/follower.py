"""Follows a game's log for one client that waits, on a long poll or on a stream."""

import time
from contextlib import closing

from gevent import get_hub
from gevent.event import Event
from msgspec.structs import replace

from service.live.feed import Feed, Push
from service.referee.loaded import LoadedGame
from service.referee.reader import around, page_after, page_of
from service.referee.view import UnfilteredView
from service.runtime.pacing import let_others_in
from service.sitting.credentials import Credential
from service.sitting.cursor import Cursor

HEARTBEAT_SECONDS = 15
# A busy follower keeps this many pushed events. If more come, it reads them from Redis.
_MOST_PUSHED = 100


class Follower:
    """Hands out a game's events in order, from pushes if it can and from Redis if it must.

    It holds no Redis connection while it waits. It checks the client's token again for every page,
    so a client whose token is revoked gets no more events.
    """

    def __init__(self, feed: Feed, credential: Credential, after: Cursor) -> None:
        self.feed = feed
        self.credential = credential
        self.is_dismissed = False
        self.version = after.seq
        self._after = after
        # The follower last saw the commit with this id, in a read or a push. The id is
        # None when the follower has to read.
        self._commit: str | None = None
        # The latest pushed game waits here, with all the events that are yet to be handed out.
        self._pushed: LoadedGame | None = None
        self._is_catching_up = False
        # This machine's clock is ahead of Redis's by this many milliseconds.
        self._clock_error = 0.0
        self._has_news = False
        self._alarm = Event()
        self._read_at = 0.0

    @property
    def now(self) -> int:
        """Returns the time by Redis's clock, which deadlines use, in milliseconds."""
        return round(time.time() * 1000 - self._clock_error)

    def wake(self, push: Push | None) -> None:
        """Tells the follower that its game may have changed.

        A push is used only if it comes straight after the latest commit that the follower has seen.
        After a gap, or with no push, the follower reads from Redis instead.
        """
        if push and push.loaded.commit == self._commit:
            return  # A read has already brought this commit.
        earlier = self._pushed.entries if self._pushed else ()
        if push and push.parent == self._commit and len(earlier) < _MOST_PUSHED:
            loaded = push.loaded
            self._pushed = replace(loaded, entries=earlier + loaded.entries) if earlier else loaded
            self._commit = loaded.commit
        else:
            self._commit = self._pushed = None
        self._has_news = True
        self._alarm.set()

    def dismiss(self) -> None:
        """Ends the wait, because the client has gone or the server is stopping."""
        self.is_dismissed = True
        self._alarm.set()

    def next_page(self, patience: float, limit: int) -> UnfilteredView | None:
        """Returns the next events as soon as there are any.

        It returns None after `patience` seconds, or once the follower has been dismissed.
        """
        give_up = time.monotonic() + patience
        while True:
            if not (self._has_news or self.is_dismissed):
                self._sleep_until(min(give_up, self._read_at))
            if self.is_dismissed or not (self._has_news or self._read_at <= give_up):
                return None
            if (page := self._take_page(limit)).entries:
                return page

    def _sleep_until(self, moment: float) -> None:
        """Sleeps unless the alarm goes first. A bare timer costs far less than a time-out."""
        self._alarm.clear()
        with closing(get_hub().loop.timer(max(0, moment - time.monotonic()))) as timer:
            timer.start(self._alarm.set, update=True)
            self._alarm.wait()

    def _take_page(self, limit: int) -> UnfilteredView:
        """Returns the events that were pushed, or else reads them. The page may be empty."""
        self._has_news = False
        loaded, self._pushed = self._pushed, None
        if loaded is None or loaded.needs_its_clock_run or len(loaded.entries) > limit:
            loaded, page = self._read(limit)
        else:
            page = page_of(loaded, self.credential, self._after.seq)
        self._after, self._is_catching_up = page.cursor, page.has_more
        self.version, self._clock_error = loaded.sitting.version, time.time() * 1000 - loaded.now
        self._read_at = time.monotonic() + (0 if page.has_more else _quiet_seconds(loaded))
        return page

    def _read(self, limit: int) -> tuple[LoadedGame, UnfilteredView]:
        """Reads the game and its next page, and refuses if the log has been rewound."""
        self._commit = None
        if self._is_catching_up:
            let_others_in()
        # If Redis fails this read, the next one comes a second later.
        self._read_at = time.monotonic() + 1
        loaded = self.feed.read(around(self._after, limit))
        page = page_after(loaded, self.credential, self._after)
        if not (page.has_more or self._has_news):
            self._commit = loaded.commit
        return loaded, page


def _quiet_seconds(loaded: LoadedGame) -> float:
    """Returns how long a follower may wait for a push before it reads the game again.

    It must read at the game's deadline, at its expiry, and at every heartbeat, in case a push was
    lost. The game's id sets the moments of the heartbeats, so all its followers share one read.
    """
    sitting, period = loaded.sitting, HEARTBEAT_SECONDS * 1000
    heartbeat = loaded.now + period - (loaded.now + int(sitting.id, 16)) % period
    moments = (heartbeat, sitting.clock.deadline, sitting.expires_at)
    return max(0, min(filter(None, moments)) + 1 - loaded.now) / 1000
