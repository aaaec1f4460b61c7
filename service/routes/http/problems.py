"""Turns every error into an RFC 9457 problem."""

from collections.abc import Iterable
from enum import StrEnum
from http import HTTPStatus
from itertools import islice
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from msgspec import json
from msgspec.structs import replace
from werkzeug.exceptions import (
    HTTPException,
    MethodNotAllowed,
    NotFound,
    RequestedRangeNotSatisfiable,
)

from service.engine import Reason, Refusal
from service.errors import Code, MissingField
from service.redis_io.client import StoreUnavailable
from service.routes.http.context import LANGUAGE, PROBLEM_CODE, REQUEST_ID
from service.routes.http.statuses import DEVELOPERS_TITLES, STATUSES
from service.runtime import logs, metrics
from service.schemas.answers.service import Fault, Problem
from service.schemas.requests.body import FAULTS_SHOWN
from service.words import ENGLISH, Language

MEDIA_TYPE = "application/problem+json"


class InvalidRequest(Refusal):
    """A request does not fit its schema. `faults` lists what must be changed."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(islice(faults, FAULTS_SHOWN))
        first, *others = self.faults
        more = " See `errors` for more." if others else ""
        detail = f"{first.parameter or first.pointer}: {first.detail}{more}"
        super().__init__(Code.INVALID_REQUEST, detail)


def title_of(code: StrEnum, language: Language) -> str:
    return DEVELOPERS_TITLES.get(code) or language.say(f"refusals.{code}.title")


def problem_of(refusal: Refusal, language: Language) -> Problem:
    code, facts = refusal.code, _facts_of(refusal)
    faults = refusal.faults if isinstance(refusal, InvalidRequest) else []
    problem = Problem(
        type=f"urn:ristiklappi:problem:{code}",
        title=title_of(code, language),
        status=STATUSES[code],
        code=code.value,
        detail=refusal.detail_in(language),
        errors=faults if code is Code.INVALID_REQUEST else None,
        version=facts.get("version"),
        play_index=facts.get("play_index"),
        round=facts.get("round"),
        move_index=facts.get("move_index"),
    )
    if code is not Reason.IMPOSSIBLE_CARDS:
        return problem
    concerned = {name: facts.get(name) for name in ("card", "rank", "seat", "team")}
    return replace(problem, cause=refusal.cause, **concerned)


def answer_errors(app: Flask) -> None:
    """Makes the app answer every error with a problem."""
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(StoreUnavailable, _unavailable)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(MethodNotAllowed, _method_not_allowed)
    app.register_error_handler(RequestedRangeNotSatisfiable, _no_such_range)
    app.register_error_handler(HTTPException, _refused_by_flask)
    app.register_error_handler(Exception, _failed)


def respond_with_problem(refusal: Refusal, environ: WSGIEnvironment) -> Response:
    if isinstance(refusal, MissingField):
        fault = Fault(code="required", detail=refusal.detail, pointer=f"#/{refusal.field}")
        refusal = InvalidRequest([fault])
    if refusal.code in DEVELOPERS_TITLES:
        environ[LANGUAGE] = ENGLISH
    problem = problem_of(refusal, environ[LANGUAGE])
    environ[PROBLEM_CODE] = problem.code
    metrics.refusals.labels(problem.code).inc()
    response = Response(json.encode(problem), problem.status, content_type=MEDIA_TYPE)
    if problem.status == HTTPStatus.UNAUTHORIZED:
        scheme = "ApiKey" if refusal.code is Code.API_KEY_REQUIRED else "Bearer"
        response.headers["WWW-Authenticate"] = f'{scheme} realm="ristiklappi"'
    if problem.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers["Retry-After"] = str(_facts_of(refusal).get("retry_after", 1))
    return response


def _refused(refusal: Refusal) -> Response:
    return respond_with_problem(refusal, request.environ)


def _unavailable(error: StoreUnavailable) -> Response:
    refusal = Refusal.of(Code.STORE_UNAVAILABLE, error.cause)
    logs.write("warning", refusal.detail, request_id=_request_id(), **error.log_fields)
    return _refused(refusal)


def _not_found(_: NotFound) -> Response:
    return _refused(Refusal.of(Code.NOT_FOUND))


def _method_not_allowed(error: MethodNotAllowed) -> Response:
    allowed = ", ".join(sorted(error.valid_methods or ()))
    response = _refused(Refusal(Code.METHOD_NOT_ALLOWED, f"This route takes {allowed}."))
    response.headers["Allow"] = allowed
    return response


def _no_such_range(error: RequestedRangeNotSatisfiable) -> Response:
    detail = f"`Range` must name one range within the file's {error.length} bytes."
    response = _refused(Refusal(Code.RANGE_NOT_SATISFIABLE, detail))
    response.headers["Content-Range"] = f"bytes */{error.length}"
    return response


def _refused_by_flask(error: HTTPException) -> Response:
    """Answers any other request that Flask itself refuses, such as one for a WebSocket."""
    detail = f"The request's headers ask for what this route cannot give ({type(error).__name__})."
    return _refused(Refusal(Code.INVALID_REQUEST, detail))


def _failed(error: Exception) -> Response:
    logs.write("error", "A request failed.", request_id=_request_id(), **logs.describe(error))
    detail = "The fault is ours. Retry with the same Idempotency-Key, or report the X-Request-Id."
    return _refused(Refusal(Code.INTERNAL_ERROR, detail))


def _facts_of(refusal: Refusal) -> dict[str, Any]:
    return {**(refusal.message.facts if refusal.message else {}), **refusal.facts}


def _request_id() -> str:
    return str(request.environ[REQUEST_ID])
