"""Sends an answer as JSON."""

from collections.abc import Iterable
from http import HTTPStatus
from wsgiref.types import WSGIEnvironment

from flask import Response
from msgspec import Struct, json

from service.referee.writer import Written
from service.routes.http.compression import compress
from service.routes.http.context import language, this_request
from service.routes.http.preference import prefers_minimal
from service.schemas.answers.outcomes import (
    ClaimedSeat,
    CreatedGame,
    HandedOverSeat,
    Outcome,
    ReplacedToken,
)

# These answers are never compressed. The compressed length could give away a secret that stands
# beside a client's own text.
_WITH_SECRETS = (CreatedGame, ClaimedSeat, HandedOverSeat, ReplacedToken)


class _Json(Response):
    """Sends JSON without Werkzeug's handling of other bodies, which costs a tenth of a move."""

    automatically_set_content_length = False
    default_mimetype = None

    def get_wsgi_response(
        self, environ: WSGIEnvironment
    ) -> tuple[Iterable[bytes], str, list[tuple[str, str]]]:
        if self.status_code == HTTPStatus.NO_CONTENT:
            return [], self.status, list(self.headers)
        body = self.get_data()
        headers = [*self.headers, ("Content-Length", str(len(body)))]
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body], self.status, headers


def respond(
    answer: Struct | None, status: int = 200, is_replay: bool = False, location: str | None = None
) -> Response:
    """Sends the answer, or a 204 if there is none."""
    if answer is None:
        response = _Json(status=HTTPStatus.NO_CONTENT)
    else:
        response, body = _Json(status=status, content_type="application/json"), json.encode(answer)
        is_secret = isinstance(answer, _WITH_SECRETS)
        response.response = [body if is_secret else compress(response, body)]
    if is_replay:
        response.headers["Idempotent-Replayed"] = "true"
    if location:
        response.headers["Location"] = location
    return response


def wants_no_answer(written: Written) -> bool:
    """Returns whether the client prefers no body, and would miss no secret without one."""
    secrets = written.secrets
    return prefers_minimal(this_request().environ) and not (secrets.tokens or secrets.invites)


def respond_with_outcome(
    written: Written, status: int = 200, location: str | None = None
) -> Response:
    answer = None if wants_no_answer(written) else Outcome.of(written.view, language())
    return respond(answer, status, written.is_replay, location)
