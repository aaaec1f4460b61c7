"""Turns every error into an RFC 9457 problem."""

from collections.abc import Iterable
from enum import StrEnum
from http import HTTPStatus
from itertools import islice
from typing import Any, NamedTuple

from flask import Flask, Response, request
from msgspec import Struct, json
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from service import logs, metrics
from service.codes import Code
from service.engine.refusal import Reason, Refusal
from service.store.link import StoreUnavailable

MEDIA_TYPE = "application/problem+json"
FAULTS_SHOWN = 20


class Meaning(NamedTuple):
    status: int
    title: str


MEANINGS: dict[StrEnum, Meaning] = {
    Code.MALFORMED_JSON: Meaning(400, "The body is not JSON"),
    Code.UNAUTHORIZED: Meaning(401, "A token of this game is needed"),
    Code.INVITE_USED: Meaning(401, "The invite has been used"),
    Code.API_KEY_REQUIRED: Meaning(401, "An API key is needed"),
    Code.FORBIDDEN: Meaning(403, "This role may not do that"),
    Code.NOT_FOUND: Meaning(404, "No such route"),
    Code.GAME_NOT_FOUND: Meaning(404, "No such game"),
    Code.ROUND_NOT_FOUND: Meaning(404, "No such round"),
    Code.METHOD_NOT_ALLOWED: Meaning(405, "The route does not take this method"),
    Code.REQUEST_TIMEOUT: Meaning(408, "The body came too slowly"),
    Reason.NOT_YOUR_TURN: Meaning(409, "It is another seat's turn"),
    Reason.CARD_NOT_IN_HAND: Meaning(409, "The card is not in the hand"),
    Reason.FOURTH_KING: Meaning(409, "The fourth king must wait"),
    Reason.FOURTH_LEAD: Meaning(409, "A rank may not lead four times in a row"),
    Reason.STOCK_PLAY_NOT_ALLOWED: Meaning(409, "The seat may not play from the stock"),
    Reason.STOCK_EMPTY: Meaning(409, "The stock is empty"),
    Reason.MUST_PLAY_FROM_HAND: Meaning(409, "The card must come from the hand"),
    Reason.NO_ROUND_IN_PROGRESS: Meaning(409, "No round is in play"),
    Reason.ROUND_IN_PROGRESS: Meaning(409, "The round is not over"),
    Reason.GAME_FINISHED: Meaning(409, "The game is over"),
    Reason.GAME_TOO_LONG: Meaning(409, "The game has reached a limit"),
    Reason.IMPOSSIBLE_CARDS: Meaning(409, "The cards cannot come from one pack"),
    Code.SEATS_UNCLAIMED: Meaning(409, "An invite is unclaimed"),
    Code.GAME_NOT_FINISHED: Meaning(409, "The game is not over"),
    Code.STALE_VERSION: Meaning(409, "The game is at another version"),
    Code.IDEMPOTENCY_KEY_REUSED: Meaning(409, "The key belongs to another request"),
    Code.BODY_TOO_LARGE: Meaning(413, "The body is too large"),
    Code.UNSUPPORTED_MEDIA_TYPE: Meaning(415, "The body must be application/json"),
    Code.INVALID_REQUEST: Meaning(422, "The request does not fit the schema"),
    Code.RATE_LIMITED: Meaning(429, "Too many requests"),
    Code.TOO_MANY_STREAMS: Meaning(429, "Too many waiting readers"),
    Code.INTERNAL_ERROR: Meaning(500, "The service failed"),
    Code.STORE_UNAVAILABLE: Meaning(503, "The store of games is unavailable"),
    Code.NEWER_FORMAT: Meaning(503, "The game needs a newer server"),
}


class Fault(Struct):
    detail: str
    pointer: str | None = None
    parameter: str | None = None


class InvalidRequest(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(islice(faults, FAULTS_SHOWN))


def problem(code: StrEnum, detail: str, **members: Any) -> dict[str, Any]:
    status, title = MEANINGS[code]
    return {
        "type": f"urn:ristiklappi:problem:{code}",
        "title": title,
        "status": status,
        "code": code.value,
        "detail": detail,
        **dict.fromkeys(("errors", "version", "play_index", "round", "move_index")),
        **members,
    }


def answer_errors(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(InvalidRequest, _invalid)
    app.register_error_handler(StoreUnavailable, _unavailable)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(MethodNotAllowed, _method_not_allowed)
    app.register_error_handler(HTTPException, _refused_by_flask)
    app.register_error_handler(Exception, _failed)


def _answer(code: StrEnum, detail: str, retry_after: int = 1, **members: Any) -> Response:
    metrics.refusals.labels(code.value).inc()
    body = problem(code, detail, **members)
    response = Response(json.encode(body), body["status"], content_type=MEDIA_TYPE)
    if response.status_code == HTTPStatus.UNAUTHORIZED:
        scheme = "ApiKey" if code is Code.API_KEY_REQUIRED else "Bearer"
        response.headers["WWW-Authenticate"] = f'{scheme} realm="ristiklappi"'
    if response.status_code in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers["Retry-After"] = str(retry_after)
    return response


def _refused(refusal: Refusal) -> Response:
    if refusal.code is Code.TEAM_REQUIRED:  # Required of one role only, so no schema can say it.
        return _invalid(InvalidRequest([Fault(refusal.detail, pointer="#/team")]))
    return _answer(refusal.code, refusal.detail, **refusal.facts)


def _invalid(error: InvalidRequest) -> Response:
    first = error.faults[0]
    detail = f"{first.parameter or first.pointer}: {first.detail}"
    more = " See `errors` for more." if len(error.faults) > 1 else ""
    return _answer(Code.INVALID_REQUEST, detail + more, errors=error.faults)


def _unavailable(error: StoreUnavailable) -> Response:
    logs.write("warning", str(error), request_id=_request_id(), error=_cause_of(error))
    detail = f"{error} A write may or may not have been made: retry with the same Idempotency-Key."
    return _answer(Code.STORE_UNAVAILABLE, detail)


def _not_found(_: NotFound) -> Response:
    return _answer(Code.NOT_FOUND, "No route has this path. /docs lists the routes.")


def _method_not_allowed(error: MethodNotAllowed) -> Response:
    allowed = ", ".join(sorted(error.valid_methods or ()))
    response = _answer(Code.METHOD_NOT_ALLOWED, f"This route takes {allowed}.")
    response.headers["Allow"] = allowed
    return response


def _refused_by_flask(error: HTTPException) -> Response:
    """Such as a request for a WebSocket, or for a range beyond the end of a file."""
    detail = f"The request's headers ask for what this route cannot give ({type(error).__name__})."
    return _answer(Code.INVALID_REQUEST, detail, errors=[])


def _failed(error: Exception) -> Response:
    logs.write("error", "A request failed.", request_id=_request_id(), **logs.describe(error))
    detail = "The fault is ours. Retry with the same Idempotency-Key, or report the X-Request-Id."
    return _answer(Code.INTERNAL_ERROR, detail)


def _cause_of(error: Exception) -> str:
    return type(error.__cause__ or error).__name__


def _request_id() -> str:
    return str(request.environ["ristiklappi.request_id"])
