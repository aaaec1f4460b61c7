"""Works out when a game expires. Its clock may go on moving long after the last request."""

from service.engine.trick import TRICKS_IN_A_ROUND
from service.sitting.change import Change
from service.sitting.state import Sitting

# A round turns up at most the fourth king, and a fourth lead in every third trick.
_MOST_TURNED_UP = 5


def renew(change: Change, time_to_live: int) -> None:
    """Sets the expiry to `time_to_live` milliseconds after now or the clock's last move.

    A game that has a rematch is not renewed, as a handover could not be carried past a later game
    that had expired first.
    """
    if not change.before.rematch_id:
        change.update(expires_at=(clock_stops_by(change.sitting) or change.now) + time_to_live)
    if change.rematch:
        renew(change.rematch, time_to_live)


def clock_stops_by(sitting: Sitting) -> int | None:
    """Returns the latest time at which the clock can still move, if nobody does anything."""
    if sitting.clock.deadline is None or not (round := sitting.game.round_in_play):
        return None
    timed = sum(not player.is_played_by_bot for player in sitting.players.values())
    turns = timed * round.table.tricks_left + _MOST_TURNED_UP
    if sitting.auto_deal and sitting.is_deal_owed:
        turns += timed * TRICKS_IN_A_ROUND + _MOST_TURNED_UP
    if sitting.terms.away_after:
        turns = min(turns, timed * sitting.terms.away_after)
    return sitting.clock.last_deadline(turns)
