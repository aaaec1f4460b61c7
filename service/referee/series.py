"""Carries the host's handover, or a new token, on into the game's later rematches."""

from functools import partial

from service.errors import GameNotFound
from service.referee.loaded import LoadedGame
from service.referee.repository import Conflict, GameRepository
from service.referee.world import WORLD
from service.runtime.pacing import let_others_in
from service.sitting.change import Change
from service.sitting.decide import WriteRequest
from service.sitting.events import By
from service.sitting.revoking import Revocation
from service.sitting.state import Sitting


def revoke_in_rematches(
    games: GameRepository, sitting: Sitting, revocation: Revocation, request: WriteRequest
) -> None:
    """Repeats the revocation in each later game that the caller hosts, if its token works there.

    The games are changed in order, so a rematch that is made meanwhile is either reached or copies
    the new token. Any retry of the request finishes a walk that was cut short.
    """
    if not (sitting.revoked and revocation.stands_in(sitting, request.mint)):
        return

    def decide(rematch: LoadedGame, is_frugal: bool) -> Change:
        change = Change(rematch.sitting, rematch.now, WORLD, is_frugal)
        revocation.carry_out(change, request.mint, By.HOST)
        change.let_bots_play()
        return change

    previous = sitting
    while rematch := games.rematch_after(previous):
        let_others_in()
        try:
            rematch = games.run_clock(rematch)
            later = rematch.sitting
            if later.is_hosted_by(request.credential) and revocation.is_owed_in(later, sitting):
                make = partial(decide, rematch)
                change = games.shares.pay_for(request.client, later, make, may_refuse=False)
                games.commit(rematch, change)
            previous = rematch.sitting
        except Conflict:
            pass  # The rematch has changed, and is read again.
        except GameNotFound:  # It has just been deleted.
            previous = rematch.sitting
