"""Defines the commands with which the host runs a match: a pause, and an ending of its own."""

from typing import ClassVar

from service.engine import Ending, Game, Reason, Refusal, Team
from service.sitting.change import Change
from service.sitting.commands import Command, Mint, require
from service.sitting.credentials import Grant, Role
from service.sitting.events import By, GamePaused, GameResumed, LastRoundCalled

MAX_HOST_CALLS = 200


class _HostsCommand(Command, frozen=True):
    action: ClassVar[str]  # This names the sentence that refuses every other role.

    def permit(self, grant: Grant) -> None:
        require(grant.role is Role.HOST, self.action)


class Pause(_HostsCommand, frozen=True):
    """Stops the clock and the bots, unless they are stopped already."""

    action = "pause"

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        change.sitting.game.check_unfinished()
        if not change.sitting.is_paused:
            _count_call(change)
            change.charge_bank()
            change.sitting = change.sitting.with_clock(change.sitting.clock.paused(change.now))
            change.update(is_paused=True)
            change.announce(GamePaused())


class Resume(_HostsCommand, frozen=True):
    """Goes on from where a pause stopped the game, if one did."""

    action = "pause"

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        change.sitting.game.check_unfinished()
        if change.sitting.is_paused:
            change.update(is_paused=False)
            change.announce(GameResumed())
            if change.sitting.game.round_in_play:
                change.resume_turn()
            if change.sitting.wants_a_deal:
                change.deal_if_due()


class Finish(_HostsCommand, frozen=True):
    """Ends the game now or, if time is up and the host so wishes, after the round in play."""

    action = "finish"

    ending: Ending
    winner: Team | None = None
    after_round: bool = False

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        game = change.sitting.game
        if not (self.after_round and game.round_in_play):
            change.finish_game(game.finish(self.ending, self._winner_of(game)), By.HOST)
        elif change.sitting.last_round is not self.ending:
            change.update(last_round=self.ending)
            change.announce(LastRoundCalled(self.ending))

    def _winner_of(self, game: Game) -> Team | None:
        """Returns the winner. When time is up, the host can choose one only in a tie."""
        game.check_unfinished()
        ahead = game.team_ahead if self.ending is Ending.TIME else None
        if ahead and self.winner not in (None, ahead):
            raise Refusal.of(Reason.WRONG_ENDING, "by_score", team=ahead)
        return ahead or self.winner


def _count_call(change: Change) -> None:
    """Refuses a call past the limit, as the log could otherwise grow without end."""
    if change.sitting.host_calls >= MAX_HOST_CALLS:
        raise Refusal.of(Reason.GAME_TOO_LONG, "host_calls", limit=MAX_HOST_CALLS)
    change.update(host_calls=change.sitting.host_calls + 1)
