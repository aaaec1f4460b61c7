"""Serves the routes that deal and play, and that show the rounds, the awards and the record."""

from typing import Any

from flask import Blueprint, Response, url_for

from service.engine import Reason
from service.errors import Code
from service.referee.writer import Caller
from service.routes.http.context import language, parts
from service.routes.http.operation import Operation
from service.routes.http.responding import respond_with_outcome
from service.schemas.answers.games import LegalMoves
from service.schemas.answers.history import Record, RoundReport
from service.schemas.answers.outcomes import Outcome
from service.schemas.answers.results import Awards
from service.schemas.requests.commands import DealRequest, PlayRequest, deal_command
from service.schemas.requests.parameters import GAME_ID, KEY, NUMBER
from service.sitting.commands.playing import MakeMove
from service.sitting.credentials import Credential
from service.sitting.events import RoundDealt

blueprint = Blueprint("rounds", __name__, url_prefix="/v1/games/<id>")

# Any route that judges a move can refuse it for these reasons.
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
        Code.GAME_PAUSED,
        Reason.ROUND_IN_PROGRESS,
        Reason.GAME_TOO_LONG,
        Code.SEATS_UNCLAIMED,
        Code.RATE_LIMITED,
        Reason.IMPOSSIBLE_CARDS,
        Reason.CARD_NOT_IN_HAND,
        *AGAINST_A_MOVE,
    ],
)
def deal(game_id: str, caller: Caller, body: dict[str, Any]) -> Response:
    """Deal a round

    The host may deal, and so may a seat if `seats_may` lists `deal`. A seat that was away is then
    back. Bots whose turn it is move at once. The host can start from a position, with `hands`,
    `stock` and `moves`. The refusal of one of those moves has its `move_index`.
    """
    written = parts().writer.write(game_id, caller, deal_command(body))
    dealt = written.view.entries[0].event
    assert isinstance(dealt, RoundDealt)
    location = url_for(".get_round", id=game_id, number=dealt.number)
    return respond_with_outcome(written, 201, location)


@blueprint.get("/legal-moves")
@Operation(LegalMoves, parameters=[GAME_ID])
def list_legal_moves(game_id: str, credential: Credential) -> LegalMoves:
    """List the legal moves

    The answer also says why each other move is refused, in words that can be shown as they are.
    """
    return LegalMoves.of(parts().reader.game(game_id, credential), language())


@blueprint.post("/plays")
@Operation(
    Outcome,
    parameters=[GAME_ID, KEY],
    body=PlayRequest(),
    refusals=[
        Code.STALE_VERSION,
        Reason.GAME_FINISHED,
        Code.GAME_PAUSED,
        Reason.NOT_YOUR_TURN,
        Code.SEAT_AWAY,
        Reason.CARD_NOT_IN_HAND,
        *AGAINST_A_MOVE,
    ],
)
def play(game_id: str, caller: Caller, body: dict[str, Any]) -> Response:
    """Make a move

    The token says which seat moves. The moves of bots that follow are in the same answer. The
    `expected_version` ties the play to the turn that its player saw.
    """
    return respond_with_outcome(parts().writer.write(game_id, caller, MakeMove(**body)))


@blueprint.get("/rounds/<number>")
@Operation(RoundReport, parameters=[GAME_ID, NUMBER], refusals=[Code.ROUND_NOT_FOUND])
def get_round(game_id: str, credential: Credential, number: int) -> RoundReport:
    """View a round

    This shows any round that has been dealt, with its finished tricks.
    """
    return RoundReport.of(parts().reader.round(game_id, credential, number), number, language())


@blueprint.get("/awards")
@Operation(Awards, parameters=[GAME_ID])
def get_awards(game_id: str, credential: Credential) -> Awards:
    """View the awards

    The answer has the score, and the result of every finished round.
    """
    view = parts().reader.history(game_id, credential)
    return Awards.of(view.sitting.game, (round.result for round in view.rounds), language())


@blueprint.get("/record")
@Operation(Record, parameters=[GAME_ID])
def get_record(game_id: str, credential: Credential) -> Record:
    """Export the record

    A record has the decks and moves of the finished rounds, from which anybody can work out the
    awards again.
    """
    return Record.of(parts().reader.history(game_id, credential))
