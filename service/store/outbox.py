"""Tracks how far a game's log has been delivered to the webhook.

One worker at a time may deliver a game's events. It holds a lease, which passes to another worker
if it runs out.
"""

from typing import Any, NamedTuple

from service.store.games import Lease, Store, restores_in
from service.store.keys import keys_of
from service.store.scripts import script

_OUTBOX, _BACKLOG = script("outbox"), script("backlog")


class Backlog(NamedTuple):
    events: int = 0  # The delivery has yet to get past this many events.
    failures: int = 0  # This counts the failed tries at the next message.
    delivered: int = 0


def backlog_of(store: Store, game_id: str) -> Backlog:
    """Says how far behind the webhook is. It means nothing for a game with no `notify`."""
    return Backlog(*store.run(_BACKLOG, keys_of(game_id), ()))


class Outbox:
    """Holds a game's outbox as this worker last saw it. Each call to Redis updates it."""

    def __init__(self, store: Store, game_id: str, lease: Lease) -> None:
        self.game_id = game_id
        self._store = store
        self._lease = lease
        self.is_gone = False
        self.is_ours = False  # We hold the lease, and there are events to deliver.
        self.held_until: int | None = None  # It is None when nothing is left to deliver.
        self.delivered = 0
        self.failures = 0  # This counts the failed tries at the next message.
        self.restores: tuple[tuple[int, int], ...] = ()

    def take(self) -> None:
        """Takes the lease, unless another worker holds it or a retry is not yet due."""
        self._ask(self._lease.milliseconds)

    def advance(self, delivered: int) -> None:
        """Stores that the log has been delivered up to this `seq`, and renews the lease."""
        self._ask(self._lease.milliseconds, delivered, 0)

    def release(self, delivered: int, failures: int, pause: int) -> None:
        """Gives up the lease. Nobody can take it until `pause` milliseconds have passed."""
        self._ask(pause, delivered, failures)
        self.is_ours = False

    def update(self, reply: list[Any] | None) -> None:
        """Updates the fields from a script's reply, which is None if the game is gone."""
        ends, *contents = reply or [0]
        self.is_gone, self.is_ours = reply is None, bool(ends and contents)
        self.held_until = ends or None
        if contents:
            self.delivered, self.failures, restores = contents
            self.restores = restores_in(restores)

    def _ask(self, *arguments: int) -> None:
        keys = keys_of(self.game_id)
        self.update(self._store.run(_OUTBOX, keys, (self._lease.holder, *arguments)))
