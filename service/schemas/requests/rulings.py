"""Defines the bodies of questions that need no stored game."""

from typing import Any, ClassVar

from marshmallow import validates_schema

from service.engine import MAX_ROUNDS, PACK, RECORD_FORMAT, Ending, Seat, Team
from service.engine.trick import CARDS_IN_A_TRICK, TRICKS_IN_A_ROUND
from service.schemas.requests.body import Body, Example, field_docs, misfit_at
from service.schemas.requests.cards import typed_card, typed_card_or_rank, typed_move
from service.schemas.requests.commands import MAX_MOVES, deck
from service.schemas.requests.fields import Choice, Flag, Part, Patterned, Several, Text, Whole
from service.schemas.requests.rules import FromAScore, UnderRules
from service.sitting.seals import DealSource


class TrickQuestion(Body):
    """Who wins this trick, or holds it so far?"""

    example: ClassVar[Example] = {"cards": ["K", "3", "10", "K"]}

    cards = Several(
        typed_card_or_rank(),
        1,
        CARDS_IN_A_TRICK,
        required=True,
        metadata=field_docs("In the order played."),
    )


class PlayedCard(Body):
    """Names one play.

    A barred card with `from_stock` was turned up, and comes again when played.
    """

    card = typed_card(required=True)
    from_stock = Flag()


class PositionQuestion(UnderRules):
    """How does the round stand after these plays, and what may be played?"""

    example: ClassVar[Example] = {
        "dealer": "west",
        "plays": [{"card": "7H"}],
        "hand": ["AS", "7D", "9C", "TH", "QS", "KD"],
    }

    dealer = Choice(Seat, required=True)
    plays = Several(Part(PlayedCard), 0, MAX_MOVES, required=True)
    hand = Several(typed_card(), 0, len(PACK), metadata=field_docs("The hand of the seat to play."))


class HintQuestion(PositionQuestion):
    """What should the seat to play do with this hand?"""

    hand = Several(
        typed_card(),
        0,
        len(PACK),
        required=True,
        metadata=field_docs("The hand of the seat to play."),
    )


class Pile(Body):
    """Lists a team's takings.

    One team may leave out `cards` and `trick_count`: it took the rest.
    """

    cards = Several(
        typed_card_or_rank(),
        0,
        len(PACK),
        metadata=field_docs("Those worth nothing may be left out."),
    )
    trick_count = Whole(0, TRICKS_IN_A_ROUND)
    dirty = Flag(metadata=field_docs("At the end of the round. False if left out."))


class Piles(Body):
    """Lists what each team took."""

    north_south = Part(Pile)
    east_west = Part(Pile)


class AwardQuestion(UnderRules):
    """Who wins this round?"""

    example: ClassVar[Example] = {
        "teams": {
            "north_south": {"cards": ["A", "A", "10", "K", "J"], "trick_count": 4},
            "east_west": {"dirty": True},
        }
    }

    teams = Part(Piles, required=True)


class Count(Body):
    """Gives what a team has counted after a round. One team's figures are enough."""

    card_points = Whole()
    trick_count = Whole(
        0, TRICKS_IN_A_ROUND, metadata=field_docs("Needed only if a team has 0 card points.")
    )
    dirty = Flag(metadata=field_docs("At the end of the round. False if left out."))


class Counts(Body):
    """Gives the counts of one round of a score sheet."""

    north_south = Part(Count)
    east_west = Part(Count)


class SheetQuestion(FromAScore):
    """What is the score after these rounds?"""

    example: ClassVar[Example] = {
        "rounds": [
            {"north_south": {"card_points": 74}},
            {"north_south": {"card_points": 97, "dirty": True}},
            {"east_west": {"card_points": 0, "trick_count": 0}},
        ]
    }

    rounds = Several(Part(Counts), 0, MAX_ROUNDS, required=True)


class RoundToReplay(Body):
    """Gives the deck and all the moves of a round."""

    deck = deck("Top card first.", required=True)
    moves = Several(typed_move(), 0, MAX_MOVES, required=True)
    seal = Patterned(
        "[0-9A-Fa-f]{64}",
        "Must be the 64 hex digits of a seal.",
        metadata=field_docs("If it is given, `salt` and `deck` must open it."),
    )
    salt = Text(1, 64)
    stacked = Flag(metadata=field_docs("It is not checked, as a seal does not cover it."))
    deal_source = Choice(DealSource, metadata=field_docs("Nor is this checked."))

    @validates_schema
    def _check_salt(self, body: dict[str, Any], **_: Any) -> None:
        if body.get("seal") and not body.get("salt"):
            raise misfit_at("salt", "required", "A `seal` cannot be checked without its salt.")


class RecordQuestion(FromAScore):
    """Was this game played by the rules, and who won it?"""

    max_bytes = 1024 * 1024
    slow_lists = ("rounds",)
    example: ClassVar[Example] = {"format": RECORD_FORMAT, "first_dealer": "west", "rounds": []}

    format = Whole(RECORD_FORMAT, RECORD_FORMAT, required=True)
    first_dealer = Choice(Seat, required=True)
    rounds = Several(Part(RoundToReplay), 0, MAX_ROUNDS, required=True)
    resigned_by = Choice(Team)
    ending = Choice(Ending, metadata=field_docs("`played` and `resigned` are checked."))
    winner = Choice(Team, metadata=field_docs("It is checked, unless the host ended the game."))
