"""Reads a game's log, for what its snapshot or one of its events leaves out."""

from collections.abc import Iterator

from msgspec.structs import replace

from service.engine import Seat
from service.errors import GameNotFound
from service.referee import format
from service.runtime.pacing import let_others_in
from service.sitting.events import Entry, Event, GameCreated, GameFinished, SeatChanged, TurnStarted
from service.sitting.lineup import lacks_its_lineup, lineup_of
from service.sitting.players import Kind
from service.sitting.state import Sitting
from service.sitting.turns import waiting_for_a_person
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
        finish = self._latest(sitting.id, GameFinished, sitting.finished_seq or sitting.version)
        return self.completed_entry(sitting, finish)

    def seats_handed_over(self, sitting: Sitting) -> frozenset[Seat]:
        """Returns the seats that this game has handed over itself, and not for an earlier game."""
        events = (entry.event for entry in self._entries_if_seats_passed(sitting))
        own = (event for event in events if isinstance(event, SeatChanged) and not event.is_carried)
        return frozenset(event.seat for event in own if event.is_a_handover)

    def refs_of(self, sitting: Sitting) -> set[str | None]:
        """Returns the `ref` of everybody who has held a seat."""
        players = list(sitting.players.values())
        for entry in self._entries_if_seats_passed(sitting):
            match entry.event:
                case GameCreated(players=first):
                    players += first.values()
                case SeatChanged(player=player):
                    players.append(player)
        return {player.ref for player in players}

    def completed(self, sitting: Sitting, restored_at: int | None) -> Sitting:
        """Fills in what an earlier release left out of the snapshot, and a restore since it."""
        if not sitting.created_at:
            first, last = (self._entry(sitting.id, seq) for seq in (1, sitting.version))
            assert isinstance(first.event, GameCreated)
            sitting = replace(
                sitting, created_at=first.at, rematch_of=first.event.rematch_of, stamp=last.stamp
            )
        if restored_at and restored_at != sitting.restored_at:
            sitting = replace(sitting, restored_at=restored_at)
            # An earlier release may have played on without noting the restore in the snapshot.
            if (
                sitting.game.round_in_play
                and self._latest(sitting.id, TurnStarted, sitting.version).at <= restored_at
            ):
                return waiting_for_a_person(sitting)
        return sitting

    def completed_entry(self, sitting: Sitting, entry: Entry) -> Entry:
        """Fills in what an event of an earlier release leaves out."""
        if not lacks_its_lineup(entry):
            return entry
        return replace(entry, event=replace(entry.event, lineup=lineup_of(self.entries(sitting))))

    def _entries_if_seats_passed(self, sitting: Sitting) -> Iterator[Entry]:
        """Yields the log, unless the snapshot shows that every change of seat was a claim."""
        players = sitting.players.values()
        # Only a game with no game before it is sure to have had its players' claims itself.
        claims = sum(each.kind is Kind.INVITE and each.claimed for each in players)
        if sitting.seat_changes > (0 if sitting.rematch_of else claims):
            yield from self.entries(sitting)

    def _latest(self, game_id: str, kind: type[Event], seq: int) -> Entry:
        """Returns the latest entry of this kind up to the `seq`. It must be near there."""
        latest_first = (self._entry(game_id, each) for each in range(seq, 0, -1))
        return next(entry for entry in latest_first if isinstance(entry.event, kind))

    def _entry(self, game_id: str, seq: int) -> Entry:
        for stored in self._store.read(game_id, events=range(seq - 1, seq)).events:
            return format.read_entry(stored)
        raise GameNotFound()
