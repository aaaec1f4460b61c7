"""Gives each request an id, and logs and counts it when its answer begins."""

import time
from functools import cache
from secrets import token_hex
from wsgiref.types import WSGIEnvironment

from flask import Request
from prometheus_client import Counter, Histogram

from service.routes.http.context import PROBLEM_CODE, REQUEST_ID
from service.routes.http.cors import METHODS
from service.routes.http.operation import template_of
from service.runtime import logs, metrics
from service.store.keys import is_game_id


class AccessEntry:
    """Follows one request from its arrival to the start of its answer."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self.id = environ[REQUEST_ID] = token_hex(8)
        self._method = (
            environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in METHODS else "other"
        )
        self._environ = environ
        self._started = time.perf_counter()

    def record(self, request: Request | None, rule: str, status: int, is_logged: bool) -> None:
        seconds = time.perf_counter() - self._started
        route, count, latency = _instruments(self._method, rule, status)
        count.inc()
        latency.observe(seconds)
        if is_logged:
            game_id = (request and request.view_args and request.view_args.get("id")) or ""
            logs.write(
                "info",
                "request",
                request_id=self.id,
                method=self._method,
                route=route,
                status=status,
                code=self._environ.get(PROBLEM_CODE),
                milliseconds=round(seconds * 1000, 2),
                game=game_id if is_game_id(game_id) else None,
            )


@cache
def _instruments(method: str, rule: str, status: int) -> tuple[str, Counter, Histogram]:
    """Returns the route's name, and the counter and histogram that measure it."""
    route = template_of(rule)
    return (
        route,
        metrics.requests.labels(method, route, status),
        metrics.latency.labels(method, route),
    )
