"""Defines the body of a create, and makes a command of it."""

from typing import Any, ClassVar
from unicodedata import normalize

from marshmallow import validates_schema

from service.engine import Seat
from service.engine.levels import Level
from service.schemas.requests.body import Body, Example, field_docs, misfit_at
from service.schemas.requests.fields import (
    Choice,
    Flag,
    Labels,
    Part,
    Several,
    Text,
    Whole,
    name,
    unless_empty,
)
from service.schemas.requests.rules import FromAScore, chosen_rules, chosen_ruleset, starting_points
from service.settings import LONGEST_TURN_SECONDS
from service.sitting.commands.creation import Create
from service.sitting.events import EventType
from service.sitting.players import Kind, Player
from service.sitting.seeds import stored_seed
from service.sitting.terms import USUAL_TERMS, Right, Terms

METADATA_KEYS, METADATA_KEY_LENGTH, METADATA_LENGTH = 20, 40, 500
_PLAIN_OPTIONS = {"first_dealer", "turn_seconds", "auto_deal"}
_SHORTEST_SECRET_SEED = 16


class Seating(Body):
    """Adds `ref` and a bot's `level` to a body. Any other kind of player is refused a level."""

    level = Choice(Level, metadata=field_docs("Only for a bot. `normal` if left out."))
    ref = Text(
        1,
        200,
        metadata=field_docs(
            "Your own id for the person. Only the host and the webhook see it.", "user-17"
        ),
    )

    @validates_schema
    def _check_level(self, body: dict[str, Any], **_: Any) -> None:
        if body.get("level") and body.get("kind") is not Kind.BOT:
            raise misfit_at(
                "level", "unknown_field", "Only a player of the kind `bot` has a level."
            )


class NewPlayer(Seating):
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
        pre_load=unless_empty,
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
    bank_seconds = Whole(
        1,
        LONGEST_TURN_SECONDS,
        metadata=field_docs(
            "With `turn_seconds`: each seat's reserve for the game. Time past `turn_seconds` comes "
            "out of it, and the clock moves only when it is gone. The operator may allow less."
        ),
    )

    @validates_schema
    def _check_clock(self, body: dict[str, Any], **_: Any) -> None:
        for option in ("away_after", "bank_seconds"):
            if body.get(option) and not body.get("turn_seconds"):
                raise misfit_at("turn_seconds", "required", f"`{option}` needs a clock.")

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
        bank_seconds=body.get("bank_seconds"),
    )
    return USUAL_TERMS if terms == USUAL_TERMS else terms
