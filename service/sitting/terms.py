"""Defines the options of a game that are no part of its rules."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct


class Right(StrEnum):
    """Names something that a seat may do beside playing, unless the host has withheld it."""

    DEAL = auto()
    RESIGN = auto()
    REMATCH = auto()


class Terms(Struct, frozen=True, omit_defaults=True):
    """Holds the options that a back end set for a game. A rematch inherits them."""

    metadata: Mapping[str, str] = {}
    notify: tuple[str, ...] = ()  # Events of these types go to the webhook.
    seats_may: tuple[Right, ...] = tuple(Right)
    away_after: int | None = None
    unaided: bool = False  # A seat may not ask for a hint, or leave its seat to a bot.
    bank_seconds: int | None = None  # Each seat starts with this much in its bank.


USUAL_TERMS = Terms()
