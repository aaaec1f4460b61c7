"""Defines the bodies of writes to a stored game, and makes commands of them."""

from enum import StrEnum
from typing import Any, ClassVar

from marshmallow import validates_schema
from marshmallow.fields import Field

from service.engine import PACK, Ending, Seat, Team, in_order
from service.engine.game import HOST_ENDINGS
from service.engine.table import CARDS_DEALT, CARDS_DEALT_EACH
from service.schemas.requests.body import Body, Example, field_docs, misfit_at
from service.schemas.requests.cards import typed_card, typed_move
from service.schemas.requests.fields import (
    Choice,
    Flag,
    Part,
    Several,
    Whole,
    name,
    unless_empty,
)
from service.schemas.requests.new_game import Seating
from service.sitting.commands.hosting import Finish
from service.sitting.commands.playing import Deal
from service.sitting.players import Kind

HostEnding = StrEnum("HostEnding", [ending.value for ending in HOST_ENDINGS])  # type: ignore[misc]

MAX_MOVES = 2 * len(PACK)  # No round has more, even with its barred cards turned up.


def deck(description: str, **options: Any) -> Several:
    """Returns the field for a whole deck."""
    return Several(typed_card(), len(PACK), len(PACK), metadata=field_docs(description), **options)


class _Versioned(Body):
    """Adds `expected_version` to a body."""

    expected_version = Whole(
        metadata=field_docs("Refuse with `stale_version` at any other version.")
    )


def _some(item: Field[Any], most: int, description: str) -> Several:
    """Returns the field for a list that is taken as left out when it is empty."""
    return Several(item, 1, most, pre_load=unless_empty, metadata=field_docs(description))


class ChosenHands(Body):
    """Names cards that these seats are dealt. The rest of each hand is shuffled."""

    class Meta:
        include = {  # noqa: RUF012
            seat.value: _some(typed_card(), CARDS_DEALT_EACH, "In any order.") for seat in Seat
        }


class DealRequest(_Versioned):
    """Asks for a deal. Only the host may choose its cards or moves, which makes it `stacked`."""

    example: ClassVar[Example] = {}

    deck = deck(
        "Top card first. Only the host may give it, and the round shows as `stacked`. An empty "
        "list is no deck.",
        pre_load=unless_empty,
    )
    hands = Part(ChosenHands)
    stock = _some(
        typed_card(),
        len(PACK) - CARDS_DEALT,
        "The top cards of the stock, in order. What this and `hands` leave open is shuffled, by "
        "the game's `seed` if it has one.",
    )
    moves = _some(
        typed_move(),
        MAX_MOVES,
        "Made at once and in order, whoever holds the seats. If one is illegal, nothing is dealt.",
    )

    @validates_schema
    def _check_one_way(self, body: dict[str, Any], **_: Any) -> None:
        for field in ("hands", "stock"):
            if body.get("deck") and body.get(field):
                raise misfit_at(field, "unknown_field", "A `deck` leaves no card to choose.")


def deal_command(body: dict[str, Any]) -> Deal:
    """Makes the command from a loaded `DealRequest`. The order within a hand means nothing."""
    hands = {Seat(seat): in_order(cards) for seat, cards in body.get("hands", {}).items()}
    return Deal(**{**body, "hands": hands})


class PlayRequest(_Versioned):
    """Makes one move."""

    example: ClassVar[Example] = {"move": "stock"}

    expected_version = Whole(
        metadata=field_docs(
            "Refuse with `stale_version` if a card has been dealt, played or turned up since this "
            "version. A change of seat or deadline does not spoil it. A game with a clock "
            "requires it."
        )
    )
    move = typed_move(required=True)


class ClaimRequest(Body):
    """Claims a seat. A name here replaces the one that the invite was made with."""

    example: ClassVar[Example] = {"name": "Player 2"}

    name = name()


class HandoverRequest(Seating, _Versioned):
    """Says who takes the seat next. Only the host may give a `name`, a `ref` or a `level`."""

    example: ClassVar[Example] = {"kind": "bot"}

    kind = Choice(Kind, required=True)
    name = name()


class ResignationRequest(_Versioned):
    """Names the team that gives up."""

    example: ClassVar[Example] = {"team": "north_south"}

    team = Choice(Team, metadata=field_docs("The host must give it. A seat may give only its own."))


class FinishRequest(_Versioned):
    """Says how the host ends the game."""

    example: ClassVar[Example] = {"ending": "no_show", "winner": "north_south"}

    ending = Choice(HostEnding, required=True)
    winner = Choice(
        Team,
        metadata=field_docs(
            "With `no_show` or `forfeit`, nobody wins if it is left out. With `time` the score "
            "decides, and this can only confirm that or break a tie. A `void` game has none."
        ),
    )
    after_round = Flag(
        metadata=field_docs(
            "Only with `time`: let any round in play be finished first. A tie has no winner."
        )
    )

    @validates_schema
    def _check_ending(self, body: dict[str, Any], **_: Any) -> None:
        ending = Ending(body["ending"])
        if body.get("after_round") and ending is not Ending.TIME:
            raise misfit_at("after_round", "unknown_field", "Only `time` can wait for the round.")
        if body.get("after_round") and body.get("winner"):
            raise misfit_at("winner", "unknown_field", "With `after_round`, the score decides.")
        if ending is Ending.VOID and body.get("winner"):
            raise misfit_at("winner", "unknown_field", "A `void` game has no winner.")


def finish_command(body: dict[str, Any]) -> Finish:
    """Makes the command from a loaded `FinishRequest`."""
    return Finish(**{**body, "ending": Ending(body["ending"])})


class PauseRequest(_Versioned):
    """Asks for a pause, or for its end."""

    example: ClassVar[Example] = {}


class ReturnRequest(Body):
    """A return has no options."""

    example: ClassVar[Example] = {}


class RematchRequest(Body):
    """A rematch has no options."""

    example: ClassVar[Example] = {}
