"""Defines the commands with which the host runs a match: a pause, and an ending of its own."""

from service.engine import Ending, Game, Reason, Refusal, Team
from service.sitting.change import Change
from service.sitting.clock import Stop
from service.sitting.commands import Command, Mint
from service.sitting.credentials import Grant, Role
from service.sitting.events import By, GamePaused, GameResumed, LastRoundCalled
from service.sitting.rounds import deal_if_due, finish_game
from service.sitting.turns import start_clock, stop_clock

MAX_PAUSES = 200  # The log could otherwise grow without end.


class Pause(Command, frozen=True):
    """Stops the clock and the bots, unless the game is paused already."""

    action, roles = "pause", (Role.HOST,)

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        sitting = change.sitting
        sitting.game.check_unfinished()
        if sitting.is_paused:
            return
        if sitting.pauses >= MAX_PAUSES:
            raise Refusal.of(Reason.GAME_TOO_LONG, "host_calls", limit=MAX_PAUSES)
        change.update(pauses=sitting.pauses + 1)
        stop_clock(change, Stop.PAUSE)
        change.announce(GamePaused())


class Resume(Command, frozen=True):
    """Goes on with a game that stands still, whatever has stopped it."""

    action, roles = "pause", (Role.HOST,)
    free_for = roles

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        sitting = change.sitting
        sitting.game.check_unfinished()
        if sitting.is_paused:
            change.announce(GameResumed())
        if sitting.clock.stops:
            start_clock(change, *Stop)
            deal_if_due(change)


class Finish(Command, frozen=True):
    """Ends the game now or, if time is up and the host so wishes, after the round in play."""

    action, roles = "finish", (Role.HOST,)
    free_for = roles

    ending: Ending
    winner: Team | None = None
    after_round: bool = False

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        game = change.sitting.game
        if not (self.after_round and game.round_in_play):
            finish_game(change, game.finish(self.ending, self._winner_of(game)), By.HOST)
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
