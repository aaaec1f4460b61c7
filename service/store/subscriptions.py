"""Tells waiting readers that their game may have changed.

A worker keeps one subscribed connection to each Redis primary, whatever the number of readers. A
message holds the commit, but pub/sub can lose messages, so it is only a shortcut. An empty message
means that the reader must read the game again.
"""

from collections.abc import Callable

from msgspec import DecodeError, Struct, msgpack

from service.redis_io.client import RedisClient
from service.redis_io.connections import Node
from service.redis_io.pubsub import Subscriber
from service.store.keys import keys_of


class PublishedCommit(Struct, frozen=True, array_like=True):
    """Holds a commit as `lua/commit.lua` publishes it. Its snapshot and events are encoded."""

    now: int
    parent: str
    commit: str
    snapshot: str
    events: list[str]


Wake = Callable[[PublishedCommit | None], None]
_decode = msgpack.Decoder(PublishedCommit).decode


class Subscriptions:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._wakes: dict[str, Wake] = {}
        self._subscribers: dict[Node, Subscriber] = {}

    def watch(self, game_id: str, wake: Wake) -> None:
        """Has `wake` called at each commit of the game, and returns once Redis has subscribed.

        Call it before every read, because the subscription may have been lost since the last one.
        """
        channel = keys_of(game_id).game
        self._wakes[channel] = wake
        self._redis.attempt(channel, lambda node: self._subscriber_on(node).subscribe(channel))

    def unwatch(self, game_id: str) -> None:
        channel = keys_of(game_id).game
        self._wakes.pop(channel, None)
        for subscriber in list(self._subscribers.values()):
            # Sending can let in a new reader of the game, who must keep its subscription.
            if channel not in self._wakes:
                subscriber.unsubscribe(channel)

    def _subscriber_on(self, node: Node) -> Subscriber:
        if node not in self._subscribers or self._subscribers[node].is_dead:
            self._subscribers = {
                at: each for at, each in self._subscribers.items() if not each.is_dead
            }
            self._subscribers[node] = Subscriber(node, self._wake)
        return self._subscribers[node]

    def _wake(self, channel: str, message: bytes) -> None:
        if wake := self._wakes.get(channel):
            try:
                published = _decode(message)
            except DecodeError:
                published = None
            wake(published)
