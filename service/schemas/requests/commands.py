"""Defines the bodies of writes to a stored game, and makes commands of them."""

from typing import Any, ClassVar
from unicodedata import normalize

from marshmallow import validates_schema
from marshmallow.fields import Field

from service.engine import PACK, Seat, Team, in_order
from service.engine.levels import Level
from service.engine.table import CARDS_DEALT, CARDS_DEALT_EACH
from service.schemas.requests.body import Body, field_docs, misfit_at
from service.schemas.requests.cards import typed_card, typed_move
from service.schemas.requests.fields import Choice, Flag, Labels, Part, Several, Text, Whole, name
from service.schemas.requests.rules import FromAScore, chosen_rules, chosen_ruleset, starting_points
from service.settings import LONGEST_TURN_SECONDS
from service.sitting.commands import Deal
from service.sitting.creation import Create
from service.sitting.events import EventType
from service.sitting.seeds import stored_seed
from service.sitting.state import USUAL_TERMS, Kind, Player, Right, Terms

Example = dict[str, Any]

METADATA_KEYS, METADATA_KEY_LENGTH, METADATA_LENGTH = 20, 40, 500
MAX_MOVES = 2 * len(PACK)  # No round has more, even with its barred cards turned up.
_PLAIN_OPTIONS = {"first_dealer", "turn_seconds", "auto_deal"}
_SHORTEST_SECRET_SEED = 16


def deck(description: str, **options: Any) -> Several:
    """Returns the field for a whole deck."""
    return Several(typed_card(), len(PACK), len(PACK), metadata=field_docs(description), **options)


def _unless_empty(items: Any) -> Any:
    """Takes an empty list as none, since some generated clients send `[]` for a list left out."""
    return None if items in ([], {}) else items


class _Seating(Body):
    """Adds a bot's `level` to a body, and refuses it for any other kind of player."""

    level = Choice(Level, metadata=field_docs("Only for a bot. `normal` if left out."))

    @validates_schema
    def _check_level(self, body: dict[str, Any], **_: Any) -> None:
        if body.get("level") and body.get("kind") is not Kind.BOT:
            raise misfit_at(
                "level", "unknown_field", "Only a player of the kind `bot` has a level."
            )


class NewPlayer(_Seating):
    """Says who takes a seat. `kind` is `token` if left out."""

    name = name()
    kind = Choice(Kind)


class NewPlayers(Body):
    """Says who takes each seat. A seat that is left out has the kind `token`."""

    class Meta:
        include = {seat.value: Part(NewPlayer) for seat in Seat}  # noqa: RUF012


class NewGame(FromAScore):
    """Says how a game is set up."""

    example: ClassVar[Example] = {
        "first_dealer": "east",
        "players": {seat.value: {"kind": "bot"} for seat in Seat if seat is not Seat.SOUTH},
    }

    first_dealer = Choice(Seat, metadata=field_docs("Random if left out."))
    players = Part(NewPlayers)
    turn_seconds = Whole(
        1,
        LONGEST_TURN_SECONDS,
        metadata=field_docs("After this long the bot makes the move. The operator may allow less."),
    )
    auto_deal = Flag(
        metadata=field_docs(
            "Deal the next round when one ends. If no person moved in it, the deal waits until a "
            "player returns."
        )
    )
    seed = Text(
        1,
        64,
        metadata=field_docs(
            "For tests and duplicate deals. It fixes the first dealer and every deck, rematches' "
            "too, in every release. Rounds show as `stacked`. With `unaided` it needs "
            f"{_SHORTEST_SECRET_SEED} characters or more."
        ),
    )
    metadata = Labels(METADATA_KEYS, Text(1, METADATA_KEY_LENGTH), Text(0, METADATA_LENGTH))
    notify = Several(
        Choice(EventType),
        1,
        len(EventType),
        pre_load=_unless_empty,
        metadata=field_docs("The types of event to send to the webhook."),
    )
    seats_may = Several(
        Choice(Right),
        0,
        len(Right),
        metadata=field_docs(
            "Which of `deal`, `resign` and `rematch` a seat may do. If left out, all three, "
            "but not `rematch` in a game with `notify`."
        ),
    )
    away_after = Whole(
        1,
        10,
        metadata=field_docs(
            "With `turn_seconds`: after so many clock moves in a row, a seat is away."
        ),
    )
    unaided = Flag(metadata=field_docs("Refuse a seat hints, and leaving its seat to a bot."))

    @validates_schema
    def _check_clock(self, body: dict[str, Any], **_: Any) -> None:
        if body.get("away_after") and not body.get("turn_seconds"):
            raise misfit_at("turn_seconds", "required", "`away_after` needs a clock.")

    @validates_schema
    def _check_seed(self, body: dict[str, Any], **_: Any) -> None:
        """Refuses a seed that a player could find by trying seeds against their own hand."""
        seed = body.get("seed")
        if body.get("unaided") and seed and len(normalize("NFC", seed)) < _SHORTEST_SECRET_SEED:
            detail = f"With `unaided`, must have {_SHORTEST_SECRET_SEED} characters or more."
            raise misfit_at("seed", "out_of_range", detail)


def create_command(body: dict[str, Any]) -> Create:
    """Makes the command from a loaded `NewGame`."""
    players = body.get("players", {})
    return Create(
        ruleset=chosen_ruleset(body),
        rules=chosen_rules(body),
        players={seat: Player.new(**players.get(seat, {})) for seat in Seat},
        seed=stored_seed(body["seed"]) if "seed" in body else None,
        terms=_terms_in(body),
        game_points=starting_points(body),
        **{name: body[name] for name in body.keys() & _PLAIN_OPTIONS},
    )


def _terms_in(body: dict[str, Any]) -> Terms:
    """Returns the body's terms, in a form that is equal for requests that mean the same.

    The usual terms are returned as the one default object, so that a snapshot leaves them out.
    """
    # A rematch would report a second result under the same metadata.
    usual_rights = [Right.DEAL, Right.RESIGN] if "notify" in body else list(Right)
    terms = Terms(
        metadata=body.get("metadata", {}),
        notify=tuple(each.value for each in EventType if each in body.get("notify", ())),
        seats_may=tuple(each for each in Right if each in body.get("seats_may", usual_rights)),
        away_after=body.get("away_after"),
        unaided=body.get("unaided", False),
    )
    return USUAL_TERMS if terms == USUAL_TERMS else terms


class _Versioned(Body):
    """Adds `expected_version` to a body."""

    expected_version = Whole(
        metadata=field_docs("Refuse with `stale_version` at any other version.")
    )


def _some(item: Field[Any], most: int, description: str) -> Several:
    """Returns the field for a list that is taken as left out when it is empty."""
    return Several(item, 1, most, pre_load=_unless_empty, metadata=field_docs(description))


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
        pre_load=_unless_empty,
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


class HandoverRequest(_Seating, _Versioned):
    """Says who takes the seat next. Only the host may give a `name` or a `level`."""

    example: ClassVar[Example] = {"kind": "bot"}

    kind = Choice(Kind, required=True)
    name = name()


class ResignationRequest(_Versioned):
    """Names the team that gives up."""

    example: ClassVar[Example] = {"team": "north_south"}

    team = Choice(Team, metadata=field_docs("The host must give it. A seat may give only its own."))


class ReturnRequest(Body):
    """A return has no options."""

    example: ClassVar[Example] = {}


class RematchRequest(Body):
    """A rematch has no options."""

    example: ClassVar[Example] = {}
