"""Works out from a game's log who held each seat, and who made its moves."""

from collections.abc import Iterable

from msgspec.structs import replace

from service.engine import Seat
from service.sitting.events import (
    CardPlayed,
    CardTurnedUp,
    Entry,
    GameCreated,
    GameFinished,
    Holder,
    SeatChanged,
)
from service.sitting.state import Player


def lacks_its_lineup(entry: Entry) -> bool:
    """Returns whether the entry is a finish that an earlier release stored with less in it."""
    event = entry.event
    return isinstance(event, GameFinished) and (not event.lineup or event.lineup[0].claimed is None)


def lineup_of(log: Iterable[Entry]) -> tuple[Holder, ...]:
    """Returns each seat's holders in turn, from the start of the log up to the game's finish."""
    holders: dict[Seat, list[Holder]] = {seat: [] for seat in Seat}
    for entry in log:
        match event := entry.event:
            case GameCreated(players=players):
                holders = {seat: [_newcomer(seat, players[seat])] for seat in Seat}
            case SeatChanged(seat, player) if event.is_a_handover:
                holders[seat].append(_newcomer(seat, player))
            case SeatChanged(seat, player) if holders[seat]:
                holder = holders[seat][-1]
                holders[seat][-1] = replace(
                    holder,
                    claimed=holder.claimed or player.claimed,
                    tokens_replaced=holder.tokens_replaced + event.is_new_token,
                )
            case CardPlayed(seat, by=by) | CardTurnedUp(seat, by=by) if holders[seat]:
                moves = holders[seat][-1].moves
                moves[by] = moves.get(by, 0) + 1
            case GameFinished():
                break
    return tuple(holder for seat in Seat for holder in holders[seat])


def _newcomer(seat: Seat, player: Player) -> Holder:
    return Holder(seat, player.ref, player.kind, {}, player.claimed)
