"""Dealing and playing, and what has come of it."""

from typing import Any

from flask import Blueprint, Response, url_for

from service.codes import Code
from service.engine.refusal import Reason
from service.referee.views import View
from service.referee.writer import Answer, Caller
from service.routes.http.context import referee
from service.routes.http.operation import Operation, respond
from service.schemas.answers import Outcome
from service.schemas.commands import DealRequest, PlayRequest
from service.schemas.games import LegalMoves, Record, RoundReport
from service.schemas.parameters import GAME_ID, KEY, NUMBER
from service.schemas.table import Awards
from service.sitting.commands import Deal, MakeMove

blueprint = Blueprint("rounds", __name__, url_prefix="/v1/games/<id>")

AGAINST_A_MOVE = (
    Reason.NO_ROUND_IN_PROGRESS,
    Reason.FOURTH_KING,
    Reason.FOURTH_LEAD,
    Reason.STOCK_PLAY_NOT_ALLOWED,
    Reason.STOCK_EMPTY,
    Reason.MUST_PLAY_FROM_HAND,
)


@blueprint.post("/rounds")
@Operation(
    Outcome,
    parameters=[GAME_ID, KEY],
    body=DealRequest(),
    status=201,
    refusals=[
        Code.STALE_VERSION,
        Reason.GAME_FINISHED,
        Reason.ROUND_IN_PROGRESS,
        Reason.GAME_TOO_LONG,
        Code.SEATS_UNCLAIMED,
        Reason.IMPOSSIBLE_CARDS,
    ],
)
def deal(game_id: str, caller: Caller, body: dict[str, Any]) -> Response:
    """Deal a round

    The host or any seat may deal. Bots whose turn it is move at once.
    """
    answer = referee().writer.write(game_id, caller, Deal(**body))
    number = answer.body["events"][0]["number"]
    return respond(answer, 201, location=url_for(".get_round", id=game_id, number=number))


@blueprint.get("/legal-moves")
@Operation(LegalMoves, parameters=[GAME_ID])
def list_legal_moves(game_id: str, token: str) -> View:
    """List the legal moves

    With the reason against each other move, in words that can be shown as they are.
    """
    return referee().reader.legal_moves(game_id, token)


@blueprint.post("/plays")
@Operation(
    Outcome,
    parameters=[GAME_ID, KEY],
    body=PlayRequest(),
    refusals=[
        Code.STALE_VERSION,
        Reason.GAME_FINISHED,
        Reason.NOT_YOUR_TURN,
        Reason.CARD_NOT_IN_HAND,
        *AGAINST_A_MOVE,
    ],
)
def play(game_id: str, caller: Caller, body: dict[str, Any]) -> Answer:
    """Make a move

    The token says which seat moves. The moves of bots that follow are in the same answer. With a
    clock, always send `expected_version`, or a late play could count for the seat's next turn.
    """
    return referee().writer.write(game_id, caller, MakeMove(**body))


@blueprint.get("/rounds/<number>")
@Operation(RoundReport, parameters=[GAME_ID, NUMBER], refusals=[Code.ROUND_NOT_FOUND])
def get_round(game_id: str, token: str, number: int) -> View:
    """View a round

    Any round that has been dealt, with its finished tricks.
    """
    return referee().reader.round(game_id, token, number)


@blueprint.get("/awards")
@Operation(Awards, parameters=[GAME_ID])
def get_awards(game_id: str, token: str) -> View:
    """View the awards

    The score, and the result of every finished round.
    """
    return referee().reader.awards(game_id, token)


@blueprint.get("/record")
@Operation(Record, parameters=[GAME_ID])
def get_record(game_id: str, token: str) -> View:
    """Export the record

    The decks and moves of the finished rounds, from which anybody can work out the awards again.
    """
    return referee().reader.record(game_id, token)
