"""Collects what one write does to a sitting, and the events that tell of it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from service.sitting.clock import Outage
from service.sitting.events import CardPlayed, CardTurnedUp, Entry, Event, GameFinished, RoundDealt
from service.sitting.past_round import PastRound
from service.sitting.state import Sitting
from service.sitting.world import World


class Change:
    """Holds one write in the making: the new sitting, its events and the rounds that it finished.

    It touches nothing outside itself. The referee commits it whole, or throws it away.
    """

    def __init__(self, sitting: Sitting, now: int, world: World, is_frugal: bool = False) -> None:
        self.before = self.sitting = sitting
        self.now = now
        self.world = world
        self.entries: list[Entry] = []
        self.past_rounds: list[PastRound] = []
        self.rematch: Change | None = None
        self.nonce = ""  # This goes into each entry that the clock makes.
        self.is_repeatable = False  # A client could make such a change again and again.
        self.is_frugal = is_frugal  # Redis is short of room, so nothing is stored that can wait.
        self._outages: Sequence[Outage] | None = None

    @property
    def new_game(self) -> Sitting | None:
        """Returns the game that this change starts, by a create or as a rematch."""
        if self.rematch:
            return self.rematch.sitting
        return None if self.before.version else self.sitting

    @property
    def deals(self) -> int:
        return self.sitting.game.round_number - self.before.game.round_number

    @property
    def finishes_the_game(self) -> bool:
        return bool(self.entries) and isinstance(self.entries[-1].event, GameFinished)

    def update(self, **fields: Any) -> None:
        """Replaces these fields of the sitting. It announces no event."""
        self.sitting = replace(self.sitting, **fields)

    def announce(self, event: Event) -> None:
        """Adds the event to the log, and raises the game's version by one."""
        sitting, entry = self.sitting, Entry(self.now, event, self.nonce)
        self.entries.append(entry)
        is_of_a_card = isinstance(event, (RoundDealt, CardPlayed, CardTurnedUp))
        self.sitting = replace(
            sitting,
            version=sitting.version + 1,
            stamp=entry.stamp,
            events_since_card=0 if is_of_a_card else sitting.events_since_card + 1,
            format=max(sitting.format, event.format),
        )

    def outages(self) -> Sequence[Outage]:
        """Returns the outages since the turn on hand began. They are looked up only once."""
        if self._outages is None:
            self._outages = self.world.outages_of(self.sitting)
        return self._outages
