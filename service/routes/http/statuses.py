"""Gives every error code its HTTP status, and says what a client should do about it."""

from enum import StrEnum
from typing import NamedTuple

from service.engine import Reason
from service.errors import Code


class Error(NamedTuple):
    status: int
    codes: tuple[StrEnum, ...]
    advice: str  # The manual shows this.


def _error(status: int, advice: str, *codes: StrEnum) -> Error:
    return Error(status, codes, advice)


ERRORS = [
    _error(400, "Fix the request.", Code.MALFORMED_JSON, Code.MALFORMED_REQUEST),
    _error(
        401,
        "Send the token in the header. If it was there, the seat has changed hands.",
        Code.UNAUTHORIZED,
    ),
    _error(401, "Ask the host for a new invite.", Code.INVITE_USED),
    _error(401, "Send `X-API-Key`.", Code.API_KEY_REQUIRED),
    _error(403, "Do not offer this to that role.", Code.FORBIDDEN),
    _error(404, "Leave the table, as the game has expired or been deleted.", Code.GAME_NOT_FOUND),
    _error(404, "Fix the path.", Code.ROUND_NOT_FOUND, Code.NOT_FOUND),
    _error(405, "Use a method that `Allow` names.", Code.METHOD_NOT_ALLOWED),
    _error(408, "Retry with the same key.", Code.REQUEST_TIMEOUT),
    _error(
        409,
        "Your picture is out of date. Catch up, and let the player choose again.",
        Code.STALE_VERSION,
        Reason.NOT_YOUR_TURN,
        Reason.CARD_NOT_IN_HAND,
        Reason.NO_ROUND_IN_PROGRESS,
        Reason.ROUND_IN_PROGRESS,
        Reason.GAME_FINISHED,
        Code.GAME_NOT_FINISHED,
    ),
    _error(
        409,
        "Show `detail`, and offer `legal_moves`.",
        Reason.FOURTH_KING,
        Reason.FOURTH_LEAD,
        Reason.STOCK_PLAY_NOT_ALLOWED,
        Reason.STOCK_EMPTY,
        Reason.MUST_PLAY_FROM_HAND,
    ),
    _error(
        409,
        "The game has had 200 rounds, 200 changes of seat or 200 pauses. End it, or play on.",
        Reason.GAME_TOO_LONG,
    ),
    _error(409, "Correct what `cause` names.", Reason.IMPOSSIBLE_CARDS),
    _error(409, "The score or the record's rounds give another result.", Reason.WRONG_ENDING),
    _error(409, "Do not trust the record: that `round` has another deck.", Code.BROKEN_SEAL),
    _error(409, "Wait, or have the host give the seat to a bot.", Code.SEATS_UNCLAIMED),
    _error(409, "Return to the seat first.", Code.SEAT_AWAY),
    _error(409, "The seat is a bot's. Hand it over instead.", Code.SEAT_HAS_NO_TOKEN),
    _error(409, "Wait for `game_resumed`.", Code.GAME_PAUSED),
    _error(409, "Start a new game.", Code.REMATCH_GONE),
    _error(409, "Your app has no webhook. Leave out `notify`.", Code.WEBHOOKS_OFF),
    _error(409, "Make a new key for each request.", Code.IDEMPOTENCY_KEY_REUSED),
    _error(413, "Send at most 256 KiB, or a record of 1 MiB.", Code.BODY_TOO_LARGE),
    _error(414, "Keep the request line within 4,094 bytes.", Code.URL_TOO_LONG),
    _error(415, "Send JSON.", Code.UNSUPPORTED_MEDIA_TYPE),
    _error(416, "Fix `Range`.", Code.RANGE_NOT_SATISFIABLE),
    _error(422, "Fix the fields that `errors` points at.", Code.INVALID_REQUEST),
    _error(
        429,
        "Wait for `Retry-After`, and close any streams that you do not need.",
        Code.RATE_LIMITED,
        Code.TOO_MANY_STREAMS,
    ),
    _error(431, "Send at most 100 headers, of 8,190 bytes each.", Code.HEADERS_TOO_LARGE),
    _error(500, "Retry with the same key.", Code.INTERNAL_ERROR),
    _error(
        503,
        "Retry with the same key, after `Retry-After`.",
        Code.STORE_UNAVAILABLE,
        Code.NEWER_FORMAT,
        Code.OVERLOADED,
    ),
]
STATUSES = {code: error.status for error in ERRORS for code in error.codes}

# These titles are for a developer, so they are in English and in no catalogue.
DEVELOPERS_TITLES: dict[StrEnum, str] = {
    Code.MALFORMED_REQUEST: "The request is not HTTP",
    Code.URL_TOO_LONG: "The URL is too long",
    Code.HEADERS_TOO_LARGE: "The headers are too large",
    Code.RANGE_NOT_SATISFIABLE: "The file has no such range",
    Code.MALFORMED_JSON: "The body is not JSON",
    Code.METHOD_NOT_ALLOWED: "The route does not take this method",
    Code.REQUEST_TIMEOUT: "The body came too slowly",
    Code.BODY_TOO_LARGE: "The body is too large",
    Code.UNSUPPORTED_MEDIA_TYPE: "The body must be application/json",
    Code.INVALID_REQUEST: "The request does not fit the schema",
    Code.INTERNAL_ERROR: "The service failed",
}
