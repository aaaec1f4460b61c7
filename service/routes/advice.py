"""Serves hints and reviews for a stored game."""

from flask import Blueprint

from service.bots.hints import hint_for
from service.bots.review import review, turning_points
from service.engine import Reason, Round
from service.errors import Code
from service.referee.view import UnfilteredView
from service.routes.http.context import language, parts
from service.routes.http.operation import Operation
from service.runtime.pacing import let_others_in
from service.schemas.answers.advice import Hint, Review
from service.schemas.requests.parameters import GAME_ID, NUMBER
from service.sitting.credentials import Credential
from service.words import Language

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
        Code.SEAT_AWAY,
    ],
)
def get_hint(game_id: str, credential: Credential) -> Hint:
    """Get a hint

    Only the seat on turn may ask, and the hint uses only what that seat can see. Each move has its
    chances, a grade and a reason.
    """
    view, round = parts().reader.turn(game_id, credential)
    let_others_in()
    return hint_of(view, round, language())


@blueprint.get("/rounds/<number>/review")
@Operation(
    Review,
    parameters=[GAME_ID, NUMBER],
    refusals=[Code.FORBIDDEN, Code.ROUND_NOT_FOUND, Reason.ROUND_IN_PROGRESS],
)
def get_review(game_id: str, credential: Credential, number: int) -> Review:
    """Review a round

    Any role may ask, once the round or the game is over. Each step says who made the move, how good
    it was and why. It has all four hands, so a client can replay the round with open cards. Only
    the host may review a duplicate deal that was not played out.
    """
    return review_of(parts().reader.ended_round(game_id, credential, number), number, language())


def hint_of(view: UnfilteredView, round: Round, language: Language) -> Hint:
    """Works out the hint for the seat on turn, from the table and that seat's hand alone."""
    return Hint.of(view, hint_for(round.table, round.hands[round.table.turn]), language)


def review_of(view: UnfilteredView, number: int, language: Language) -> Review:
    """Reviews the view's one round, and lets other requests in after each move."""
    [past], moves = view.rounds, []
    for move in review(Round.dealt(view.sitting.game.rules, past.dealer, past.deck), past.moves):
        moves.append(move)
        let_others_in()
    return Review.of(view, number, moves, turning_points(moves), language)
