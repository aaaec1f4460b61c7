"""Defines the answers that say who sits at the table."""

from collections.abc import Mapping
from typing import Annotated, Self

from msgspec import Struct

from service.engine import Seat
from service.engine.levels import Level
from service.schemas.answers.fields import about, by_seat
from service.sitting import state
from service.sitting.names import shown_name
from service.sitting.state import Kind

ABOUT_A_NAME = (
    "Any text of which something can be seen. Answers give it on one line, with no control "
    "characters. Show it as text, never as markup."
)


class Player(Struct):
    """Says who holds a seat."""

    name: Annotated[str | None, about(ABOUT_A_NAME, "Player 1", minLength=1, maxLength=64)]
    kind: Kind
    claimed: Annotated[bool, about("False while the seat's invite is unused.")]
    away: Annotated[bool, about("A bot moves for the seat until it returns.")]
    level: Annotated[Level | None, about("Null for people.")]

    @classmethod
    def of(cls, player: state.Player) -> Self:
        level = player.level if player.kind is Kind.BOT else None
        return cls(
            player.name and shown_name(player.name), player.kind, player.claimed, player.away, level
        )


class Players(Struct):
    """Says who holds each seat."""

    north: Player
    east: Player
    south: Player
    west: Player

    @classmethod
    def of(cls, players: Mapping[Seat, state.Player]) -> Self:
        return cls(*map(Player.of, by_seat(players)))
