"""Serves the routes that create, list, show, delete, resign and rematch a game."""

from typing import Any

from flask import Blueprint, Response, request, url_for

from service.engine import Phase, Reason, Refusal
from service.errors import Code
from service.referee.listing import Wanted, page_of_games
from service.referee.writer import Caller
from service.routes.http.callers import client_of
from service.routes.http.context import language, parts
from service.routes.http.operation import Access, Operation
from service.routes.http.problems import InvalidRequest
from service.routes.http.responding import respond, respond_with_outcome
from service.schemas.answers.games import Game
from service.schemas.answers.listing import GameList
from service.schemas.answers.outcomes import CreatedGame, Outcome
from service.schemas.answers.service import Fault
from service.schemas.requests.commands import RematchRequest, ResignationRequest
from service.schemas.requests.new_game import NewGame, create_command
from service.schemas.requests.parameters import (
    GAME_ID,
    GAMES_CURSOR,
    GAMES_LIMIT,
    KEY,
    PHASE,
    REF,
    SECRET_KEY,
)
from service.sitting.commands.creation import Create, Rematch
from service.sitting.commands.playing import Resign
from service.sitting.credentials import AppKey, Credential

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
def create_game(api_key: AppKey | None, key: str | None, body: dict[str, Any]) -> Response:
    """Create a game

    Keep the tokens and invites: the service stores only their digests. No card is dealt until a
    client asks for the first deal.
    """
    command = create_command(body)
    _check_offered(command, api_key)
    key, client = key and key.lower(), client_of(request)
    view, secrets, is_replay = parts().creator.create(command, key, client, api_key)
    location = url_for(".get_game", id=view.sitting.id)
    return respond(CreatedGame.of(view, secrets, language()), 201, is_replay, location)


def _check_offered(command: Create, api_key: AppKey | None) -> None:
    """Refuses an option that this service does not offer, or not to this creator."""
    longest = parts().settings.max_turn_seconds
    times = {"turn_seconds": command.turn_seconds, "bank_seconds": command.terms.bank_seconds}
    for name, seconds in times.items():
        if (seconds or 0) > longest:
            detail = f"This service allows a whole number from 1 to {longest}."
            raise InvalidRequest([Fault(code="out_of_range", detail=detail, pointer=f"#/{name}")])
    if command.terms.notify:
        if parts().settings.anonymous_games and not api_key:
            raise Refusal.of(Code.API_KEY_REQUIRED, "notify")
        if not parts().jobs.delivers_for(api_key.app if api_key else ""):
            raise Refusal.of(Code.WEBHOOKS_OFF)


@blueprint.get("")
@Operation(GameList, Access.APP, [PHASE, GAMES_LIMIT, GAMES_CURSOR, REF], is_strict=True)
def list_games(
    app: str, phase: Phase | None, limit: int, cursor: str | None, ref: str | None
) -> GameList:
    """List an app's games

    Send a named app's key. Its games come newest first, rematches included. A page looks at up to
    500 games, so if few of them match a filter it may be short or empty. Go on until `next_cursor`
    is null. An unknown parameter is refused.
    """
    return GameList.of(page_of_games(parts().games, app, Wanted(phase, ref), limit, cursor))


@blueprint.get("/<id>")
@Operation(Game, parameters=[GAME_ID])
def get_game(game_id: str, credential: Credential) -> Game:
    """View a game

    Every role sees the public view. A seat also sees its own hand and legal moves, in `you`.
    """
    return Game.of(parts().reader.game(game_id, credential), language())


@blueprint.delete("/<id>")
@Operation(None, parameters=[GAME_ID], status=204, refusals=[Code.FORBIDDEN])
def delete_game(game_id: str, credential: Credential) -> None:
    """Delete a game

    Only the host may delete it. Open streams close. A rematch is a game of its own, and stays.
    """
    parts().writer.delete(game_id, credential)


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
    return respond_with_outcome(parts().writer.write(game_id, caller, Rematch(**body)))
