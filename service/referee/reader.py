"""The questions that a token may ask about its game."""

from typing import NamedTuple

from service.codes import Code
from service.engine.game import MAX_ROUNDS
from service.engine.refusal import Refusal
from service.referee import views
from service.referee.games import Games, State
from service.referee.views import View, shown_to
from service.sitting.credentials import Grant
from service.sitting.sitting import PastRound, Sitting
from service.store.store import NOTHING

PAGE_SIZE = 500
_EVERY_ROUND = range(MAX_ROUNDS)


class Page(NamedTuple):
    """Part of the log, as one token may see it."""

    sitting: Sitting
    grant: Grant
    events: list[View]
    has_more: bool

    @classmethod
    def of(cls, state: State, token: str, after: int) -> "Page":
        """The token is judged by the same state that the events come with."""
        sitting, grant = state.sitting, state.sitting.admit(token)
        if after > sitting.version:
            detail = f"The log ends at {sitting.version}, before {after}. Read the game again."
            raise Refusal(Code.STALE_VERSION, detail, version=sitting.version)
        events = shown_to(grant.viewer, state.entries, after)
        return cls(sitting, grant, events, has_more=after + len(events) < sitting.version)

    def view(self) -> View:
        game = views.game(self.sitting, self.grant.viewer)
        return {"game": game, "events": self.events, "has_more": self.has_more}


class Reader:
    def __init__(self, games: Games) -> None:
        self._games = games

    def game(self, game_id: str, token: str) -> View:
        state, grant = self._look(game_id, token)
        return views.game(state.sitting, grant.viewer)

    def legal_moves(self, game_id: str, token: str) -> View:
        state, grant = self._look(game_id, token)
        return views.legal_moves(state.sitting, grant.viewer)

    def round(self, game_id: str, token: str, number: int) -> View:
        wanted = _EVERY_ROUND[max(number - 1, 0) : number]
        state, _ = self._look(game_id, token, rounds=wanted)
        if state.past_rounds:
            return views.round_report(number, state.past_rounds[0], is_over=True)
        game, seal = state.sitting.game, state.sitting.seal
        if game.round and seal and number == game.round_number:
            latest = PastRound.of(game.round, seal, result=None)
            return views.round_report(number, latest, is_over=game.winner is not None)
        detail = f"Rounds count from 1, and this game has dealt {game.round_number}."
        raise Refusal(Code.ROUND_NOT_FOUND, detail)

    def awards(self, game_id: str, token: str) -> View:
        state, _ = self._look(game_id, token, rounds=_EVERY_ROUND)
        return views.awards(state.sitting.game, [round.result for round in state.past_rounds])

    def record(self, game_id: str, token: str) -> View:
        state, _ = self._look(game_id, token, rounds=_EVERY_ROUND)
        return views.record(state.sitting, state.past_rounds)

    def page(self, game_id: str, token: str, after: int, limit: int = PAGE_SIZE) -> Page:
        return Page.of(self._games.look(game_id, range(after, after + limit)), token, after)

    def _look(self, game_id: str, token: str, rounds: range = NOTHING) -> tuple[State, Grant]:
        state = self._games.look(game_id, rounds=rounds)
        return state, state.sitting.admit(token)
