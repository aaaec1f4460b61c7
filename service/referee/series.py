"""Carries the host's handover, or a new token, on into the game's later rematches."""

from functools import partial

from service.errors import GameNotFound
from service.referee.format import Tombstone
from service.referee.loaded import LoadedGame
from service.referee.repository import Conflict, GameRepository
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
    the new token. Any retry of the request finishes a walk that was cut short.
    """

    def carry_into(found: LoadedGame, had_same_holder: bool) -> bool:
        """Makes the transfer there if it is owed. Returns whether the game has the same holder."""
        later = found.sitting
        has_same_holder = transfer.finds_revoked_holder(later, origin) or (
            had_same_holder and transfer.place not in games.log.seats_handed_over(later)
        )
        is_owed = has_same_holder and transfer.digest not in later.grants
        if is_owed and later.is_hosted_by(request.credential):
            if (current := games.run_clock(found)) is not found:
                raise Conflict(current)
            carry = partial(transfer.carry, origin=origin)
            games.commit(found, games.paid_change(found, request.client, carry, may_refuse=False))
        return has_same_holder

    game_id, has_same_holder = origin.rematch_id, True
    while game_id and transfer.stands_in(origin) and (found := games.find(game_id)):
        let_others_in()
        later = found if isinstance(found, Tombstone) else found.sitting
        if transfer.digest in later.revoked:
            return  # A newer transfer has been made there, and has seen to the games after it.
        try:
            if isinstance(found, Tombstone):
                has_same_holder &= transfer.place not in found.handed_over
            else:
                has_same_holder = carry_into(found, has_same_holder)
        except (Conflict, GameNotFound):
            continue  # The game has just been changed or deleted, and is looked for again.
        game_id = later.rematch_id
