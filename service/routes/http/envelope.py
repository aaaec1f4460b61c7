"""Wraps every request in WSGI middleware for its id, language, CORS, caching, log and metrics."""

import time
from collections.abc import Iterable
from functools import cache
from http import HTTPStatus
from secrets import token_hex
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request
from prometheus_client import Counter, Histogram

from service.errors import REFUSAL
from service.routes.http.context import LANGUAGE
from service.routes.http.language import language_asked_for
from service.routes.http.operation import template_of
from service.routes.http.problems import respond_with_problem
from service.runtime import logs, metrics
from service.settings import Settings
from service.store.keys import is_game_id

Headers = list[tuple[str, str]]

_METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS")
_EXPOSED = (
    "Access-Control-Expose-Headers",
    "Date, Location, Retry-After, Idempotent-Replayed, X-Request-Id",
)
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", ", ".join(_METHODS)),
    # The star lets through tracing headers and the like, but never covers Authorization.
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, X-API-Key, *",
    ),
    ("Access-Control-Max-Age", "7200"),
]


class Envelope:
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app = app
        self._origins = {origin.lower().rstrip("/") for origin in settings.cors_origins}
        self._logs_requests = settings.log_level == "info"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        request_id = environ["ristiklappi.request_id"] = token_hex(8)
        environ[LANGUAGE] = language_asked_for(environ)

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            code, rule = int(status[:3]), _rule_of(environ)
            self._log_and_count(environ, rule, code, time.perf_counter() - started)
            headers = [*headers, ("X-Request-Id", request_id), *self._cors(environ)]
            varies_by = [] if "*" in self._origins else ["Origin"]
            if rule.startswith("/v1/") or code >= HTTPStatus.BAD_REQUEST:
                headers.append(("Content-Language", environ[LANGUAGE].tag))
                varies_by.append("Accept-Language")
            if varies_by:
                headers.append(("Vary", ", ".join(varies_by)))
            # No answer may be cached, unless its route has said otherwise.
            if "Cache-Control" not in dict(headers):
                headers.append(("Cache-Control", "no-store"))
            return start_response(status, headers, exc_info)

        # Every preflight passes, so that a browser can go on to read the real error.
        if (
            environ["REQUEST_METHOD"] == "OPTIONS"
            and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
        ):
            start("204 No Content", _PREFLIGHT)
            return []
        if refusal := environ.get(REFUSAL):
            return respond_with_problem(refusal, environ)(environ, start)
        return self._app(environ, start)

    def _cors(self, environ: WSGIEnvironment) -> Headers:
        if "*" in self._origins:
            return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
        if (origin := environ.get("HTTP_ORIGIN")) in self._origins:
            return [("Access-Control-Allow-Origin", origin), _EXPOSED]
        return []

    def _log_and_count(
        self, environ: WSGIEnvironment, rule: str, status: int, seconds: float
    ) -> None:
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
        route, count, latency = _instruments(method, rule, status)
        count.inc()
        latency.observe(seconds)
        if self._logs_requests:
            request: Request | None = environ.get("werkzeug.request")
            game_id = (request and request.view_args and request.view_args.get("id")) or ""
            logs.write(
                "info",
                "request",
                request_id=environ["ristiklappi.request_id"],
                method=method,
                route=route,
                status=status,
                milliseconds=round(seconds * 1000, 2),
                game=game_id if is_game_id(game_id) else None,
            )


def _rule_of(environ: WSGIEnvironment) -> str:
    """Returns the rule of the route that the request reached, however its path was spelt."""
    request: Request | None = environ.get("werkzeug.request")
    return request.url_rule.rule if request and request.url_rule else "none"


@cache
def _instruments(method: str, rule: str, status: int) -> tuple[str, Counter, Histogram]:
    """Returns the route's name, and the counter and histogram that measure it."""
    route = template_of(rule)
    return (
        route,
        metrics.requests.labels(method, route, status),
        metrics.latency.labels(method, route),
    )
