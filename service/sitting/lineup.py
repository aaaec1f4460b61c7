"""Works out from a game's log who held each seat, and who made its moves."""

from collections.abc import Iterable

from msgspec.structs import replace

from service.engine import Seat
from service.sitting.events import (
    CardPlayed,
    CardTurnedUp,
    Entry,
    Event,
    GameCreated,
    GameFinished,
    Holder,
    SeatChanged,
)
from service.sitting.players import Player


def lacks_its_lineup(entry: Entry) -> bool:
    """Returns whether the entry is a finish that an earlier release stored with less in it."""
    event = entry.event
    return isinstance(event, GameFinished) and (not event.lineup or event.lineup[0].claimed is None)


def lineup_of(log: Iterable[Entry]) -> tuple[Holder, ...]:
    """Returns each seat's holders in turn, from the start of the log up to the game's finish."""
    lineup = Lineup()
    for entry in log:
        if isinstance(entry.event, GameFinished):
            break
        lineup.count(entry.event)
    return lineup.rows


class Lineup:
    """Adds up a game's events, from its first one on."""

    def __init__(self) -> None:
        self._holders: dict[Seat, list[Holder]] = {}

    @property
    def rows(self) -> tuple[Holder, ...]:
        return tuple(holder for holders in self._holders.values() for holder in holders)

    def count(self, event: Event) -> None:
        match event:
            case GameCreated(players=players):
                self._holders = {seat: [_newcomer(seat, players[seat])] for seat in Seat}
            case SeatChanged(seat, player) if event.is_a_handover:
                self._holders[seat].append(_newcomer(seat, player))
            case SeatChanged(seat, player):
                holder = self._holders[seat][-1]
                self._holders[seat][-1] = replace(
                    holder,
                    claimed=holder.claimed or player.claimed,
                    tokens_replaced=holder.tokens_replaced + event.is_new_token,
                )
            case CardPlayed(seat, by=by) | CardTurnedUp(seat, by=by):
                moves = self._holders[seat][-1].moves
                moves[by] = moves.get(by, 0) + 1


def _newcomer(seat: Seat, player: Player) -> Holder:
    return Holder(seat, player.ref, player.kind, {}, player.claimed)
