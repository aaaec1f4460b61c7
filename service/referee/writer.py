"""The one loop that every client's write goes through: load, decide, commit if unchanged."""

from collections.abc import Sequence
from secrets import token_urlsafe
from typing import Any, NamedTuple

from msgspec.structs import replace

from service.codes import Code
from service.engine.refusal import Refusal
from service.referee import views
from service.referee.format import Receipt, fingerprint
from service.referee.games import Conflict, Games, State
from service.referee.quotas import CreationQuota
from service.referee.views import shown_to
from service.sitting.change import Change
from service.sitting.commands import Command, MakeMove, require
from service.sitting.creation import Create
from service.sitting.credentials import Grant, Role, derive, digest
from service.sitting.decide import Request, check_not_overtaken, decide
from service.sitting.events import Entry
from service.sitting.sitting import Sitting
from service.store.link import StoreUnavailable

# A lost race means that another write got through, so only a stampede on one game uses these up.
MAX_ATTEMPTS = 100


class Caller(NamedTuple):
    token: str
    key: str | None
    address: str


class Answer(NamedTuple):
    body: dict[str, Any]
    is_replay: bool


class Writer:
    def __init__(self, games: Games, quota: CreationQuota, ttl_seconds: int) -> None:
        self._games = games
        self._quota = quota
        self._ttl = ttl_seconds * 1000

    def create(
        self, command: Create, key: str | None, address: str, api_key_digest: str | None
    ) -> Answer:
        """The key yields the game's id and the host's token, so a retry finds the same game."""
        key = key or token_urlsafe()
        game_id, host_token = digest(derive(key, "id")), derive(key, "host")
        blank = command.blank(game_id, host_token, api_key_digest, self._games.chance)
        body, is_replay = self.write(game_id, Caller(host_token, key, address), command, blank)
        tokens = {"host": host_token, **body["tokens"]}
        return Answer(
            {"game": body["game"], "tokens": tokens, "invites": body["invites"]}, is_replay
        )

    def write(
        self, game_id: str, caller: Caller, command: Command, blank: Sitting | None = None
    ) -> Answer:
        # A write with no key gets a receipt too, which makes its commit safe to send twice.
        nonce = token_urlsafe(9)
        request = Request(command, caller.token, caller.key or nonce, nonce)
        receipt_id = digest(f"{request.token} {request.key}")
        recalled = self._games.recall(game_id) if isinstance(command, MakeMove) else None
        state = recalled or self._games.read(game_id, receipt_id, blank=blank)
        judged: Sitting | None = None

        for _ in range(MAX_ATTEMPTS):
            try:
                grant = state.sitting.admit(request.token, replaying=state.receipt is not None)
                command.permit(grant)
                if state.receipt:
                    return self._replay(state, state.receipt, request, grant)
                if state.sitting.is_overdue(state.now):
                    state = self._games.catch_up(state, receipt_id)
                    continue
                if judged:
                    check_not_overtaken(command, judged, state.sitting)
                change = decide(state.sitting, request, grant, state.now, self._games.chance)
            except Refusal:
                if not state.is_recalled:
                    raise
                state = self._games.read(game_id, receipt_id)
                continue

            if change.starts_a_game and not judged:
                self._quota.charge(change.sitting.api_key_digest or caller.address)
            conflict = self._commit(state, change, request, receipt_id)
            if conflict is None:
                body = _body(change.sitting, change.entries, state.sitting.version, request, grant)
                return Answer(body, is_replay=False)
            judged = None if state.is_recalled else state.sitting
            state = conflict.latest
        raise StoreUnavailable("Too many writes are racing for this game.")

    def delete(self, game_id: str, token: str) -> None:
        grant = self._games.read(game_id).sitting.admit(token)
        require(grant.role is Role.HOST, "Only the host may delete the game.")
        self._games.store.delete(game_id)

    def _commit(
        self, state: State, change: Change, request: Request, receipt_id: str
    ) -> Conflict | None:
        if change.sitting is state.sitting:
            return None
        for renewed in filter(None, (change, change.rematch)):
            renewed.update(expires_at=state.now + self._ttl)
        versions = state.sitting.version, change.sitting.version
        receipt = Receipt(fingerprint(request.command), request.nonce, *versions)
        outcome = self._games.commit(state, change, receipt_id, receipt)
        return outcome if isinstance(outcome, Conflict) else None

    def _replay(self, state: State, receipt: Receipt, request: Request, grant: Grant) -> Answer:
        if receipt.fingerprint != fingerprint(request.command):
            detail = "This Idempotency-Key was used for another request. Make a new one for each."
            raise Refusal(Code.IDEMPOTENCY_KEY_REUSED, detail)
        game_id = state.sitting.id
        # The first try may have been stored on the primary alone.
        self._games.store.confirm(game_id)
        events = range(receipt.after, receipt.version)
        state = self._games.look(game_id, events)
        state.sitting.admit(request.token, replaying=True)
        first_try = replace(request, nonce=receipt.nonce)
        body = _body(state.sitting, state.entries, receipt.after, first_try, grant)
        return Answer(body, is_replay=True)


def _body(
    sitting: Sitting, entries: Sequence[Entry], after: int, request: Request, grant: Grant
) -> dict[str, Any]:
    viewer = request.command.viewer(grant)
    return {
        "game": views.game(sitting, viewer),
        "events": shown_to(viewer, entries, after),
        **request.command.secrets(request.mint),
    }
