"""Starts and ends turns, and stops and starts their clock."""

from service.engine import legal_moves
from service.sitting.change import Change
from service.sitting.clock import Clock, Stop
from service.sitting.events import TurnStarted


def start_turn(change: Change) -> None:
    announce_turn(change, change.sitting.clock_for_a_new_turn().started(change.now))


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
