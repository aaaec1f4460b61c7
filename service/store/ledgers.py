"""Counts how much of each primary's memory each client has taken, and what is kept for rounds."""

from enum import StrEnum, auto
from typing import NamedTuple

from service.store.games import Store
from service.store.keys import keys_of, share_keys
from service.store.scripts import script

_CHARGE, _RESERVE = script("charge"), script("reserve")


class Limits(NamedTuple):
    """Gives the parts of Redis's cap below which nobody is refused, and above which all are."""

    open_below: float
    closed_above: float


class Charge(StrEnum):
    UNCAPPED = auto()
    CHARGED = auto()
    OVER_SHARE = auto()
    NEARLY_FULL = auto()


class Ledgers:
    """Keeps the counts on the primary that holds the game. They fade over `lifetime` ms."""

    def __init__(self, store: Store, lifetime: int) -> None:
        self._store = store
        self._lifetime = lifetime

    def charge(self, game_id: str, client: str, size: int, limits: Limits) -> Charge:
        arguments = (self._lifetime, size, *limits)
        return Charge(self._store.run(_CHARGE, self._keys(game_id, client), arguments).decode())

    def reserve(self, game_id: str, size: int) -> None:
        """Keeps this many more bytes for rounds in play. A negative size gives them back."""
        self._store.run(_RESERVE, self._keys(game_id, "")[:1], (self._lifetime, size))

    def _keys(self, game_id: str, client: str) -> tuple[str, str]:
        return share_keys(self._store.tags.beside(keys_of(game_id).game), client)
