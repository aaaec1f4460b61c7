"""The bodies of writes to a stored game."""

from typing import Any, ClassVar

from service.engine import ADDED_OPTIONS, PACK, Seat, Team
from service.schemas.requests.body import Body, about
from service.schemas.requests.cards import typed_card, typed_move
from service.schemas.requests.fields import Choice, Flag, Part, Several, Text, Whole, name
from service.schemas.requests.rules import UnderRules, chosen_rules, chosen_ruleset
from service.sitting.creation import Create
from service.sitting.seeds import stored_seed
from service.sitting.sitting import Kind, Player

Example = dict[str, Any]


def deck(description: str, **options: Any) -> Several:
    return Several(typed_card(), len(PACK), len(PACK), metadata=about(description), **options)


class NewPlayer(Body):
    """Who takes a seat. `kind` is `token` if left out."""

    name = name()
    kind = Choice(Kind)


class NewPlayers(Body):
    """A seat that is left out has the kind `token`."""

    class Meta:
        include = {seat.value: Part(NewPlayer) for seat in Seat}  # noqa: RUF012


class NewGame(UnderRules):
    """How a game is set up."""

    example: ClassVar[Example] = {
        "first_dealer": "east",
        "players": {seat.value: {"kind": "bot"} for seat in Seat if seat is not Seat.SOUTH},
    }

    first_dealer = Choice(Seat, metadata=about("Random if left out."))
    players = Part(NewPlayers)
    turn_seconds = Whole(1, 604_800, metadata=about("After this long the bot makes the move."))
    auto_deal = Flag(metadata=about("Deal the next round as soon as one ends."))
    seed = Text(
        1,
        64,
        post_load=stored_seed,
        metadata=about(
            "For tests. It fixes the first dealer and every deck, rematches' too, in every "
            "release. Rounds show as `stacked`."
        ),
    )


def create_command(body: dict[str, Any]) -> Create:
    """From a loaded `NewGame`."""
    overrides, players = body.get("rules", {}), body.get("players", {})
    return Create(
        ruleset=chosen_ruleset(body),
        rules=chosen_rules(body),
        players={seat: Player.new(**players.get(seat, {})) for seat in Seat},
        added_options={name: overrides[name] for name in ADDED_OPTIONS if name in overrides},
        **{name: body[name] for name in body.keys() - {"ruleset", "rules", "players"}},
    )


class _Versioned(Body):
    expected_version = Whole(metadata=about("Refuse with `stale_version` at any other version."))


class DealRequest(_Versioned):
    """A deal, shuffled unless the host gives the deck."""

    example: ClassVar[Example] = {}

    deck = deck(
        "Top card first. Only the host may give it, and the round shows as `stacked`. An empty "
        "list is no deck.",
        pre_load=lambda cards: None if cards == [] else cards,
    )


class PlayRequest(_Versioned):
    """One move."""

    example: ClassVar[Example] = {"move": "stock"}

    move = typed_move(required=True)


class ClaimRequest(Body):
    """A name here replaces the one that the invite was made with."""

    example: ClassVar[Example] = {"name": "Player 2"}

    name = name()


class HandoverRequest(_Versioned):
    """Who takes the seat next."""

    example: ClassVar[Example] = {"kind": "bot"}

    kind = Choice(Kind, required=True)
    name = name()


class ResignationRequest(_Versioned):
    """The team that gives up."""

    example: ClassVar[Example] = {"team": "north_south"}

    team = Choice(Team, metadata=about("The host must give it. A seat may give only its own."))


class RematchRequest(Body):
    """A rematch has no options."""

    example: ClassVar[Example] = {}
