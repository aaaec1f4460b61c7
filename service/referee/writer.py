"""Carries out a client's write: it loads the game, decides, and commits if nothing has changed."""

from functools import partial
from secrets import token_urlsafe
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from service.engine import Refusal
from service.errors import Code
from service.redis_io.client import StoreUnavailable
from service.referee.repository import MAX_ATTEMPTS, Conflict, GameRepository
from service.referee.series import carry_on
from service.referee.stored.decoding import EVENTS_IN_A_STEP
from service.referee.stored.format import Receipt, fingerprint
from service.referee.stored.loaded import LoadedGame
from service.referee.view import UnfilteredView
from service.runtime.pacing import in_steps
from service.sitting.commands import Command, require
from service.sitting.credentials import Credential, Grant, Role, Secrets
from service.sitting.decide import WriteRequest, check_not_overtaken, decide
from service.sitting.state import Sitting
from service.store.games import TooLate


class Caller(Struct, frozen=True):
    """Identifies who makes a write, with which idempotency key, and as which client for quotas."""

    credential: Credential
    key: str | None
    client: str

    def request_for(self, command: Command) -> WriteRequest:
        """Gives a write with no key one of its own, so that its commit is safe to send twice."""
        nonce = token_urlsafe(12)
        return WriteRequest(command, self.credential, self.key or nonce, nonce, self.client)


class Written(NamedTuple):
    """Holds what a write's answer is made from."""

    view: UnfilteredView  # The view has the events that the write caused.
    secrets: Secrets
    is_replay: bool


class Writer:
    def __init__(self, games: GameRepository) -> None:
        self._games = games

    def write(self, game_id: str, caller: Caller, command: Command) -> Written:
        """Carries out a command on a stored game, or replays it if its key has a receipt."""
        request = caller.request_for(command)
        try:
            if written := self._try_on_cached_game(game_id, request):
                return written
            loaded = self._games.read(game_id, request.receipt_id)
        except Conflict as conflict:
            loaded = conflict.latest
        return self._settle(request, loaded)

    def delete(self, game_id: str, credential: Credential) -> None:
        def permit(sitting: Sitting) -> None:
            require(sitting.admit(credential).role is Role.HOST, "delete")

        self._games.delete(game_id, permit)

    def commit(
        self, request: WriteRequest, grant: Grant, loaded: LoadedGame, is_first_try: bool = True
    ) -> Written:
        """Works out the change, and stores it with its receipt if it changes anything."""
        make, before = partial(decide, request=request, grant=grant), loaded.sitting
        change = self._games.shares.paid_change(
            loaded, request.client, make, is_first_try=is_first_try
        )
        if change.sitting is before:
            # The answer may tell of another's write, such as a rematch, so that must be safe.
            self._games.read(before.id, is_durable=True)
        else:
            receipt = Receipt(
                fingerprint(request.command),
                request.nonce,
                before.version,
                change.sitting.version,
                has_secrets=change.sitting.grants is not before.grants,
            )
            self._games.commit(loaded, change, request.receipt_id, receipt)
        viewer, entries = request.command.viewer(grant), in_steps(change.entries, EVENTS_IN_A_STEP)
        view = UnfilteredView(change.sitting, viewer, entries, before.version)
        return self._conclude(request, view, is_replay=False)

    def replay(
        self, request: WriteRequest, grant: Grant, game_id: str, receipt: Receipt
    ) -> Written:
        """Answers a retry with the events and secrets of its first try, and the current game."""
        if receipt.fingerprint != fingerprint(request.command):
            raise Refusal.of(Code.IDEMPOTENCY_KEY_REUSED)
        # The first try may have reached only a primary, which may have been replaced just now.
        events = range(receipt.after, receipt.version)
        loaded = self._games.read(game_id, request.receipt_id, events, is_durable=True)
        if not loaded.receipt:
            raise StoreUnavailable("replicas")
        entries = in_steps(loaded.entries, EVENTS_IN_A_STEP)
        sitting = self._games.run_clock(replace(loaded, receipt=None)).sitting
        if grant.seat:  # The seat may have changed hands since the last read.
            sitting.admit(request.credential, replaying=True)
        view = UnfilteredView(sitting, request.command.viewer(grant), entries, receipt.after)
        return self._conclude(replace(request, nonce=receipt.nonce), view, is_replay=True)

    def _try_on_cached_game(self, game_id: str, request: WriteRequest) -> Written | None:
        """Tries a move on the cached game, which saves a read. Returns None if a read is needed.

        The commit checks that the cached game was current. Nothing would check that for a refusal,
        so a refused move is judged again on the game that Redis has.
        """
        is_a_move = request.command.is_for_one_turn and not request.under_other_keys()
        loaded = self._games.cache.get(game_id) if is_a_move else None
        if loaded is None or loaded.needs_its_clock_run or loaded.has_expired:
            return None
        try:
            return self.commit(request, request.admitted(loaded.sitting), loaded)
        except (Refusal, TooLate):
            return None

    def _settle(self, request: WriteRequest, loaded: LoadedGame) -> Written:
        """Judges the request on a game that was read from Redis, and again after each lost race."""
        lost_on: LoadedGame | None = None
        for _ in range(MAX_ATTEMPTS):
            loaded = self._games.run_clock(loaded, request.receipt_id)
            request, loaded = self._as_first_sent(request, loaded)
            grant = request.admitted(loaded.sitting, replaying=loaded.receipt is not None)
            if loaded.receipt:
                return self.replay(request, grant, loaded.sitting.id, loaded.receipt)
            if lost_on:
                check_not_overtaken(request.command, lost_on.sitting, loaded.sitting)
            try:
                return self.commit(request, grant, loaded, is_first_try=lost_on is None)
            except Conflict as conflict:
                lost_on, loaded = loaded, conflict.latest
        raise StoreUnavailable("races")

    def _as_first_sent(
        self, request: WriteRequest, loaded: LoadedGame
    ) -> tuple[WriteRequest, LoadedGame]:
        """Looks for the request's receipt under its app's other keys, if it has none of its own."""
        for twin in () if loaded.receipt else request.under_other_keys():
            found = self._games.read(loaded.sitting.id, twin.receipt_id)
            if found.receipt:
                return twin, found
        return request, loaded

    def _conclude(self, request: WriteRequest, view: UnfilteredView, is_replay: bool) -> Written:
        """Does what a stored write still owes to other games, and returns its outcome."""
        if transfer := request.command.follow_up(view.entries, request.mint):
            carry_on(self._games, view.sitting, transfer, request)
        return Written(view, request.secrets(), is_replay)
