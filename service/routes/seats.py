"""Who holds a seat."""

from typing import Any

from flask import Blueprint

from service.codes import Code
from service.engine.refusal import Reason
from service.engine.seats import Seat
from service.referee.writer import Answer, Caller
from service.routes.http.context import referee
from service.routes.http.operation import Operation
from service.schemas.answers import ClaimedSeat, HandedOverSeat
from service.schemas.commands import ClaimRequest, HandoverRequest
from service.schemas.parameters import GAME_ID, KEY, SEAT
from service.sitting.seating import Claim, HandOver

blueprint = Blueprint("seats", __name__, url_prefix="/v1/games/<id>/seats/<seat>")


@blueprint.post("/claim")
@Operation(
    ClaimedSeat,
    parameters=[GAME_ID, SEAT, KEY],
    body=ClaimRequest(),
    refusals=[Reason.GAME_FINISHED],
)
def claim_seat(game_id: str, seat: Seat, caller: Caller, body: dict[str, Any]) -> Answer:
    """Claim a seat

    The bearer is the seat's invite, which works once. Send an `Idempotency-Key`: if the answer is
    lost, only a retry with that key gets the token.
    """
    return referee().writer.write(game_id, caller, Claim(seat, **body))


@blueprint.put("")
@Operation(
    HandedOverSeat,
    parameters=[GAME_ID, SEAT, KEY],
    body=HandoverRequest(),
    refusals=[Code.STALE_VERSION, Reason.GAME_FINISHED, Reason.GAME_TOO_LONG],
)
def hand_over_seat(game_id: str, seat: Seat, caller: Caller, body: dict[str, Any]) -> Answer:
    """Hand over a seat

    The host may give any seat to a new token, a new invite or a bot. A seat may leave its own to a
    bot. The old token stops working, and its streams close.
    """
    return referee().writer.write(game_id, caller, HandOver(seat, **body))
