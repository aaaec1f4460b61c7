"""Serves the routes with which the host runs a match."""

from typing import Any

from flask import Blueprint, Response

from service.engine import Reason
from service.errors import Code
from service.referee.writer import Caller
from service.routes.http.context import language, parts
from service.routes.http.operation import Operation
from service.routes.http.responding import respond, respond_with_outcome
from service.schemas.answers.outcomes import Outcome, ReplacedToken
from service.schemas.requests.commands import FinishRequest, PauseRequest, finish_command
from service.schemas.requests.parameters import GAME_ID, KEY, ROLE
from service.sitting.commands.hosting import Pause, Resume
from service.sitting.commands.revoking import ReplaceToken, TokenRole

blueprint = Blueprint("hosting", __name__, url_prefix="/v1/games/<id>")

_REFUSALS = (Code.STALE_VERSION, Reason.GAME_FINISHED, Code.RATE_LIMITED)


@blueprint.post("/pause")
@Operation(
    Outcome,
    parameters=[GAME_ID, KEY],
    body=PauseRequest(),
    refusals=[*_REFUSALS, Reason.GAME_TOO_LONG],
)
def pause(game_id: str, caller: Caller, body: dict[str, Any]) -> Response:
    """Pause a game

    The clock and the bots stop, and a play or a deal gets `game_paused`. Seats can still change
    hands, and the game can be ended. A paused game expires like an idle one. Asking again changes
    nothing.
    """
    return respond_with_outcome(parts().writer.write(game_id, caller, Pause(**body)))


@blueprint.post("/resume")
@Operation(Outcome, parameters=[GAME_ID, KEY], body=PauseRequest(), refusals=_REFUSALS)
def resume(game_id: str, caller: Caller, body: dict[str, Any]) -> Response:
    """Resume a game

    The turn goes on with the time that it had left, or `auto_deal` makes the deal that is due. In a
    game that is `waiting` after a restore, the turn starts afresh. Asking again changes nothing.
    """
    return respond_with_outcome(parts().writer.write(game_id, caller, Resume(**body)))


@blueprint.post("/finish")
@Operation(
    Outcome,
    parameters=[GAME_ID, KEY],
    body=FinishRequest(),
    refusals=[*_REFUSALS, Reason.WRONG_ENDING],
)
def finish(game_id: str, caller: Caller, body: dict[str, Any]) -> Response:
    """End a game

    Game points stand, and a round in play gets no result. With `time`, the team that is ahead
    wins. With `after_round`, the round is played out first, and the view has the ending in
    `last_round` meanwhile. If a team reaches the target in it, the ending is `played`.
    """
    return respond_with_outcome(parts().writer.write(game_id, caller, finish_command(body)))


@blueprint.put("/tokens/<role>")
@Operation(
    ReplacedToken,
    parameters=[GAME_ID, ROLE, KEY],
    refusals=[Code.SEAT_HAS_NO_TOKEN, Reason.GAME_TOO_LONG, Code.RATE_LIMITED],
)
def replace_token(game_id: str, role: TokenRole, caller: Caller) -> Response:
    """Replace a token

    The old token stops working, here and in later rematches, and its streams close. The player
    stays the same. A seat whose invite is unclaimed gets a new `invite` instead. Everybody is told
    of a seat's new token, as it shows the host that seat's hand. A host's old token can still retry
    this one request, with the same `Idempotency-Key`.
    """
    view, secrets, is_replay = parts().writer.write(game_id, caller, ReplaceToken(role))
    return respond(ReplacedToken.of(view, secrets, language()), is_replay=is_replay)
