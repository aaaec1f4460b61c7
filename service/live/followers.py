"""Keeps track of all the streams and long polls that wait on this worker, and limits them."""

from collections import Counter

from gevent.monkey import is_module_patched

from service.engine import Refusal
from service.errors import Code
from service.live.feed import Feed
from service.live.follower import Follower
from service.referee.repository import GameRepository
from service.runtime import metrics
from service.settings import Settings
from service.sitting.credentials import Credential
from service.sitting.cursor import Cursor
from service.store.subscriptions import Subscriptions


class Followers:
    def __init__(
        self, games: GameRepository, subscriptions: Subscriptions, settings: Settings
    ) -> None:
        self._games = games
        self._subscriptions = subscriptions
        self._per_token = settings.streams_per_game
        self._per_worker = settings.streams_per_worker
        self._clients: dict[Follower, str] = {}  # This names the client behind each follower.
        self._held: Counter[str] = Counter()
        self._feeds: dict[str, Feed] = {}
        self._is_closed = False

    def admit(
        self, game_id: str, credential: Credential, after: Cursor, patience: float, client: str
    ) -> Follower:
        """Returns a new follower, which the caller must release. Refuses one past the limits."""
        if not is_module_patched("socket"):
            detail = "This server runs without gevent, so it cannot stream. Poll with no `wait`."
            raise Refusal(Code.INVALID_REQUEST, detail)
        feed = self._feeds.get(game_id) or Feed(game_id, self._games, self._subscriptions)
        self._check_room(feed, credential, client)
        follower = Follower(feed, credential, after, patience)
        self._feeds[game_id] = feed
        feed.followers.add(follower)
        self._clients[follower] = client
        self._count(client, +1)
        if self._is_closed:
            follower.dismiss()
        return follower

    def release(self, follower: Follower) -> None:
        follower.close()
        feed = follower.feed
        feed.followers.remove(follower)
        self._count(self._clients.pop(follower), -1)
        if not feed.followers:
            self._feeds.pop(feed.game_id).close()

    def close(self) -> None:
        """Dismisses every follower, and any that comes later, because the worker is stopping."""
        self._is_closed = True
        for feed in self._feeds.values():
            for follower in feed.followers:
                follower.dismiss()

    def _count(self, client: str, change: int) -> None:
        self._held[client] += change
        if not self._held[client]:
            del self._held[client]
        metrics.open_streams.set(len(self._clients))

    def _check_room(self, feed: Feed, credential: Credential, client: str) -> None:
        if sum(each.credential == credential for each in feed.followers) >= self._per_token:
            raise Refusal.of(Code.TOO_MANY_STREAMS, "game", limit=self._per_token, retry_after=5)
        # The last fifth of the places is kept for clients that hold fewer than are still free.
        free = self._per_worker - len(self._clients)
        if free <= self._per_worker // 5 and self._held[client] >= free:
            raise Refusal.of(Code.TOO_MANY_STREAMS, "client" if free else "worker", retry_after=5)
