"""Copies whole games out of Redis and back into it, in the same way for any set-up."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain
from secrets import token_urlsafe
from typing import ClassVar

from msgspec import Struct

from service.redis_io.layout import every_key
from service.store.games import Store
from service.store.keys import GAME_PATTERN, game_id_in, keys_of
from service.store.scripts import script

_SAVE, _RESTORE = script("save"), script("restore")


class SavedGame(Struct):
    """Holds all that a game's keys held at one instant. Backups store it, so it cannot change."""

    id: str
    saved_at: int
    expires_at: int
    fields: dict[str, bytes]  # These are the fields of the game's own hash.
    log: list[str]
    rounds: list[str]
    receipts: dict[str, str]

    @property
    def is_deleted(self) -> bool:
        return "tombstone" in self.fields


class DumpedGame(Struct):
    """Holds a game of backup format 1. Only a Redis of its kind, and no older, can read it."""

    id: str
    expires_at: int
    dumps: list[bytes]  # Redis's DUMP gave one for each key. It is empty for a missing key.
    saved_at: int = 0

    is_deleted: ClassVar[bool] = False


class Restored(StrEnum):
    """Says what came of putting a game back."""

    COPIED = auto()
    EXISTING = auto()
    DELETED = auto()
    EXPIRED = auto()


def game_ids(store: Store) -> Iterator[str]:
    """Yields the id of every game and tombstone, and raises `Shifted` if it may have missed one."""
    return map(game_id_in, every_key(store.redis.topology, GAME_PATTERN))


def saved(store: Store, game_id: str) -> SavedGame | None:
    """Returns a copy of the game or of its tombstone, or None if there is neither."""
    now, expires_at, fields, log, rounds, receipts = store.run(_SAVE, keys_of(game_id), ())
    if not fields:
        return None
    return SavedGame(
        game_id,
        now,
        expires_at,
        dict(zip(_texts(fields[::2]), fields[1::2], strict=True)),
        _texts(log),
        _texts(rounds),
        dict(zip(_texts(receipts[::2]), _texts(receipts[1::2]), strict=True)),
    )


def put_back(store: Store, game: SavedGame | DumpedGame, overwrite: bool) -> Restored:
    """Stores the copy, unless it has expired, or its id is in use and is not to be overwritten."""
    contents: Sequence[Sequence[str | bytes]]
    if isinstance(game, DumpedGame):
        encoding, contents = "dump", [[dump] if dump else [] for dump in game.dumps]
    else:
        fields = list[str | bytes](chain.from_iterable(game.fields.items()))
        receipts = list(chain.from_iterable(game.receipts.items()))
        encoding, contents = "plain", [fields, game.log, game.rounds, receipts]
    counted = chain.from_iterable((len(values), *values) for values in contents)
    head = (game.expires_at, game.saved_at, token_urlsafe(9), encoding, int(overwrite))
    return Restored(store.write(_RESTORE, keys_of(game.id), (*head, *counted)).decode())


def _texts(values: list[bytes]) -> list[str]:
    return list(map(bytes.decode, values))
