"""Answers the requests that only read a game, after checking their credentials."""

from msgspec.structs import replace

from service.engine import MAX_ROUNDS, Reason, Refusal, Round
from service.errors import Code
from service.redis_io.client import StoreUnavailable
from service.referee.pages import around, page_after
from service.referee.repository import GameRepository
from service.referee.stored.decoding import ROUNDS_IN_A_STEP
from service.referee.view import PAGE_SIZE, UnfilteredView
from service.runtime.pacing import in_steps
from service.sitting.commands import require
from service.sitting.credentials import Credential
from service.sitting.cursor import Cursor
from service.sitting.past_round import PastRound
from service.sitting.testimony import Testimony, testimony_of
from service.store.games import NOTHING

_EVERY_ROUND = range(MAX_ROUNDS)


class Reader:
    def __init__(self, games: GameRepository) -> None:
        self._games = games

    def game(self, game_id: str, credential: Credential, rounds: range = NOTHING) -> UnfilteredView:
        """Returns the game, with the finished rounds at these places in its list of rounds."""
        loaded = self._games.read_current(game_id, rounds=rounds)
        past_rounds = in_steps(loaded.past_rounds, ROUNDS_IN_A_STEP)
        return UnfilteredView(loaded.sitting, loaded.sitting.admit(credential), rounds=past_rounds)

    def history(self, game_id: str, credential: Credential) -> UnfilteredView:
        """Returns the game with every finished round."""
        return self.game(game_id, credential, _EVERY_ROUND)

    def testimony(self, game_id: str, credential: Credential) -> tuple[UnfilteredView, Testimony]:
        """Returns a finished game with every round, once no failover could undo any of it."""
        loaded = self._games.read_current(game_id, is_durable=True)
        sitting, viewer = loaded.sitting, loaded.sitting.admit(credential)
        if not sitting.game.is_finished:
            raise Refusal.of(Code.GAME_NOT_FINISHED, "certificate")
        testimony = testimony_of(self._games.log.entries(sitting))
        # The log is read a page at a time, so a restore may have swapped it meanwhile.
        history = self.history(game_id, credential)
        is_restored = history.sitting.restored_at != sitting.restored_at
        if is_restored or history.sitting.game != sitting.game or not testimony:
            raise StoreUnavailable("races")
        return UnfilteredView(sitting, viewer, rounds=history.rounds), testimony

    def round(self, game_id: str, credential: Credential, number: int) -> UnfilteredView:
        """Returns the game with the round of that number, whether it is finished or not."""
        view = self.game(game_id, credential, _EVERY_ROUND[max(number - 1, 0) : number])
        if view.rounds:
            return view
        game, seal = view.sitting.game, view.sitting.seal
        if game.round and seal and number == game.round_number:
            return replace(view, rounds=[PastRound.of(game.round, seal, result=None)])
        raise Refusal.of(Code.ROUND_NOT_FOUND, count=game.round_number)

    def ended_round(self, game_id: str, credential: Credential, number: int) -> UnfilteredView:
        """Returns the game with that round and its events. Refuses a round that is not over."""
        view = self.round(game_id, credential, number)
        if not (view.rounds[0].result or view.sitting.game.is_finished):
            raise Refusal.of(Reason.ROUND_IN_PROGRESS, "review", number=number)
        require(view.rounds[0].is_shown_to(view.viewer, view.sitting), "duplicate_review")
        return replace(view, entries=self._games.log.of_round(view.sitting, number))

    def turn(self, game_id: str, credential: Credential) -> tuple[UnfilteredView, Round]:
        """Returns the game and its round for a hint. Refuses everybody but the seat on turn."""
        view = self.game(game_id, credential)
        if seat := view.viewer.own_seat:
            require(not view.sitting.terms.unaided, "unaided_hint")
            view.sitting.check_present(seat)
            return view, view.sitting.game.round_for(seat)
        raise Refusal.of(Code.FORBIDDEN, "hint")

    def page(
        self, game_id: str, credential: Credential, after: Cursor, limit: int = PAGE_SIZE
    ) -> UnfilteredView:
        """Returns the game with up to `limit` events that follow the cursor."""
        return page_after(
            self._games.read_current(game_id, around(after, limit)), credential, after
        )
