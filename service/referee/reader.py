"""The questions that a token may ask about its game."""

from typing import NamedTuple

from service.engine.game import MAX_ROUNDS
from service.engine.refusal import Refusal
from service.referee import views
from service.referee.archive import Archive
from service.referee.credentials import Role
from service.referee.denial import Denial
from service.referee.events import shown_to
from service.referee.sitting import PastRound
from service.referee.views import View

PAGE_SIZE = 500
_EVERY_ROUND = range(MAX_ROUNDS)


class Page(NamedTuple):
    game: View
    events: list[View]
    has_more: bool
    is_spectator: bool
    quiet_seconds: float  # Until the game changes by itself, at a deadline or by expiring.


class Reader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def game(self, game_id: str, token: str) -> View:
        state, grant = self._archive.look(game_id, token)
        return views.game(state.sitting, grant.viewer)

    def legal_moves(self, game_id: str, token: str) -> View:
        state, grant = self._archive.look(game_id, token)
        return views.legal_moves(state.sitting, grant.viewer)

    def round(self, game_id: str, token: str, number: int) -> View:
        wanted = _EVERY_ROUND[max(number - 1, 0) : number]
        state, _ = self._archive.look(game_id, token, rounds=wanted)
        if state.past_rounds:
            return views.round_report(number, state.past_rounds[0], is_over=True)
        game, seal = state.sitting.game, state.sitting.seal
        if game.round and seal and number == game.round_number:
            latest = PastRound.of(game.round, seal, result=None)
            return views.round_report(number, latest, is_over=game.winner is not None)
        detail = f"Rounds count from 1, and this game has dealt {game.round_number}."
        raise Refusal(Denial.ROUND_NOT_FOUND, detail)

    def awards(self, game_id: str, token: str) -> View:
        state, _ = self._archive.look(game_id, token, rounds=_EVERY_ROUND)
        return views.awards(state.sitting.game, [round.result for round in state.past_rounds])

    def record(self, game_id: str, token: str) -> View:
        state, _ = self._archive.look(game_id, token, rounds=_EVERY_ROUND)
        return views.record(state.sitting, state.past_rounds)

    def page(self, game_id: str, token: str, after: int, limit: int = PAGE_SIZE) -> Page:
        state, grant = self._archive.look(game_id, token, events=range(after, after + limit))
        sitting = state.sitting
        if after > sitting.version:
            detail = f"The log ends at {sitting.version}, before {after}. Read the game again."
            raise Refusal(Denial.STALE_VERSION, detail, version=sitting.version)
        next_change = min(sitting.deadline or sitting.expires_at, sitting.expires_at)
        return Page(
            views.game(sitting, grant.viewer),
            shown_to(grant.viewer, state.entries, after),
            has_more=after + limit < sitting.version,
            is_spectator=grant.role is Role.SPECTATOR,
            quiet_seconds=(next_change + 1 - state.now) / 1000,
        )
