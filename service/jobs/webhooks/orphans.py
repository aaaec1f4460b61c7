"""Drops and counts the messages of an app that has been removed, once their game has expired.

No runner takes marks from such an app's queue. Only the mark of the game's entry in the app's
index still leads to the game, so the index's job calls this.
"""

from collections.abc import Container

from service.jobs.scheduler import QueueScheduler
from service.jobs.webhooks.deliveries import Deliveries
from service.referee.repository import GameRepository
from service.store.index import IndexEntry

_LAST_TRY_MS = 30_000  # A server that still has the app gets this long for its last try.
_LOOK_EVERY_MS = 600_000


def drop_if_orphaned(
    games: GameRepository, scheduler: QueueScheduler, apps: Container[str], entry: IndexEntry
) -> int | None:
    """Looks at a game that is gone. Returns when to look again, or None once no message waits."""
    loaded = games.read_for_messages(entry.game_id)
    if loaded and loaded.now < (last_try_ends := loaded.sitting.expires_at + _LAST_TRY_MS):
        return min(last_try_ends, loaded.now + _LOOK_EVERY_MS)
    if entry.app in apps:
        return None
    held_until = Deliveries(games, None, scheduler.failing(entry.app)).deliver(entry.game_id)
    if held_until is None:
        scheduler.cancel_deliveries(entry.app, entry.game_id)
    return held_until
