"""Shares Redis's memory among clients, so that one of them cannot use up the room of the others.

A write that can be repeated without end is charged to its client, by its rough size. A deal pays
for its whole round, and that room is kept while the round is being played, so no move is refused.
"""

from collections.abc import Callable
from contextlib import suppress

from service.engine import Refusal
from service.errors import Code
from service.redis_io.client import StoreUnavailable
from service.referee.quotas import CreationQuota
from service.referee.stored.format import write_sitting
from service.referee.stored.loaded import LoadedGame
from service.settings import Settings
from service.sitting.change import Change
from service.sitting.state import Sitting
from service.sitting.world import World
from service.store.games import Store
from service.store.ledgers import ROUND_BYTES, Charge, Ledgers, Limits

_GAME_BYTES, _WRITE_BYTES = 2000, 1000
# New games are refused first, which keeps room for those that are being played.
_FOR_NEW_GAMES, _FOR_GAMES_IN_PLAY = Limits(0.6, 0.8), Limits(0.7, 0.95)
_IDLE_MS = 60 * 60 * 1000  # A round with no running clock keeps its room for this long.
_RENEWAL_MS = 5 * 60 * 1000  # Moves renew that at most this often, as it costs a call to Redis.


class Shares:
    def __init__(self, store: Store, settings: Settings, world: World) -> None:
        self._time_to_live = settings.game_ttl_seconds * 1000
        self._ledgers = Ledgers(store, self._time_to_live)
        self._quota = CreationQuota(store, settings.creates_per_minute)
        self._world = world

    def paid_change(
        self,
        loaded: LoadedGame,
        client: str,
        make: Callable[[Change], None],
        may_refuse: bool = True,
        is_first_try: bool = True,
    ) -> Change:
        """Works out a change, and charges the client for its room and for any game that it starts.

        If there is no room, it tries a frugal change, such as a round's last card without the next
        deal. The write is refused only if that does not help.
        """
        make(change := Change(loaded.sitting, loaded.now, self._world))
        if change.new_game and is_first_try:  # A write that has lost a race was counted already.
            self._quota.charge(client)
        if not (size := _size_of(change)):
            return change
        limits = _FOR_NEW_GAMES if change.new_game else _FOR_GAMES_IN_PLAY
        charge = self._ledgers.charge(change.sitting.id, client, size, limits)
        if charge in (Charge.CHARGED, Charge.UNCAPPED):
            if change.deals:
                change.update(payer=client if charge is Charge.CHARGED else None)
            return change
        make(frugal := Change(loaded.sitting, loaded.now, self._world, is_frugal=True))
        is_enough = not _size_of(frugal) and bool(frugal.entries) == bool(change.entries)
        if is_enough or not may_refuse:
            return frugal
        if charge is Charge.OVER_SHARE:
            raise Refusal.of(Code.RATE_LIMITED, "share", retry_after=60)
        raise StoreUnavailable("nearly_full")

    def settle(self, before: Sitting, after: Sitting | None) -> None:
        """Keeps room for a round that is being played, or frees it when the round is gone."""
        if (stage := _stage_of(after)) == _stage_of(before):
            return
        until = 0
        if after and stage:
            changed_at = after.expires_at - self._time_to_live
            until = after.expires_at if after.clock.deadline else changed_at + _IDLE_MS
        with suppress(StoreUnavailable):  # The write stands, and room that is not freed lapses.
            self._ledgers.keep_room(before.id, until)


def _stage_of(sitting: Sitting | None) -> tuple[int, int] | None:
    """Returns a value that changes whenever a round's room needs renewing. None needs no room."""
    if not (sitting and sitting.payer and sitting.game.round_in_play):
        return None
    period = 0 if sitting.clock.deadline else sitting.expires_at // _RENEWAL_MS
    return sitting.game.round_number, period


def _size_of(change: Change) -> int:
    if game := change.new_game:
        return _GAME_BYTES + len(write_sitting(game))
    is_charged = change.is_repeatable and change.sitting is not change.before
    return change.deals * ROUND_BYTES + is_charged * _WRITE_BYTES
