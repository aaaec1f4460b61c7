"""Gives every error code its HTTP status."""

from enum import StrEnum

from service.engine import Reason
from service.errors import Code

_CODES: dict[int, tuple[StrEnum, ...]] = {
    400: (Code.MALFORMED_JSON, Code.MALFORMED_REQUEST),
    401: (Code.UNAUTHORIZED, Code.INVITE_USED, Code.API_KEY_REQUIRED),
    403: (Code.FORBIDDEN,),
    404: (Code.GAME_NOT_FOUND, Code.ROUND_NOT_FOUND, Code.NOT_FOUND),
    405: (Code.METHOD_NOT_ALLOWED,),
    408: (Code.REQUEST_TIMEOUT,),
    409: (
        *Reason,
        Code.SEATS_UNCLAIMED,
        Code.SEAT_AWAY,
        Code.SEAT_HAS_NO_TOKEN,
        Code.GAME_PAUSED,
        Code.GAME_NOT_FINISHED,
        Code.REMATCH_GONE,
        Code.WEBHOOKS_OFF,
        Code.STALE_VERSION,
        Code.BROKEN_SEAL,
        Code.IDEMPOTENCY_KEY_REUSED,
    ),
    413: (Code.BODY_TOO_LARGE,),
    414: (Code.URL_TOO_LONG,),
    415: (Code.UNSUPPORTED_MEDIA_TYPE,),
    416: (Code.RANGE_NOT_SATISFIABLE,),
    422: (Code.INVALID_REQUEST,),
    429: (Code.RATE_LIMITED, Code.TOO_MANY_STREAMS),
    431: (Code.HEADERS_TOO_LARGE,),
    500: (Code.INTERNAL_ERROR,),
    503: (Code.STORE_UNAVAILABLE, Code.NEWER_FORMAT, Code.OVERLOADED),
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes}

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
