"""Serves the routes that change who holds a seat."""

from typing import Any

from flask import Blueprint, Response

from service.engine import Reason, Seat
from service.errors import Code
from service.referee.writer import Caller
from service.routes.http.context import language, parts
from service.routes.http.operation import Operation
from service.routes.http.responding import respond, respond_with_outcome, wants_no_answer
from service.schemas.answers.outcomes import ClaimedSeat, HandedOverSeat, Outcome
from service.schemas.requests.commands import ClaimRequest, HandoverRequest, ReturnRequest
from service.schemas.requests.parameters import GAME_ID, KEY, SEAT
from service.sitting.commands.revoking import HandOver
from service.sitting.commands.seating import Claim, Return

blueprint = Blueprint("seats", __name__, url_prefix="/v1/games/<id>/seats/<seat>")


@blueprint.post("/claim")
@Operation(
    ClaimedSeat,
    parameters=[GAME_ID, SEAT, KEY],
    body=ClaimRequest(),
    refusals=[Reason.GAME_FINISHED],
)
def claim_seat(game_id: str, seat: Seat, caller: Caller, body: dict[str, Any]) -> Response:
    """Claim a seat

    The bearer is the seat's invite, which works once. If the answer is lost, a retry with the same
    `Idempotency-Key` gets the token. Without a key, the host must make a new invite.
    """
    view, secrets, is_replay = parts().writer.write(game_id, caller, Claim(seat, **body))
    return respond(ClaimedSeat.of(view, secrets, seat, language()), is_replay=is_replay)


@blueprint.put("")
@Operation(
    HandedOverSeat,
    parameters=[GAME_ID, SEAT, KEY],
    body=HandoverRequest(),
    refusals=[Code.STALE_VERSION, Reason.GAME_FINISHED, Reason.GAME_TOO_LONG, Code.RATE_LIMITED],
)
def hand_over_seat(game_id: str, seat: Seat, caller: Caller, body: dict[str, Any]) -> Response:
    """Hand over a seat

    The host may give any seat to a new token, a new invite or a bot. A seat may leave its own to a
    bot. The old token stops working, and its streams close. The host may do so after the finish
    too. It is then made in every later rematch too, where the same person or bot has the seat.
    """
    written = parts().writer.write(game_id, caller, HandOver(seat, **body))
    view, secrets, is_replay = written
    if wants_no_answer(written):
        return respond(None, is_replay=is_replay)
    return respond(HandedOverSeat.of(view, secrets, seat, language()), is_replay=is_replay)


@blueprint.post("/return")
@Operation(
    Outcome, parameters=[GAME_ID, SEAT, KEY], body=ReturnRequest(), refusals=[Code.RATE_LIMITED]
)
def return_to_seat(game_id: str, seat: Seat, caller: Caller, body: dict[str, Any]) -> Response:
    """Return to a seat

    Send the seat's own token. This ends the seat's absence, if it was away, and goes on with a game
    that is `waiting` after a restore. It also makes the deal that `auto_deal` held back because no
    person moved in the last round.
    """
    return respond_with_outcome(parts().writer.write(game_id, caller, Return(seat, **body)))
