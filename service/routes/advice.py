"""Hints and reviews for a stored game."""

from flask import Blueprint

from service.codes import Code
from service.engine import Reason
from service.routes.http.context import referee
from service.routes.http.operation import Operation
from service.schemas.answers.advice import Hint, Review
from service.schemas.requests.parameters import GAME_ID, NUMBER

blueprint = Blueprint("advice", __name__, url_prefix="/v1/games/<id>")


@blueprint.get("/hint")
@Operation(
    Hint,
    parameters=[GAME_ID],
    refusals=[
        Code.FORBIDDEN,
        Reason.GAME_FINISHED,
        Reason.NO_ROUND_IN_PROGRESS,
        Reason.NOT_YOUR_TURN,
    ],
)
def get_hint(game_id: str, token: str) -> Hint:
    """Get a hint

    For the seat on turn, from what it can see.
    """
    return Hint.of(*referee().reader.turn(game_id, token))


@blueprint.get("/rounds/<number>/review")
@Operation(
    Review, parameters=[GAME_ID, NUMBER], refusals=[Code.ROUND_NOT_FOUND, Reason.ROUND_IN_PROGRESS]
)
def get_review(game_id: str, token: str, number: int) -> Review:
    """Review a round

    For any role, once the round or the game is over. Each step has all four hands, so a client can
    replay the round with open cards.
    """
    return Review.of(referee().reader.ended_round(game_id, token, number), number)
