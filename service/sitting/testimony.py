"""Works out from a finished game's log what a certificate says of the people who played it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from service.engine import Seat
from service.sitting.credentials import HOST, SPECTATOR, Grant
from service.sitting.events import (
    By,
    CardPlayed,
    CardTurnedUp,
    Entry,
    GameCreated,
    GameFinished,
    Holder,
    RoundDealt,
    SeatChanged,
)
from service.sitting.lineup import Lineup
from service.sitting.players import Player


class Testimony(NamedTuple):
    finished_at: int
    players: Mapping[Seat, Player]  # These had the seats at the finish.
    lineup: Sequence[Holder]  # The last holders' new tokens count even if they came later.
    movers: Sequence[Sequence[By]]  # For each round, this says who made each of its moves.
    seated_later: frozenset[Seat]  # These seats have changed hands since the finish.

    def standing_of(self, viewer: Grant) -> Grant:
        """Returns the role to which a certificate is issued. A latecomer had no part in it."""
        has_played = viewer.own_seat and viewer.seat not in self.seated_later
        return viewer if has_played or viewer == HOST else SPECTATOR


def testimony_of(log: Iterable[Entry]) -> Testimony | None:
    """Returns None if the log has no finish, as when an older one is restored while it is read."""
    players: dict[Seat, Player] = {}
    movers: list[list[By]] = []
    lineup, seated_later, finished_at = Lineup(), set[Seat](), None
    for entry in log:
        match event := entry.event:
            case GameCreated():
                players |= event.players
            case RoundDealt():
                movers.append([])
            case CardPlayed(by=by) | CardTurnedUp(by=by):
                movers[-1].append(by)
            case GameFinished():
                finished_at = entry.at
            case SeatChanged(seat, player) if not finished_at:
                players[seat] = player
            case SeatChanged(seat) if event.is_a_handover or seat in seated_later:
                seated_later.add(seat)
                continue
        lineup.count(event)
    if finished_at is None:
        return None
    return Testimony(finished_at, players, lineup.rows, movers, frozenset(seated_later))
