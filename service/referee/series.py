"""Carries the host's handover of a seat on into the game's later rematches."""

from functools import partial

from service.errors import GameNotFound
from service.referee.loaded import LoadedGame
from service.referee.repository import Conflict, GameRepository
from service.referee.world import WORLD
from service.runtime.pacing import let_others_in
from service.sitting.change import Change
from service.sitting.commands import Mint
from service.sitting.events import By
from service.sitting.seating import HandOver
from service.sitting.state import Sitting


def hand_over_in_rematches(
    games: GameRepository, sitting: Sitting, handover: HandOver, mint: Mint, client: str
) -> None:
    """Repeats the handover in each later game where the seat is held by a token that it revoked.

    The games are changed in order, so a rematch that is made meanwhile is either reached or copies
    the new token. Any retry of the handover finishes a walk that was cut short.
    """
    if not (sitting.revoked and handover.stands_in(sitting, mint)):
        return

    def decide(rematch: LoadedGame, is_frugal: bool) -> Change:
        change = Change(rematch.sitting, rematch.now, WORLD, is_frugal)
        handover.carry_out(change, mint, By.HOST)
        change.let_bots_play()
        return change

    previous = sitting
    while rematch := games.rematch_after(previous):
        let_others_in()
        try:
            rematch = games.run_clock(rematch)
            if handover.is_owed_in(rematch.sitting, sitting):
                make = partial(decide, rematch)
                change = games.shares.pay_for(client, rematch.sitting, make, may_refuse=False)
                games.commit(rematch, change)
            previous = rematch.sitting
        except Conflict:
            pass  # The rematch has changed, and is read again.
        except GameNotFound:  # It has just been deleted.
            previous = rematch.sitting
