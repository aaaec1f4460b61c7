"""The shapes of answers that hold a game's view."""

from typing import Any

from marshmallow import fields

from service.schemas.base import Shape, about
from service.schemas.events import AnyEvent
from service.schemas.games import Game


def _secret(description: str, **options: Any) -> fields.String:
    return fields.String(metadata=about(description, "rk_…"), **options)


def _seat_secret() -> fields.String:
    return fields.String(metadata={"may_be_absent": True})


class Invites(Shape):
    """A one-time invite for each seat of the kind `invite`. Other seats are absent."""

    north = _seat_secret()
    east = _seat_secret()
    south = _seat_secret()
    west = _seat_secret()


class Tokens(Invites):
    """Two roles' tokens, and one for each seat of the kind `token`. Other seats are absent."""

    host = _secret("Runs the table, but sees no hand.")
    spectator = _secret("Sees the public view.")


class CreatedGame(Shape):
    """A new game and its secrets, which no other answer shows again."""

    game = fields.Nested(Game)
    tokens = fields.Nested(Tokens)
    invites = fields.Nested(Invites)


class Outcome(Shape):
    """The game now, and the events that the request caused."""

    game = fields.Nested(Game)
    events = fields.List(AnyEvent())


class ClaimedSeat(Outcome):
    """The outcome as the seat sees it."""

    token = _secret("The seat's token.")


class HandedOverSeat(Outcome):
    """The outcome as a spectator sees it."""

    token = _secret("The seat's new token, for the kind `token`.", allow_none=True)
    invite = _secret("The seat's new invite, for the kind `invite`.", allow_none=True)


class EventPage(Outcome):
    """The game now, and a page of its log."""

    has_more = fields.Boolean(metadata=about("The log goes on after this page."))
