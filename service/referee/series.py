"""Carries the host's handover, or a new token, on into the game's later rematches."""

from contextlib import suppress
from functools import partial

from service.errors import GameNotFound
from service.referee.repository import Conflict, GameRepository
from service.referee.stored.format import Tombstone
from service.runtime.pacing import let_others_in
from service.sitting.decide import WriteRequest
from service.sitting.state import Sitting
from service.sitting.transfer import Transfer


def carry_on(
    games: GameRepository, origin: Sitting, transfer: Transfer, request: WriteRequest
) -> None:
    """Repeats the transfer in each later game that the caller hosts and that has the same holder.

    A later game has the same holder as the one before, unless it has handed the seat over itself.
    The games are changed in order, so a rematch that is made meanwhile is either reached or copies
    the new token. Any retry of the request finishes a walk that was cut short. The walk ends at a
    game that has revoked this very token, as a newer transfer has taken over from there.
    """
    if transfer.digest not in origin.grants.holders_of(transfer.place):
        return  # The place has passed on again since the request's first try.
    game_id, had_same_holder = origin.rematch_id, True
    while game_id and (found := games.find(game_id)):
        let_others_in()
        if isinstance(found, Tombstone):
            had_same_holder &= transfer.place not in found.handed_over
            game_id = None if transfer.digest in found.revoked else found.rematch_id
            continue
        # A game that is changed or deleted meanwhile is looked for again.
        with suppress(Conflict, GameNotFound):
            loaded = games.run_clock(found)
            later = loaded.sitting
            if transfer.digest in later.grants.revoked:
                return
            has_same_holder = _has_revoked_holder(later, transfer.place, origin) or (
                had_same_holder and transfer.place not in games.log.seats_handed_over(later)
            )
            is_owed = has_same_holder and transfer.digest not in later.grants.given
            if is_owed and later.is_hosted_by(request.credential):
                carry = partial(transfer.carry, origin=origin)
                change = games.shares.paid_change(loaded, request.client, carry, may_refuse=False)
                games.commit(loaded, change)
            game_id, had_same_holder = later.rematch_id, has_same_holder


def _has_revoked_holder(later: Sitting, place: str, origin: Sitting) -> bool:
    """Returns whether the place is held there with a secret that no longer works in the origin."""
    return not set(later.grants.holders_of(place)).isdisjoint(origin.grants.revoked)
