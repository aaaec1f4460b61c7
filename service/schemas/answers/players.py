"""Defines the answers that say who sits at the table."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from msgspec import Struct

from service.engine import Seat
from service.engine.levels import Level
from service.schemas.answers.fields import Ref, about
from service.schemas.names import shown_name
from service.sitting import events
from service.sitting import players as seated
from service.sitting.credentials import Grant, Role
from service.sitting.events import By
from service.sitting.players import Kind

_SEATS = tuple(Seat)
ABOUT_A_NAME = (
    "Any text of which something can be seen. Answers give it on one line, with no control "
    "characters or direction overrides, and at most four accents on a letter. Show it as text, "
    "never as markup."
)


class Player(Struct):
    """Says who holds a seat."""

    name: Annotated[str | None, about(ABOUT_A_NAME, "Player 1", minLength=1, maxLength=64)]
    kind: Kind
    claimed: Annotated[bool, about("False while the seat's invite is unused.")]
    away: Annotated[bool, about("A bot moves for the seat until it returns.")]
    level: Annotated[Level | None, about("Null for people.")]
    ref: Ref
    bank_seconds: Annotated[
        int | None,
        about("The whole seconds left in the seat's bank, before any turn under way.", 240),
    ]

    @classmethod
    def of(cls, player: seated.Player, bank: int | None, viewer: Grant) -> Self:
        return cls(
            player.name and shown_name(player.name),
            player.kind,
            player.claimed,
            player.away,
            player.level if player.kind is Kind.BOT else None,
            _ref_for(viewer, player.ref),
            None if bank is None else bank // 1000,
        )


class Players(Struct):
    """Says who holds each seat."""

    north: Player
    east: Player
    south: Player
    west: Player

    @classmethod
    def of(
        cls, players: Mapping[Seat, seated.Player], banks: Mapping[Seat, int], viewer: Grant
    ) -> Self:
        return cls(*(Player.of(players[seat], banks.get(seat), viewer) for seat in _SEATS))


class MoveCounts(Struct):
    """Counts a seat's moves by who made them. Moves that came with a deal are left out."""

    player: int
    clock: int
    bot: Annotated[int, about("These include the moves made while the player was away.")]


class Holder(Struct):
    """Says who held a seat for a time. A claim, an absence or a new token starts no new row."""

    seat: Seat
    ref: Ref
    kind: Kind
    moves: MoveCounts
    claimed: Annotated[bool, about("False for an invitee who never came.")]
    tokens_replaced: Annotated[int, about("How often the host gave them a new token or invite.", 0)]

    @classmethod
    def all_of(cls, lineup: Sequence[events.Holder], viewer: Grant) -> list[Self]:
        return [
            cls(
                holder.seat,
                _ref_for(viewer, holder.ref),
                holder.kind,
                MoveCounts(*(holder.moves.get(by, 0) for by in (By.PLAYER, By.CLOCK, By.BOT))),
                bool(holder.claimed),
                holder.tokens_replaced,
            )
            for holder in lineup
        ]


Lineup = Annotated[Sequence[Holder], about("Each seat's holders, from its first to its last.")]


def _ref_for(viewer: Grant, ref: str | None) -> str | None:
    return ref if ref and viewer.role is Role.HOST else None
