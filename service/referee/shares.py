"""Shares Redis's memory among clients, so that one of them cannot use up the room of the others.

A write that can be repeated without end is charged to its client, by its rough size. A deal pays
for its whole round, and that room is kept until the round ends, so no move is ever refused.
"""

from collections.abc import Callable
from contextlib import suppress

from service.engine import Refusal
from service.errors import Code
from service.redis_io.client import StoreUnavailable
from service.referee.format import write_sitting
from service.sitting.change import Change
from service.sitting.events import By, GamePaused, LastRoundCalled, SeatChanged
from service.sitting.state import Sitting
from service.store.ledgers import Charge, Ledgers, Limits

_GAME_BYTES, _ROUND_BYTES, _WRITE_BYTES = 2000, 25_000, 1000
# New games are refused first, which keeps room for those that are being played.
_FOR_NEW_GAMES, _FOR_GAMES_IN_PLAY = Limits(0.6, 0.8), Limits(0.7, 0.95)


class Shares:
    def __init__(self, ledgers: Ledgers) -> None:
        self._ledgers = ledgers

    def pay_for(
        self,
        client: str,
        before: Sitting,
        decide: Callable[[bool], Change],
        may_refuse: bool = True,
    ) -> Change:
        """Returns the change that `decide` makes, once the client has been charged for it.

        If there is no room, `decide` is asked for a frugal change, such as a round's last card
        without the next deal. The write is refused only if that does not help.
        """
        change = decide(False)
        if not (size := _size_of(before, change)):
            return change
        limits = _FOR_NEW_GAMES if change.new_game else _FOR_GAMES_IN_PLAY
        charge = self._ledgers.charge(before.id, client, size, limits)
        if charge in (Charge.CHARGED, Charge.UNCAPPED):
            if change.deals:
                change.update(payer=client if charge is Charge.CHARGED else None)
            return change
        frugal = decide(True)
        is_enough = not _size_of(before, frugal) and bool(frugal.entries) == bool(change.entries)
        if is_enough or not may_refuse:
            return frugal
        if charge is Charge.OVER_SHARE:
            raise Refusal.of(Code.RATE_LIMITED, "share", retry_after=60)
        raise StoreUnavailable("nearly_full")

    def settle(self, before: Sitting, after: Sitting | None) -> None:
        """Keeps room for a round that has begun, or frees it when the round or its game is gone."""
        if rounds := _has_a_reserve(after) - _has_a_reserve(before):
            with suppress(StoreUnavailable):  # The write stands, and an error in the count fades.
                self._ledgers.reserve(before.id, rounds * _ROUND_BYTES)


def _has_a_reserve(sitting: Sitting | None) -> bool:
    return bool(sitting and sitting.payer and sitting.game.round_in_play)


def _size_of(before: Sitting, change: Change) -> int:
    """Returns the bytes to charge. A write that a game can have only a few times is free."""
    if game := change.new_game:
        return _GAME_BYTES + len(write_sitting(game))
    if not change.entries:
        return 0 if change.sitting is before else _WRITE_BYTES
    first = change.entries[0].event
    is_a_handover = isinstance(first, SeatChanged) and first.by is By.HOST
    is_repeatable = is_a_handover or isinstance(first, GamePaused | LastRoundCalled)
    return change.deals * _ROUND_BYTES + is_repeatable * _WRITE_BYTES
