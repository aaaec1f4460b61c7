"""Changes who is in a seat: a newcomer, or a player who goes away or comes back."""

from msgspec.structs import replace

from service.engine import Seat
from service.sitting.change import Change
from service.sitting.events import By, SeatChanged
from service.sitting.turns import end_turn, start_turn


def fill_seat(change: Change, event: SeatChanged) -> None:
    """Seats the event's player. The seat's turn starts afresh, unless somebody could use it."""
    leaving, coming = change.sitting.players[event.seat], event.player
    is_unchanged = event.is_new_token and coming == leaving
    keeps_turn = is_unchanged or (leaving.is_present and coming.is_present)
    is_new_turn = event.seat is change.sitting.game.turn and not keeps_turn
    if is_new_turn:
        end_turn(change)
    _change_seat(change, event)
    if is_new_turn and change.sitting.turn_seconds and not coming.is_played_by_bot:
        start_turn(change)


def count_turn(change: Change, seat: Seat, by: By) -> None:
    """Counts the seat's missed turns in a row, and marks the seat away at the limit."""
    sitting = change.sitting
    misses = sitting.misses.get(seat, 0) + 1 if by is By.CLOCK else 0
    change.update(misses={**sitting.misses, seat: misses})
    if misses == sitting.terms.away_after:
        _change_seat(change, SeatChanged(seat, replace(sitting.players[seat], away=True), by))


def welcome_back(change: Change, seat: Seat) -> None:
    """Ends the seat's absence, if it is away."""
    player = change.sitting.players[seat]
    if player.away:
        _change_seat(change, SeatChanged(seat, replace(player, away=False), By.PLAYER))


def _change_seat(change: Change, event: SeatChanged) -> None:
    sitting, seat = change.sitting, event.seat
    change.update(players={**sitting.players, seat: event.player})
    if seat in sitting.misses and not event.is_new_token:
        change.update(misses={**sitting.misses, seat: 0})
    change.announce(replace(event, bank=sitting.clock.banks.get(seat)))
