"""Starts and ends turns, and stops and starts their clock."""

from msgspec.structs import replace

from service.engine import legal_moves
from service.sitting.change import Change
from service.sitting.clock import Clock, Stop
from service.sitting.events import TurnStarted
from service.sitting.state import Sitting


def start_turn(change: Change) -> None:
    announce_turn(change, _wound_clock(change.sitting).started(change.now))


def end_turn(change: Change) -> None:
    change.update(clock=change.sitting.clock.between_turns(change.now, change.outages))


def stop_clock(change: Change, reason: Stop) -> None:
    change.update(clock=change.sitting.clock.stopped(change.now, change.outages, reason))


def start_clock(change: Change, *ended: Stop) -> None:
    """Ends these reasons to stand still. If none is left, the turn is announced again."""
    if change.sitting.clock.stops.intersection(ended):
        announce_turn(change, change.sitting.clock.started(change.now, *ended))


def announce_turn(change: Change, clock: Clock) -> None:
    """Puts the clock in place, and announces the turn unless the game stands still."""
    change.update(clock=clock)
    if (round := change.sitting.game.round_in_play) and not clock.stops:
        seat = round.table.turn
        moves = legal_moves(round.table, round.hands[seat])
        change.announce(TurnStarted(seat, clock.deadline, moves))


def waiting_for_a_person(sitting: Sitting) -> Sitting:
    """Returns a restored game, whose turn on hand costs nothing and will start afresh."""
    clock = _wound_clock(sitting)
    return replace(sitting, clock=replace(clock, stops=clock.stops | {Stop.RESTORE}))


def _wound_clock(sitting: Sitting) -> Clock:
    """Returns the clock wound for the seat on turn. A bot's turn is not timed."""
    seat = sitting.game.turn
    if seat is None or sitting.players[seat].is_played_by_bot:
        return sitting.clock
    return sitting.clock.wound(seat if sitting.players[seat].claimed else None)
