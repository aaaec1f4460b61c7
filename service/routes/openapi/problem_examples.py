"""Makes an example problem for each error code, with the words and facts of a real one."""

from enum import StrEnum
from string import Formatter

from service.engine import Card, Rank, Reason, Refusal, Seat, Team
from service.errors import Code
from service.routes.http.problems import InvalidRequest, problem_of
from service.schemas.answers.service import Fault, Problem
from service.words import ENGLISH

# A catalogue's sentence takes the facts that it needs from these.
_FACTS = {
    "card": Card("KS"),
    "rank": Rank.SEVEN,
    "seat": Seat.SOUTH,
    "turn": Seat.NORTH,
    "seats": [Seat.EAST],
    "team": Team.NORTH_SOUTH,
    "version": 17,
    "expected": 12,
    "count": 1,
    "number": 1,
    "round": 1,
    "retry_after": 2,
}
_LIMITS = {Code.RATE_LIMITED: 600, Code.TOO_MANY_STREAMS: 64, Reason.GAME_TOO_LONG: 200}

# These details are written where their errors arise. A test checks that a server says the same.
_DEVELOPERS_DETAILS: dict[StrEnum, str] = {
    Code.MALFORMED_REQUEST: "The request is not valid HTTP/1.1 (InvalidRequestLine).",
    Code.URL_TOO_LONG: "The request line may be at most 4,094 bytes.",
    Code.HEADERS_TOO_LARGE: "Send at most 100 headers of 8,190 bytes each.",
    Code.RANGE_NOT_SATISFIABLE: "`Range` must name one range within the file's 512 bytes.",
    Code.MALFORMED_JSON: "The body must be JSON in UTF-8: Input data was truncated.",
    Code.METHOD_NOT_ALLOWED: "This route takes OPTIONS, POST.",
    Code.REQUEST_TIMEOUT: "The whole body must arrive within 10 s.",
    Code.BODY_TOO_LARGE: "The body may be at most 256 KiB.",
    Code.UNSUPPORTED_MEDIA_TYPE: "Send the body with the header `Content-Type: application/json`.",
    Code.INTERNAL_ERROR: (
        "The fault is ours. Retry with the same Idempotency-Key, or report the X-Request-Id."
    ),
}
_MISSING_MOVE = Fault(code="required", detail="Missing data for required field.", pointer="#/move")


def example_problem(code: StrEnum) -> Problem:
    return problem_of(_example_refusal(code), ENGLISH)


def _example_refusal(code: StrEnum) -> Refusal:
    if code is Code.INVALID_REQUEST:
        return InvalidRequest([_MISSING_MOVE])
    if code in _DEVELOPERS_DETAILS:
        return Refusal(code, _DEVELOPERS_DETAILS[code])
    start = f"refusals.{code}."
    key = next(key for key in ENGLISH.sentences if key.startswith(start) and key != f"{start}title")
    known = _FACTS | {"limit": _LIMITS.get(code)}
    names = (name for _, name, _, _ in Formatter().parse(ENGLISH.sentences[key]) if name)
    return Refusal.of(code, key.removeprefix(start), **{name: known[name] for name in names})
