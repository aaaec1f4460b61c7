"""Defines all that a game needs from outside itself. It is handed these, so a test can fix them."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from service.engine import Cards, Move, Seat, Table
from service.engine.levels import Level
from service.sitting.clock import Outage
from service.sitting.events import Entry
from service.sitting.state import Sitting


class Chance(Protocol):
    def deck(self) -> Cards: ...

    def dealer(self) -> Seat: ...

    def salt(self) -> str: ...

    def rematch_id(self, game_id: str) -> str: ...


class World(NamedTuple):
    chance: Chance
    choose: Callable[[Table, Cards, Level], Move]  # This picks a bot's move.
    log_of: Callable[[Sitting], Iterable[Entry]]
    # This gives the outages that could have cost the seat on turn any time.
    outages_of: Callable[[Sitting], Sequence[Outage]] = lambda sitting: ()
    has_game: Callable[[str], bool] = lambda game_id: True
    # A long change calls this between its moves, so that the server can do other work.
    take_a_break: Callable[[], None] = lambda: None
    max_turn_seconds: int | None = None  # The operator allows no longer turn or bank.
