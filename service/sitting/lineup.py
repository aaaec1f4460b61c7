"""Works out from a game's log who held each seat, and who made its moves."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from service.engine import Seat
from service.sitting.events import (
    By,
    CardPlayed,
    CardTurnedUp,
    Entry,
    GameCreated,
    GameFinished,
    Holder,
    SeatChanged,
)
from service.sitting.state import Kind, Player


def lacks_its_lineup(entry: Entry) -> bool:
    return isinstance(entry.event, GameFinished) and not entry.event.lineup


def with_lineup(finish: Entry, log: Iterable[Entry]) -> Entry:
    """Returns the entry of a `GameFinished`, with the lineup that the game's log gives."""
    return replace(finish, event=replace(finish.event, lineup=_lineup_of(log)))


def _lineup_of(log: Iterable[Entry]) -> tuple[Holder, ...]:
    """Returns each seat's holders in turn, from the start of the log up to the game's finish."""
    holders: dict[Seat, list[tuple[Player, Counter[By]]]] = {seat: [] for seat in Seat}
    for entry in log:
        match entry.event:
            case GameCreated(players=players):
                for seat, player in players.items():
                    holders[seat].append((player, Counter()))
            case SeatChanged(seat, player) as event if _is_a_handover(event):
                holders[seat].append((player, Counter()))
            case CardPlayed(seat, by=by) | CardTurnedUp(seat, by=by) if holders[seat]:
                holders[seat][-1][1][by] += 1
            case GameFinished():
                break
    return tuple(
        Holder(seat, player.ref, player.kind, dict(moves))
        for seat in Seat
        for player, moves in holders[seat]
    )


def _is_a_handover(event: SeatChanged) -> bool:
    """A claim, an absence, a return and a new token all leave the seat with the same holder."""
    return event.player.kind is Kind.BOT or (event.by is By.HOST and not event.is_new_token)
