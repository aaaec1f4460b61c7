"""How far a game's log has been delivered. One worker at a time holds it, on a lease."""

from secrets import token_urlsafe

from service.store.keys import keys_of
from service.store.scripts import Script
from service.store.store import Store

_OUTBOX = Script("outbox")


class Outbox:
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._keys = keys_of(game_id)
        self._holder = token_urlsafe(9)
        self.delivered = self.failures = 0
        self.held_until: int | None = None  # By anybody. None if nothing is left to deliver.

    def take(self, lease: int) -> bool:
        """Whether there is something to deliver, and it is now ours to."""
        return self._ask(lease)

    def note(self, delivered: int, failures: int, lease: int) -> bool:
        """Whether there is more to deliver, and it is still ours to."""
        return self._ask(lease, delivered, failures)

    def _ask(self, *arguments: int) -> bool:
        ends, *ours = self._store.run(_OUTBOX, self._keys, (self._holder, *arguments)) or [0]
        self.held_until = ends or None
        if ours:
            self.delivered, self.failures = ours
        return bool(ours and ends)
