"""Keeps the apps' indexes in step with their games, which expire without telling anybody."""

from collections.abc import Callable

from service.errors import GameNotFound
from service.referee.listing import index_entry
from service.referee.repository import GameRepository
from service.store.index import Index, IndexEntry

# A `ClearUp` is given the entry of a game that is gone. It returns when to call it again, or None.
ClearUp = Callable[[IndexEntry], int | None]


def check_entry(
    games: GameRepository, time_to_live: int, clear_up: ClearUp, subject: str
) -> int | None:
    """Keeps the entry if its game exists, and returns when that may have expired."""
    entry, index = IndexEntry.of_subject(subject), Index(games.store)
    try:
        loaded = games.read(entry.game_id)
    except GameNotFound:
        index.remove(entry)
        return clear_up(entry)
    # A create that was tried twice has two entries, and only the stored try's is right.
    if index_entry(loaded.sitting) != entry:
        index.remove(entry)
        return None
    index.add(entry)  # The last check may have removed it just as the game was restored.
    # A change can bring the expiry forward, but never to less than a time to live from now.
    return min(loaded.sitting.expires_at, loaded.now + time_to_live)
