"""The shapes of what happens in a round: tricks, tallies and results."""

from typing import Any

from marshmallow import fields

from service.engine.rules import Loss
from service.engine.seats import Seat, Team
from service.schemas.base import Shape, about
from service.schemas.cards import card, move
from service.schemas.fields import Choice


def rule_code() -> fields.String:
    return fields.String(metadata=about("The rule. Later releases may add codes.", "fourth_king"))


def legal_moves(description: str, **options: Any) -> fields.List[str]:
    return fields.List(move(), metadata=about(description, ["7D", "QS", "stock"]), **options)


class Play(Shape):
    """A card on the table."""

    seat = Choice(Seat)
    card = card()
    from_stock = fields.Boolean()


class Trick(Shape):
    """The cards of a trick, in the order played."""

    plays = fields.List(fields.Nested(Play))
    winner = Choice(Seat, allow_none=True, metadata=about("Null until the fourth card."))
    card_points = fields.Integer(metadata=about("Of the cards so far.", 10))


class HandCounts(Shape):
    """How many cards each seat holds."""

    north = fields.Integer()
    east = fields.Integer()
    south = fields.Integer()
    west = fields.Integer()


class Tally(Shape):
    """What a team has taken in a round."""

    card_points = fields.Integer(metadata=about("Out of 120.", 21))
    trick_count = fields.Integer(metadata=about("Out of 13.", 2))
    dirty = fields.Boolean(metadata=about("It has an early queen that no late king has cleaned."))


class Tallies(Shape):
    """What each team has taken in a round."""

    north_south = fields.Nested(Tally)
    east_west = fields.Nested(Tally)


class OnTheTable(Shape):
    turned_up = card("The barred card that the seat on turn has just turned up.", allow_none=True)
    stock_count = fields.Integer(metadata=about("The cards left in the stock.", 24))
    hand_counts = fields.Nested(HandCounts)
    trick = fields.Nested(Trick, metadata=about("The trick in play."))
    teams = fields.Nested(Tallies)


class TeamResult(Tally):
    """How a round ended for a team."""

    loss = Choice(Loss, allow_none=True)
    game_points_earned = fields.Integer()


class TeamResults(Shape):
    """How a round ended for each team."""

    north_south = fields.Nested(TeamResult)
    east_west = fields.Nested(TeamResult)


class Result(Shape):
    """The award of a round."""

    winner = Choice(Team, allow_none=True, metadata=about("Null if nobody won the round."))
    explanation = fields.String(
        metadata=about(
            "Why, in English that can be shown as it is.",
            "Both teams took 60 card points, so the round is drawn.",
        )
    )
    teams = fields.Nested(TeamResults)


class GamePoints(Shape):
    """The score of the game."""

    north_south = fields.Integer()
    east_west = fields.Integer()


class Awards(Shape):
    """The score, and the result of each finished round."""

    finished = fields.Boolean()
    winner = Choice(Team, allow_none=True)
    resigned_by = Choice(Team, allow_none=True)
    game_points = fields.Nested(GamePoints)
    rounds = fields.List(fields.Nested(Result))


class RefusedMove(Shape):
    """A move, and the refusal that it would get."""

    move = move()
    code = rule_code()
    detail = fields.String(
        metadata=about(
            "Can be shown as it is.",
            "Three kings have been played, so the last must wait until the stock is empty.",
        )
    )
