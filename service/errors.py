"""Lists why the service can refuse a request. The rules' own reasons are the engine's `Reason`."""

from enum import StrEnum, auto

from service.engine import Refusal
from service.words import Message

# The server leaves a refusal under this key of a WSGI environment, for the app to send.
REFUSAL = "ristiklappi.refusal"


class Code(StrEnum):
    # These codes are about the request's form.
    MALFORMED_REQUEST = auto()
    URL_TOO_LONG = auto()
    HEADERS_TOO_LARGE = auto()
    RANGE_NOT_SATISFIABLE = auto()
    MALFORMED_JSON = auto()
    NOT_FOUND = auto()
    METHOD_NOT_ALLOWED = auto()
    REQUEST_TIMEOUT = auto()
    BODY_TOO_LARGE = auto()
    UNSUPPORTED_MEDIA_TYPE = auto()
    INVALID_REQUEST = auto()

    # These codes are about who asks.
    UNAUTHORIZED = auto()
    INVITE_USED = auto()
    API_KEY_REQUIRED = auto()
    FORBIDDEN = auto()
    RATE_LIMITED = auto()
    TOO_MANY_STREAMS = auto()

    # These codes are about the game.
    GAME_NOT_FOUND = auto()
    ROUND_NOT_FOUND = auto()
    SEATS_UNCLAIMED = auto()
    SEAT_AWAY = auto()
    SEAT_HAS_NO_TOKEN = auto()
    GAME_PAUSED = auto()
    GAME_NOT_FINISHED = auto()
    REMATCH_GONE = auto()
    STALE_VERSION = auto()
    BROKEN_SEAL = auto()
    IDEMPOTENCY_KEY_REUSED = auto()

    # These codes are about the service itself.
    INTERNAL_ERROR = auto()
    WEBHOOKS_OFF = auto()
    OVERLOADED = auto()
    STORE_UNAVAILABLE = auto()
    NEWER_FORMAT = auto()


class GameNotFound(Refusal):
    """The game never existed, has expired or has been deleted."""

    def __init__(self) -> None:
        super().__init__(Code.GAME_NOT_FOUND, Message("refusals.game_not_found.detail", {}))


class MissingField(Refusal):
    """A body lacks a field that its schema cannot require, as only some games or roles need it."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(Code.INVALID_REQUEST, detail)
        self.field = field


def overloaded() -> Refusal:
    """Returns the refusal for a request past any of a worker's bounds."""
    return Refusal.of(Code.OVERLOADED, retry_after=2)
