"""Copies every game out of Redis, so that a game and its rematch never come apart.

Games are copied one by one, while they are played. A rematch that is made meanwhile belongs in the
backup only if its game was copied after that. So a recent rematch is reached through its game, and
not by itself.
"""

from collections.abc import Iterator
from typing import NamedTuple

from service.backup.snapshots import Facts, facts_of
from service.referee.stored.format import read_tombstone
from service.store.copies import SavedGame, game_ids, saved
from service.store.games import Store

_RECENT_MS = 60_000  # A game is stored well within this time of the one that it is dated by.


class _Copy(NamedTuple):
    game: SavedGame
    links: Facts


def saved_games(store: Store) -> Iterator[SavedGame]:
    """Yields a copy of every game and tombstone."""
    recent_since, recent_ids = 0, set[str]()
    for game_id in game_ids(store):
        copy = _copy_of(store, game_id)
        if copy is None or game_id in recent_ids:
            continue
        recent_since = recent_since or copy.game.saved_at - _RECENT_MS
        if copy.links.created_at < recent_since:
            yield copy.game
            copy = _copy_of(store, copy.links.rematch_id)
        elif (
            parent := _copy_of(store, copy.links.rematch_of)
        ) and parent.links.rematch_id == game_id:
            continue
        while copy and copy.links.created_at >= recent_since and copy.game.id not in recent_ids:
            recent_ids.add(copy.game.id)
            yield copy.game
            copy = _copy_of(store, copy.links.rematch_id)


def _copy_of(store: Store, game_id: str | None) -> _Copy | None:
    game = saved(store, game_id) if game_id else None
    if not (game and game.exists):
        return None
    if game.is_deleted:
        tombstone = read_tombstone(game.fields["tombstone"])
        return _Copy(game, Facts(created_at=tombstone.deleted_at, rematch_id=tombstone.rematch_id))
    return _Copy(game, facts_of(game))
