"""Lists a named app's games, from its index."""

from contextlib import suppress

from service.engine import Phase
from service.errors import GameNotFound
from service.referee.repository import GameRepository
from service.referee.view import GamePage, Summary
from service.runtime.pacing import let_others_in
from service.sitting.state import Sitting
from service.store.index import Index, IndexEntry
from service.store.outbox import Backlog, backlog_of


def page_of_games(
    games: GameRepository, app: str, phase: Phase | None, limit: int, cursor: str | None
) -> GamePage:
    """Looks at the `limit` newest games after the cursor, and returns those in the given phase."""
    entries, found = Index(games.store).page(app, cursor or "", limit + 1), []
    for entry in entries[:limit]:
        let_others_in()
        with suppress(GameNotFound):
            sitting = games.read_current(entry.game_id).sitting
            if index_entry(sitting) == entry and phase in (None, sitting.game.phase):
                found.append(summary_of(games, sitting))
    return GamePage(found, entries[limit - 1].place if len(entries) > limit else None)


def summary_of(games: GameRepository, sitting: Sitting) -> Summary:
    backlog = backlog_of(games.store, sitting.id) if sitting.terms.notify else Backlog()
    return Summary(sitting, backlog.events > 0, games.log.finish_of(sitting), backlog.failures)


def index_entry(sitting: Sitting) -> IndexEntry:
    return IndexEntry(sitting.app, sitting.created_at, sitting.id)
