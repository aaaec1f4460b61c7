"""Applies what every answer needs, even one that is refused before it reaches Flask."""

import re
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request

from service.errors import REFUSAL
from service.routes.http.access_log import AccessEntry
from service.routes.http.caching import cache_headers
from service.routes.http.context import LANGUAGE
from service.routes.http.cors import PREFLIGHT, Cors, Headers, is_preflight
from service.routes.http.language import language_asked_for
from service.routes.http.preference import is_minimal_answer
from service.routes.http.problems import respond_with_problem
from service.settings import Settings

_PATH = re.compile(r"(?:/[\w.~-]+)+", re.ASCII)


class Middleware:
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app = app
        self._cors = Cors(settings.cors_origins)
        self._logs_requests = settings.log_level == "info"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        entry = AccessEntry(environ)
        environ[LANGUAGE] = language_asked_for(environ)
        if prefix := environ.get("HTTP_X_FORWARDED_PREFIX"):
            environ["SCRIPT_NAME"] = _path_in(prefix)

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            request: Request | None = environ.get("werkzeug.request")
            # The route's rule is the same however the path was spelt.
            rule = request.url_rule.rule if request and request.url_rule else "none"
            code = int(status[:3])
            entry.record(request, rule, code, self._logs_requests)
            headers = [*headers, ("X-Request-Id", entry.id), *self._cors.headers(environ)]
            if is_minimal_answer(environ["REQUEST_METHOD"], code):
                return start_response(status, headers, exc_info)
            varies_by = self._cors.varies_by
            if rule.startswith("/v1/") or code >= HTTPStatus.BAD_REQUEST:
                headers.append(("Content-Language", environ[LANGUAGE].tag))
                varies_by = [*varies_by, "Accept-Language"]
            return start_response(status, headers + cache_headers(headers, varies_by), exc_info)

        # Every preflight passes, so that a browser can go on to read the real error.
        if is_preflight(environ):
            start("204 No Content", PREFLIGHT)
            return []
        if refusal := environ.get(REFUSAL):
            return respond_with_problem(refusal, environ)(environ, start)
        return self._app(environ, start)


def _path_in(header: str) -> str:
    """Returns the path that proxies took off the request, so that Flask's URLs begin with it.

    Anybody may send the header, as it changes only their own answer. It must be a plain path.
    """
    path = "".join(each.strip().rstrip("/") for each in header.split(","))
    return path if _PATH.fullmatch(path) else ""
