"""Lists a named app's games, from its index."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from service.engine import Phase
from service.errors import GameNotFound
from service.referee.repository import GameRepository
from service.referee.view import GamePage, Summary
from service.runtime.pacing import let_others_in
from service.sitting.state import Sitting
from service.store.index import Index, IndexEntry
from service.store.outbox import Backlog, backlog_of

MOST_LOOKED_AT = 500  # A page looks at no more games than this, however few of them match.


class Wanted(NamedTuple):
    """Says which games a list should have. A field that is None lets any game through."""

    phase: Phase | None
    ref: str | None


def page_of_games(
    games: GameRepository, app: str, wanted: Wanted, limit: int, cursor: str | None
) -> GamePage:
    """Returns the `limit` newest games after the cursor that are wanted.

    It shows a game only once no failover could undo that, as a back end stores results from it.
    """

    def is_wanted(sitting: Sitting) -> bool:
        is_in_phase = wanted.phase in (None, sitting.game.phase)
        return is_in_phase and (wanted.ref is None or wanted.ref in games.log.refs_of(sitting))

    found: list[Summary] = []
    for looked_at, entry in enumerate(_entries_after(Index(games.store), app, cursor, limit + 1)):
        if len(found) == limit or looked_at == MOST_LOOKED_AT:
            return GamePage(found, cursor)
        let_others_in()
        cursor = entry.place
        with suppress(GameNotFound):
            # A durable read can cost a write, so a filter takes a plain look first.
            if any(wanted) and not is_wanted(games.read_current(entry.game_id).sitting):
                continue
            sitting = games.read_current(entry.game_id, is_durable=True).sitting
            if index_entry(sitting) == entry and is_wanted(sitting):
                found.append(summary_of(games, sitting))
    return GamePage(found, None)


def _entries_after(
    index: Index, app: str, cursor: str | None, at_once: int
) -> Iterator[IndexEntry]:
    while entries := index.page(app, cursor or "", at_once):
        yield from entries
        cursor, at_once = entries[-1].place, MOST_LOOKED_AT


def summary_of(games: GameRepository, sitting: Sitting) -> Summary:
    backlog = backlog_of(games.store, sitting.id) if sitting.terms.notify else Backlog()
    return Summary(sitting, backlog.events > 0, games.log.finish_of(sitting), backlog.failures)


def index_entry(sitting: Sitting) -> IndexEntry:
    return IndexEntry(sitting.app, sitting.created_at, sitting.id)
