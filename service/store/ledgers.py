"""Counts how much of each primary's memory each client has taken, and what is kept for rounds."""

from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from service.runtime import logs
from service.store.games import Store
from service.store.keys import keys_of, room_keys, share_key
from service.store.scripts import script

ROUND_BYTES = 25_000
_CHARGE, _ROOM = script("charge"), script("room")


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
    """Keeps the counts on the primary that holds the game. A client's fade over `lifetime` ms."""

    def __init__(self, store: Store, lifetime: int) -> None:
        self._store = store
        self._lifetime = lifetime

    def charge(self, game_id: str, client: str, size: int, limits: Limits) -> Charge:
        # Some providers allow INFO, but not inside a script.
        memory = self._store.redis.attempt(keys_of(game_id).game, lambda node: node.info("memory"))
        if not {"maxmemory", "used_memory"} <= memory.keys():
            _say_that_nothing_is_shared()
            return Charge.UNCAPPED
        if not (cap := int(memory["maxmemory"])):
            return Charge.UNCAPPED
        tag = self._tag_of(game_id)
        keys = *room_keys(tag), share_key(tag, client)
        bounds = (part * cap for part in limits)
        arguments = (self._lifetime, size, memory["used_memory"], ROUND_BYTES, *bounds)
        return Charge(self._store.run(_CHARGE, keys, arguments).decode())

    def keep_room(self, game_id: str, until: int) -> None:
        """Keeps room for the game's round until this time. A time that has passed frees it."""
        self._store.run(_ROOM, room_keys(self._tag_of(game_id)), (game_id, until))

    def _tag_of(self, game_id: str) -> int:
        return self._store.tags.beside(keys_of(game_id).game)


@cache
def _say_that_nothing_is_shared() -> None:
    logs.write(
        "warning",
        "Redis does not give `maxmemory` and `used_memory` in INFO, so its memory is not shared "
        "out, and one client could fill it.",
    )
