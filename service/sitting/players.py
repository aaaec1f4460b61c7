"""Defines who can be in a seat: a person, somebody who has been invited, or a bot."""

from enum import StrEnum, auto

from msgspec import Struct

from service.engine.levels import Level


class Kind(StrEnum):
    """Says how a seat is filled: by a token, by an invite that is claimed for one, or by a bot."""

    TOKEN = auto()
    INVITE = auto()
    BOT = auto()


class Player(Struct, frozen=True, omit_defaults=True):
    name: str | None
    kind: Kind
    claimed: bool
    away: bool = False
    level: Level = Level.NORMAL  # The clock also plays at this level when it moves for a person.
    ref: str | None = None  # This is the app's own id for the person.

    @property
    def is_played_by_bot(self) -> bool:
        return self.kind is Kind.BOT or self.away

    @property
    def is_present(self) -> bool:
        """Returns whether a person is in the seat, and could make its move."""
        return self.claimed and not self.is_played_by_bot

    @classmethod
    def new(
        cls,
        kind: Kind = Kind.TOKEN,
        name: str | None = None,
        level: Level = Level.NORMAL,
        ref: str | None = None,
    ) -> "Player":
        return cls(name, kind, claimed=kind is not Kind.INVITE, level=level, ref=ref)
