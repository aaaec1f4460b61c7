"""Serves the routes that create, show, delete, resign and rematch a game."""

from typing import Any

from flask import Blueprint, Response, request, url_for

from service.engine import Reason, Refusal
from service.errors import Code
from service.referee.writer import Caller
from service.routes.http.context import language, parts
from service.routes.http.operation import Access, Operation
from service.routes.http.problems import InvalidRequest
from service.routes.http.reading import client_of
from service.routes.http.responding import respond, respond_with_outcome
from service.schemas.answers.games import Game
from service.schemas.answers.outcomes import CreatedGame, Outcome
from service.schemas.answers.service import Fault
from service.schemas.requests.commands import (
    NewGame,
    RematchRequest,
    ResignationRequest,
    create_command,
)
from service.schemas.requests.parameters import GAME_ID, KEY, SECRET_KEY
from service.sitting.commands import Resign
from service.sitting.creation import Rematch

blueprint = Blueprint("games", __name__, url_prefix="/v1/games")


@blueprint.post("")
@Operation(
    CreatedGame,
    Access.API_KEY,
    [SECRET_KEY],
    NewGame(),
    status=201,
    refusals=[Code.WEBHOOKS_OFF, Code.RATE_LIMITED],
)
def create_game(api_key_digest: str | None, key: str | None, body: dict[str, Any]) -> Response:
    """Create a game

    Keep the tokens and invites: the service stores only their digests. No card is dealt until a
    client asks for the first deal.
    """
    command = create_command(body)
    if (command.turn_seconds or 0) > (longest := parts().settings.max_turn_seconds):
        detail = f"This service allows a whole number from 1 to {longest}."
        raise InvalidRequest([Fault(code="out_of_range", detail=detail, pointer="#/turn_seconds")])
    if command.terms.notify and not parts().jobs.delivers:
        raise Refusal.of(Code.WEBHOOKS_OFF)
    key, client = key and key.lower(), client_of(request)
    view, secrets, is_replay = parts().writer.create(command, key, client, api_key_digest)
    location = url_for(".get_game", id=view.sitting.id)
    return respond(CreatedGame.of(view, secrets, language()), 201, is_replay, location)


@blueprint.get("/<id>")
@Operation(Game, parameters=[GAME_ID])
def get_game(game_id: str, token: str) -> Game:
    """View a game

    Every role sees the public view. A seat also sees its own hand and legal moves, in `you`.
    """
    return Game.of(parts().reader.game(game_id, token), language())


@blueprint.delete("/<id>")
@Operation(None, parameters=[GAME_ID], status=204, refusals=[Code.FORBIDDEN])
def delete_game(game_id: str, token: str) -> Response:
    """Delete a game

    Only the host may delete it. Open streams close. A rematch is a game of its own, and stays.
    """
    parts().writer.delete(game_id, token)
    return Response(status=204)


@blueprint.post("/<id>/resignation")
@Operation(
    Outcome,
    parameters=[GAME_ID, KEY],
    body=ResignationRequest(),
    refusals=[Code.STALE_VERSION, Reason.GAME_FINISHED],
)
def resign(game_id: str, caller: Caller, body: dict[str, Any]) -> Response:
    """Resign for a team

    The other team wins, and game points stand. A round in play gets no result, and is left out of
    the awards and the record.
    """
    return respond_with_outcome(parts().writer.write(game_id, caller, Resign(**body)))


@blueprint.post("/<id>/rematch")
@Operation(
    Outcome,
    parameters=[GAME_ID, KEY],
    body=RematchRequest(),
    refusals=[Code.GAME_NOT_FINISHED, Code.REMATCH_GONE, Code.RATE_LIMITED],
)
def rematch(game_id: str, caller: Caller, body: dict[str, Any]) -> Response:
    """Ask for a rematch

    The answer shows the finished game, whose `rematch_id` names the new one. Asking again gives
    the same rematch. Players, options and tokens carry over, and nobody is away. No card is dealt
    until a client asks for the first deal.
    """
    command = Rematch(parts().settings.max_turn_seconds, **body)
    return respond_with_outcome(parts().writer.write(game_id, caller, command))
