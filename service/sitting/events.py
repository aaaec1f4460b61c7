"""Defines the events of a game's log as they are stored, which is with every seat's cards."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, ClassVar
from zlib import crc32

from msgspec import Struct

from service.engine import (
    Card,
    Cards,
    Draw,
    Effect,
    Ending,
    Reason,
    Result,
    Rules,
    Seat,
    Tally,
    Team,
)
from service.sitting.players import Kind, Player
from service.sitting.state import USUAL_FORMAT


class By(StrEnum):
    """Says who caused an event."""

    PLAYER = auto()
    BOT = auto()
    CLOCK = auto()
    HOST = auto()


def type_named(class_name: str) -> str:
    """Returns an event's type, which is the name of its class in snake case."""
    return re.sub(r"(?<=.)(?=[A-Z])", "_", class_name).lower()


class _Event(Struct, frozen=True, array_like=True, tag=type_named):
    """An event is stored as an array, so the order of its fields is part of the format."""

    # A new type of event must name a new stored format. A game with such an event in its log is
    # written in that format, and an older server then refuses the game instead of failing on it.
    format: ClassVar[int] = USUAL_FORMAT


class GameCreated(_Event, frozen=True):
    ruleset: str
    rules: Rules
    first_dealer: Seat
    players: Mapping[Seat, Player]
    turn_seconds: int | None
    auto_deal: bool
    rematch_of: str | None = None


class SeatChanged(_Event, frozen=True):
    seat: Seat
    player: Player
    by: By
    is_new_token: bool = False  # The player is the same, and only the seat's token has changed.
    bank: int | None = None
    is_carried: bool = False  # The host made this change in an earlier game of the series.

    @property
    def is_a_handover(self) -> bool:
        """A claim, an absence, a return and a new token all leave the seat with the same holder."""
        return self.player.kind is Kind.BOT or (self.by is By.HOST and not self.is_new_token)


class RoundDealt(_Event, frozen=True):
    number: int
    dealer: Seat
    stacked: bool
    seal: str
    hands: Mapping[Seat, Cards]


class TurnStarted(_Event, frozen=True):
    seat: Seat
    deadline: int | None
    legal_moves: tuple[str, ...]


class CardPlayed(_Event, frozen=True):
    seat: Seat
    card: Card
    from_stock: bool
    by: By
    holder: Seat | None = None  # Old stored events lack these two.
    trick_points: int | None = None


class CardTurnedUp(_Event, frozen=True):
    seat: Seat
    card: Card
    code: Reason
    by: By


class TrickWon(_Event, frozen=True):
    seat: Seat
    card_points: int
    teams: Mapping[Team, Tally]
    draws: tuple[Draw, ...]
    stock_count: int
    effects: tuple[Effect, ...] | None = None  # Old stored events lack the effects.


class RoundFinished(_Event, frozen=True):
    number: int
    result: Result
    game_points: Mapping[Team, int]
    deck: Cards
    salt: str


class Holder(Struct, frozen=True, array_like=True):
    """Says who held a seat for a time, and who made the seat's moves meanwhile."""

    seat: Seat
    ref: str | None
    kind: Kind
    moves: dict[By, int]
    claimed: bool | None = None  # Old stored events lack these two.
    tokens_replaced: int = 0


class GameFinished(_Event, frozen=True):
    winner: Team | None
    resigned_by: Team | None
    game_points: Mapping[Team, int]
    by: By | None = None  # Old stored events do not say who resigned.
    host_ending: Ending | None = None
    lineup: tuple[Holder, ...] = ()  # An old stored event gets this from the log when it is read.

    @property
    def ending(self) -> Ending:
        return self.host_ending or (Ending.RESIGNED if self.resigned_by else Ending.PLAYED)


class RematchCreated(_Event, frozen=True):
    rematch_id: str


class GamePaused(_Event, frozen=True):
    pass


class GameResumed(_Event, frozen=True):
    pass


class LastRoundCalled(_Event, frozen=True):
    ending: Ending


# A create's receipt hashes its `notify` in this order, so a new event goes just above.
EVENTS = _Event.__subclasses__()
EventType = StrEnum("EventType", [type_named(each.__name__) for each in EVENTS])  # type: ignore[misc]
if TYPE_CHECKING:
    Event = _Event
else:  # The decoder needs to be told every type that it may meet.
    Event = reduce(or_, EVENTS)


class Entry(Struct, frozen=True, array_like=True):
    """Holds one event of the log and its time. The entry's place in the log is its `seq`."""

    at: int
    event: Event
    # The clock dates its events by their deadline, so they need this to tell two histories apart.
    nonce: str = ""

    @property
    def stamp(self) -> str:
        """Returns a short mark of this very event. It is public, so no card may go into it."""
        return f"{crc32(f'{self.at}{self.nonce}'.encode()):08x}"

    @property
    def type(self) -> str:
        return str(self.event.__struct_config__.tag)
