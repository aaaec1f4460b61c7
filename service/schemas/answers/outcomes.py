"""Defines the answers that hold a game with some of its events, or with newly issued secrets."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import UNSET, Struct, UnsetType

from service.engine import Seat
from service.referee.view import UnfilteredView
from service.schemas.answers.events import Event, events_in
from service.schemas.answers.fields import Cursor, about
from service.schemas.answers.games import Game
from service.sitting.commands.revoking import player_seated_by
from service.sitting.credentials import Secrets
from service.words import Language

_EXAMPLE = "rk_…"


class Invites(Struct):
    """Holds a one-time invite for each seat of the kind `invite`. Other seats are absent."""

    north: str | UnsetType = UNSET
    east: str | UnsetType = UNSET
    south: str | UnsetType = UNSET
    west: str | UnsetType = UNSET


class Tokens(Invites, kw_only=True):
    """Holds the tokens of the host, the spectators and each seat of the kind `token`.

    Other seats are absent.
    """

    host: Annotated[str, about("Runs the table, but sees no hand.", _EXAMPLE)]
    spectator: Annotated[str, about("Sees the public view.", _EXAMPLE)]


class CreatedGame(Struct):
    """Holds a new game and its secrets. Only a retry of the create shows them again."""

    game: Game
    tokens: Tokens
    invites: Invites

    @classmethod
    def of(cls, view: UnfilteredView, secrets: Secrets, language: Language) -> Self:
        return cls(Game.of(view, language), Tokens(**secrets.tokens), Invites(**secrets.invites))


class _WithEvents(Struct):
    game: Game
    events: Sequence[Event]


def _with_events(view: UnfilteredView, language: Language) -> tuple[Game, list[Event]]:
    return Game.of(view, language), events_in(view, language)


class Outcome(_WithEvents):
    """Holds the game as it is now, and the events that the request caused."""

    @classmethod
    def of(cls, view: UnfilteredView, language: Language) -> Self:
        return cls(*_with_events(view, language))


class ClaimedSeat(_WithEvents):
    """Holds the outcome of a claim as the seat sees it, and the seat's token."""

    token: Annotated[str, about("The seat's token.", _EXAMPLE)]

    @classmethod
    def of(cls, view: UnfilteredView, secrets: Secrets, seat: Seat, language: Language) -> Self:
        return cls(*_with_events(view, language), secrets.tokens[seat])


class HandedOverSeat(_WithEvents):
    """Holds the outcome of a handover, and the seat's new secret if it has one.

    The host gets the host's view, with `metadata`. A player who has left the seat gets the public
    view, with no hand.
    """

    token: Annotated[str | None, about("The seat's new token, for the kind `token`.", _EXAMPLE)]
    invite: Annotated[str | None, about("The seat's new invite, for the kind `invite`.", _EXAMPLE)]

    @classmethod
    def of(cls, view: UnfilteredView, secrets: Secrets, seat: Seat, language: Language) -> Self:
        token, invite = secrets.tokens.get(seat), secrets.invites.get(seat)
        return cls(*_with_events(view, language), token, invite)


class ReplacedToken(_WithEvents):
    """Holds the host's view of the game, and the new token or invite."""

    token: Annotated[str | None, about("The new token. The old one no longer works.", _EXAMPLE)]
    invite: Annotated[str | None, about("An unclaimed seat gets this, and no token.", _EXAMPLE)]

    @classmethod
    def of(cls, view: UnfilteredView, secrets: Secrets, language: Language) -> Self:
        [secret], player = secrets.tokens.values(), player_seated_by(view.entries)
        token, invite = (None, secret) if player and not player.claimed else (secret, None)
        return cls(*_with_events(view, language), token, invite)


class EventPage(_WithEvents):
    """Holds the game as it is now, and a page of its log."""

    has_more: Annotated[bool, about("The log goes on after this page.")]
    cursor: Cursor

    @classmethod
    def of(cls, view: UnfilteredView, language: Language) -> Self:
        return cls(*_with_events(view, language), view.has_more, str(view.cursor))
