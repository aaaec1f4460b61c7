"""Reads a game's log, for what its snapshot does not say."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile

from msgspec.structs import replace

from service.engine import PACK, Seat
from service.engine.trick import TRICKS_IN_A_ROUND
from service.errors import GameNotFound
from service.referee.stored import format
from service.runtime.pacing import let_others_in
from service.sitting.events import Entry, Event, GameCreated, GameFinished, RoundDealt, SeatChanged
from service.sitting.lineup import lacks_its_lineup, lineup_of
from service.sitting.players import Kind
from service.sitting.state import Sitting
from service.store.chunks import CHUNK_SIZES
from service.store.games import Store

# A round has a deal, a turn and a play for each card, its tricks and its finish.
_FEWEST_EVENTS_IN_A_ROUND = 1 + 2 * len(PACK) + TRICKS_IN_A_ROUND + 1


class StoredLog:
    def __init__(self, store: Store) -> None:
        self._store = store

    def entries(self, sitting: Sitting, after: int = 0) -> Iterator[Entry]:
        """Yields the log up to the sitting's version, and lets others in between its pages."""
        places, size = range(after, sitting.version), CHUNK_SIZES["log"]
        for first in range(0, len(places), size):
            yield from self._read(sitting.id, places[first : first + size])
            let_others_in()

    def of_round(self, sitting: Sitting, number: int) -> list[Entry]:
        """Returns a round's events. The search starts at the first place where it could be."""
        entries = self.entries(sitting, after=(number - 1) * _FEWEST_EVENTS_IN_A_ROUND)
        from_its_deal = dropwhile(lambda entry: not _is_deal(entry, number), entries)
        return list(takewhile(lambda entry: not _is_deal(entry, number + 1), from_its_deal))

    def finish_of(self, sitting: Sitting) -> Entry | None:
        """Returns the entry that finished the game, with its lineup, if the game is over."""
        if not sitting.game.is_finished:
            return None
        finish = self.latest(sitting.id, GameFinished, sitting.finished_seq or sitting.version)
        return self.with_lineup(sitting, finish)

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

    def with_lineup(self, sitting: Sitting, entry: Entry) -> Entry:
        """Returns the entry whole. An earlier release stored a finish with less in it."""
        if not lacks_its_lineup(entry):
            return entry
        return replace(entry, event=replace(entry.event, lineup=lineup_of(self.entries(sitting))))

    def latest(self, game_id: str, kind: type[Event], seq: int) -> Entry:
        """Returns the latest entry of this kind up to the `seq`. It must be near there."""
        latest_first = (self.entry(game_id, each) for each in range(seq, 0, -1))
        return next(entry for entry in latest_first if isinstance(entry.event, kind))

    def entry(self, game_id: str, seq: int) -> Entry:
        for entry in self._read(game_id, range(seq - 1, seq)):
            return entry
        raise GameNotFound()

    def _read(self, game_id: str, places: range) -> Iterator[Entry]:
        raw = self._store.read(game_id, events=places)
        if not raw.snapshot:
            raise GameNotFound()
        return map(format.read_entry, raw.events)

    def _entries_if_seats_passed(self, sitting: Sitting) -> Iterator[Entry]:
        """Yields the log, unless the snapshot shows that every change of seat was a claim."""
        players = sitting.players.values()
        # Only a game with no game before it is sure to have had its players' claims itself.
        claims = sum(each.kind is Kind.INVITE and each.claimed for each in players)
        if sitting.seat_changes > (0 if sitting.rematch_of else claims):
            yield from self.entries(sitting)


def _is_deal(entry: Entry, number: int) -> bool:
    return isinstance(entry.event, RoundDealt) and entry.event.number == number
