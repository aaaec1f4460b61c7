"""The events of a game's log, as they are stored: whole, with every seat's cards."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct

from service.engine.award import Result
from service.engine.cards import Card, Cards
from service.engine.refusal import Reason
from service.engine.round import Draw
from service.engine.rules import Rules
from service.engine.seats import Seat, Team
from service.engine.trick import Tally
from service.sitting.sitting import Player


class By(StrEnum):
    PLAYER = auto()
    BOT = auto()
    CLOCK = auto()
    HOST = auto()


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class _Event(Struct, frozen=True, array_like=True, tag=_snake_case):
    """Stored as an array, so the order of the fields is part of the format."""


class GameCreated(_Event, frozen=True):
    ruleset: str
    rules: Rules
    first_dealer: Seat
    players: Mapping[Seat, Player]
    turn_seconds: int | None
    auto_deal: bool


class SeatChanged(_Event, frozen=True):
    seat: Seat
    player: Player
    by: By


class RoundDealt(_Event, frozen=True):
    number: int
    dealer: Seat
    stacked: bool
    seal: str
    hand: Mapping[Seat, Cards]  # Private.


class TurnStarted(_Event, frozen=True):
    seat: Seat
    deadline: int | None
    legal_moves: tuple[str, ...]  # Private.


class CardPlayed(_Event, frozen=True):
    seat: Seat
    card: Card
    from_stock: bool
    by: By


class CardTurnedUp(_Event, frozen=True):
    seat: Seat
    card: Card
    code: Reason
    by: By


class TrickWon(_Event, frozen=True):
    seat: Seat
    card_points: int
    teams: Mapping[Team, Tally]
    draws: tuple[Draw, ...]  # The cards are private.
    stock_count: int


class RoundFinished(_Event, frozen=True):
    number: int
    result: Result
    game_points: Mapping[Team, int]
    deck: Cards
    salt: str


class GameFinished(_Event, frozen=True):
    winner: Team
    resigned_by: Team | None
    game_points: Mapping[Team, int]


class RematchCreated(_Event, frozen=True):
    rematch_id: str


Event = (
    GameCreated
    | SeatChanged
    | RoundDealt
    | TurnStarted
    | CardPlayed
    | CardTurnedUp
    | TrickWon
    | RoundFinished
    | GameFinished
    | RematchCreated
)


class Entry(Struct, frozen=True, array_like=True):
    """A line of the log. Its `seq` is its place there."""

    at: int
    event: Event
