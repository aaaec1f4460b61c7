"""Commits to a round's deck at the deal, so that anybody can later check that no card moved."""

from collections.abc import Mapping
from enum import StrEnum, auto
from hashlib import sha256
from typing import Any, Self

from msgspec import Struct

from service.engine import Cards, Refusal
from service.errors import Code


class DealSource(StrEnum):
    """Where a round's cards came from: a shuffle, the game's seed, or the host's choice."""

    SHUFFLED = auto()
    SEEDED = auto()
    CHOSEN = auto()


class Seal(Struct, frozen=True):
    digest: str
    salt: str
    stacked: bool
    source: DealSource | None = None  # An earlier release stores only `stacked`.

    @classmethod
    def of(cls, deck: Cards, salt: str, source: DealSource) -> Self:
        return cls(seal_digest(deck, salt), salt, source is not DealSource.SHUFFLED, source)

    def source_given(self, seed: str | None) -> DealSource | None:
        """Returns the source in a game with this seed, or None if too little was stored to tell."""
        if not self.stacked:
            return DealSource.SHUFFLED
        return self.source if seed else DealSource.CHOSEN


def seal_digest(deck: Cards, salt: str) -> str:
    return sha256(f"{salt}:{','.join(deck)}".encode()).hexdigest()


def check_seal(round: Mapping[str, Any], number: int) -> None:
    """Refuses a round of a record if it has a seal that its deck and salt do not give."""
    if "seal" in round and round["seal"].lower() != seal_digest(round["deck"], round["salt"]):
        raise Refusal.of(Code.BROKEN_SEAL, round=number)
