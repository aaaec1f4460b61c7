"""The shapes of events."""

from typing import Any

from marshmallow import fields

from service.engine.seats import Seat, Team
from service.schemas.base import Shape, about
from service.schemas.cards import card
from service.schemas.fields import Choice
from service.schemas.games import Dealing, Player, Setup, deadline, game_id
from service.schemas.table import (
    GamePoints,
    HandCounts,
    Play,
    Result,
    Tallies,
    legal_moves,
    rule_code,
)
from service.sitting.events import By

_PRIVATE = "Null except for the seat concerned."


def _type(name: str) -> fields.String:
    return fields.String(metadata={"const": name})


class _Event(Shape):
    seq = fields.Integer(metadata=about("Counts from 1 with no gaps, alike for every role.", 17))
    at = fields.DateTime()


class GameCreated(_Event, Setup):
    """The first event of every game."""

    type = _type("game_created")
    first_dealer = Choice(Seat)


class SeatChanged(_Event):
    """A seat was claimed, handed over or left."""

    type = _type("seat_changed")
    seat = Choice(Seat)
    player = fields.Nested(Player)
    by = Choice(By, metadata=about("`host` or `player`."))


class RoundDealt(_Event, Dealing):
    """Each seat got six cards."""

    type = _type("round_dealt")
    hand = fields.List(card(), allow_none=True, metadata=about("Null for all but seats."))
    hand_counts = fields.Nested(HandCounts)
    stock_count = fields.Integer()


class TurnStarted(_Event):
    """Comes before every move, a bot's too, and again after `card_turned_up`."""

    type = _type("turn_started")
    seat = Choice(Seat)
    deadline = deadline()
    legal_moves = legal_moves(_PRIVATE, allow_none=True)


class CardPlayed(_Event, Play):
    """A card joined the trick."""

    type = _type("card_played")
    by = Choice(By, metadata=about("`player`, `bot` or `clock`."))


class CardTurnedUp(_Event):
    """The stock gave a barred card. It joins the seat's hand, and the seat plays another."""

    type = _type("card_turned_up")
    seat = Choice(Seat)
    card = card()
    code = rule_code()
    by = Choice(By, metadata=about("`player`, `bot` or `clock`."))


class Draw(Shape):
    """A card drawn from the stock."""

    seat = Choice(Seat)
    card = card(_PRIVATE, allow_none=True)


class TrickWon(_Event):
    """A trick was gathered, and hands were refilled."""

    type = _type("trick_won")
    seat = Choice(Seat)
    card_points = fields.Integer()
    teams = fields.Nested(Tallies, metadata=about("With this trick counted."))
    draws = fields.List(fields.Nested(Draw), metadata=about("In drawing order."))
    stock_count = fields.Integer()


class RoundFinished(_Event):
    """The round was awarded. `deck` and `salt` open its seal."""

    type = _type("round_finished")
    number = fields.Integer()
    result = fields.Nested(Result)
    game_points = fields.Nested(GamePoints)
    deck = fields.List(card())
    salt = fields.String()


class GameFinished(_Event):
    """A team reached the target, or the other resigned."""

    type = _type("game_finished")
    winner = Choice(Team)
    resigned_by = Choice(Team, allow_none=True)
    game_points = fields.Nested(GamePoints)


class RematchCreated(_Event):
    """Play goes on in a new game."""

    type = _type("rematch_created")
    rematch_id = game_id("The new game, where the same tokens work.")


EVENTS = _Event.__subclasses__()


class AnyEvent(fields.Field[Any]):
    """One of EVENTS, told apart by `type`."""
