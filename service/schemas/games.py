"""The shapes of a stored game, as a role sees it."""

from typing import Any

from marshmallow import fields

from service.engine.game import Phase
from service.engine.seats import Seat, Team
from service.schemas.base import Shape, about
from service.schemas.cards import card, move
from service.schemas.fields import Choice, name
from service.schemas.rules import Rules, ruleset_name
from service.schemas.table import GamePoints, OnTheTable, RefusedMove, Result, Trick, legal_moves
from service.sitting.sitting import Kind


def game_id(description: str, **options: Any) -> fields.String:
    return fields.String(metadata=about(description, "5f0c1d9e7a3b48c2a6e4d8b01f7c3a95"), **options)


def seal() -> fields.String:
    description = 'The hex SHA-256 of `salt + ":" + ",".join(deck)`, published at the deal.'
    return fields.String(metadata=about(description))


def deadline() -> fields.DateTime:
    description = "When the bot moves for the seat on turn. Null without a clock."
    return fields.DateTime(allow_none=True, metadata=about(description))


def _version() -> fields.Integer:
    return fields.Integer(metadata=about("The `seq` of the latest event.", 17))


class Player(Shape):
    """Who holds a seat."""

    name = name(allow_none=True)
    kind = Choice(Kind)
    claimed = fields.Boolean(metadata=about("False while the seat's invite is unused."))


class Players(Shape):
    """Who holds each seat."""

    north = fields.Nested(Player)
    east = fields.Nested(Player)
    south = fields.Nested(Player)
    west = fields.Nested(Player)


class Setup(Shape):
    ruleset = ruleset_name()
    rules = fields.Nested(Rules)
    turn_seconds = fields.Integer(allow_none=True, metadata=about("Null without a clock.", 30))
    auto_deal = fields.Boolean()
    players = fields.Nested(Players)


class Dealing(Shape):
    number = fields.Integer(metadata=about("Rounds count from 1.", 1))
    dealer = Choice(Seat)
    stacked = fields.Boolean(metadata=about("The host chose the order of the deck."))
    seal = seal()


class Round(Dealing, OnTheTable):
    """The latest round, which stays until the next deal."""

    turn = Choice(Seat, allow_none=True, metadata=about("Null once the round or game is over."))
    deadline = deadline()
    last_trick = fields.Nested(Trick, allow_none=True)
    result = fields.Nested(Result, allow_none=True)


class You(Shape):
    """What only this seat sees."""

    seat = Choice(Seat)
    hand = fields.List(card(), metadata=about("Sorted by rank, then suit.", ["7D", "QS"]))
    legal_moves = legal_moves("Empty unless it is this seat's turn.")


class Game(Setup):
    """A game, as the bearer of a token may see it."""

    id = game_id("It grants nothing without a token.")
    version = _version()
    phase = Choice(Phase)
    expires_at = fields.DateTime(metadata=about("Each write by a client renews it."))
    next_dealer = Choice(Seat, allow_none=True, metadata=about("Null once the game is finished."))
    game_points = fields.Nested(GamePoints)
    winner = Choice(Team, allow_none=True)
    resigned_by = Choice(Team, allow_none=True)
    rematch_id = game_id("The rematch, where the same tokens work.", allow_none=True)
    round = fields.Nested(Round, allow_none=True, metadata=about("Null before the first deal."))
    you = fields.Nested(You, allow_none=True, metadata=about("Null for all but seats."))


class LegalMoves(Shape):
    """Both lists are empty for all but the seat on turn."""

    version = _version()
    turn = Choice(Seat, allow_none=True)
    legal_moves = legal_moves("Each can be posted as it is.")
    refused = fields.List(
        fields.Nested(RefusedMove), metadata=about("The rest of the hand, and `stock`.")
    )


class RoundReport(Dealing):
    """A round's finished tricks and, once it or the game is over, what its seal hid."""

    tricks = fields.List(fields.Nested(Trick))
    result = fields.Nested(Result, allow_none=True)
    deck = fields.List(card(), allow_none=True, metadata=about("Top card first."))
    salt = fields.String(allow_none=True)


class RecordedRound(Shape):
    """A `stock` that turned up a barred card is followed by the same seat's card."""

    deck = fields.List(card(), metadata=about("Top card first."))
    moves = fields.List(move())


class Record(Shape):
    """The finished rounds of a game. It can be posted as it is for a ruling."""

    format = fields.Integer(metadata=about("The version of this layout.", 1))
    ruleset = ruleset_name()
    rules = fields.Nested(Rules)
    first_dealer = Choice(Seat)
    rounds = fields.List(fields.Nested(RecordedRound))
    resigned_by = Choice(Team, allow_none=True)
