"""Reads a game's log, for what its snapshot or one of its events leaves out."""

from collections.abc import Iterator

from msgspec.structs import replace

from service.errors import GameNotFound
from service.referee import format
from service.runtime.pacing import let_others_in
from service.sitting.events import Entry, GameCreated, GameFinished
from service.sitting.lineup import lacks_its_lineup, with_lineup
from service.sitting.state import Sitting
from service.store.chunks import CHUNK_SIZES
from service.store.games import Store


class StoredLog:
    def __init__(self, store: Store) -> None:
        self._store = store

    def entries(self, sitting: Sitting) -> Iterator[Entry]:
        """Yields the log up to the sitting's version, and lets others in between its pages."""
        places, size = range(sitting.version), CHUNK_SIZES["log"]
        for first in places[::size]:
            page = self._store.read(sitting.id, events=places[first : first + size]).events
            yield from map(format.read_entry, page)
            let_others_in()

    def finish_of(self, sitting: Sitting) -> Entry | None:
        """Returns the entry that finished the game, with its lineup, if the game is over."""
        if not sitting.game.is_finished:
            return None
        # Only an app's game stores where its finish is. In any other, it is near the log's end.
        seqs = range(sitting.finished_seq or sitting.version, 0, -1)
        latest_first = (self._entry(sitting.id, seq) for seq in seqs)
        finish = next(entry for entry in latest_first if isinstance(entry.event, GameFinished))
        return self.completed_entry(sitting, finish)

    def completed(self, sitting: Sitting) -> Sitting:
        """Fills in what the snapshot of an earlier release leaves out."""
        if sitting.created_at:
            return sitting
        first, last = (self._entry(sitting.id, seq) for seq in (1, sitting.version))
        assert isinstance(first.event, GameCreated)
        return replace(
            sitting, created_at=first.at, rematch_of=first.event.rematch_of, stamp=last.stamp
        )

    def completed_entry(self, sitting: Sitting, entry: Entry) -> Entry:
        """Fills in what an event of an earlier release leaves out."""
        return with_lineup(entry, self.entries(sitting)) if lacks_its_lineup(entry) else entry

    def _entry(self, game_id: str, seq: int) -> Entry:
        for stored in self._store.read(game_id, events=range(seq - 1, seq)).events:
            return format.read_entry(stored)
        raise GameNotFound()
