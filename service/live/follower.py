"""Follows a game's log for one client that waits, on a long poll or on a stream."""

from gevent.event import Event
from msgspec.structs import replace

from service.live.feed import Feed, Push
from service.live.timer import Timer
from service.referee.pages import around, page_after, page_of
from service.referee.stored.loaded import LoadedGame
from service.referee.view import UnfilteredView
from service.runtime.pacing import let_others_in
from service.sitting.credentials import Credential
from service.sitting.cursor import Cursor

# A busy follower keeps this many pushed events. If more come, it reads them from Redis.
_MOST_PUSHED = 100


class Follower:
    """Hands out a game's events in order, from pushes if it can and from Redis if it must.

    It holds no Redis connection while it waits. It checks the client's token again for every page,
    so a client whose token is revoked gets no more events.
    """

    def __init__(self, feed: Feed, credential: Credential, after: Cursor, patience: float) -> None:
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
        self._has_news = True
        self._alarm = Event()
        self._patience = patience
        self._timer = Timer(self._alarm.set)
        self._timer.set(patience)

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

    def close(self) -> None:
        self._timer.cancel()

    def next_page(self, limit: int) -> UnfilteredView | None:
        """Returns the next events as soon as there are any.

        It returns None every `patience` seconds, and once the follower has been dismissed.
        """
        while self._timer.is_running and not self.is_dismissed:
            if not self._has_news:
                self._alarm.clear()
                self._alarm.wait()
            elif (page := self._take_page(limit)).entries:
                return page
        self._timer.set(self._patience)
        return None

    def _take_page(self, limit: int) -> UnfilteredView:
        """Returns the events that were pushed, or else reads them. The page may be empty."""
        self._has_news = False
        loaded, self._pushed = self._pushed, None
        if loaded and len(loaded.entries) <= limit:
            page = page_of(loaded, self.credential, self._after.seq)
        else:
            page = self._read(limit)
        self._after, self.version = page.cursor, page.sitting.version
        return page

    def _read(self, limit: int) -> UnfilteredView:
        """Reads the game's next page, and refuses if the log has been rewound."""
        self._commit = None
        if self._after.seq < self.version:  # The follower is catching up, which may take long.
            let_others_in()
        loaded = self.feed.read(around(self._after, limit))
        page = page_after(loaded, self.credential, self._after)
        self._has_news |= page.has_more
        if not self._has_news:
            self._commit = loaded.commit
        return page
