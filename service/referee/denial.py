"""What the referee can hold against a request, beyond the rules of the game."""

from enum import StrEnum, auto


class Denial(StrEnum):
    UNAUTHORIZED = auto()
    INVITE_USED = auto()
    API_KEY_REQUIRED = auto()
    FORBIDDEN = auto()
    GAME_NOT_FOUND = auto()
    ROUND_NOT_FOUND = auto()
    SEATS_UNCLAIMED = auto()
    GAME_NOT_FINISHED = auto()
    STALE_VERSION = auto()
    IDEMPOTENCY_KEY_REUSED = auto()
    TEAM_REQUIRED = auto()
    RATE_LIMITED = auto()
    TOO_MANY_STREAMS = auto()
    NEWER_FORMAT = auto()
