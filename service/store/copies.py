"""Copies whole games out of Redis and back into it, in the same way for any set-up."""

from collections.abc import Iterator, Sequence
from itertools import chain
from secrets import token_urlsafe

from msgspec import Struct, json

from service.redis_io.layout import every_key
from service.store.chunks import CHUNK_SIZES, unpacked
from service.store.games import Store, restores_in
from service.store.keys import GAME_PATTERN, game_id_in, keys_of
from service.store.scripts import script

_SAVE, _RESTORE, _UNDUMP = map(script, ("save", "restore", "undump"))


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
    def exists(self) -> bool:
        """Returns whether there was a game or a tombstone at all."""
        return bool(self.fields)

    @property
    def is_deleted(self) -> bool:
        return "tombstone" in self.fields

    @property
    def log_length(self) -> int:
        return int(self.fields.get("log", 0)) + len(self.log)

    @property
    def restores(self) -> tuple[tuple[int, int], ...]:
        return restores_in(self.fields.get("restores"))

    def whole_log(self) -> list[bytes]:
        """Returns every event, the packed ones too."""
        packed = range(self.log_length - len(self.log))
        chunks = [self.fields[f"log:{n}"] for n in range(len(packed[:: CHUNK_SIZES["log"]]))]
        return unpacked("log", chunks, packed) + list(map(str.encode, self.log))


class DumpedGame(Struct):
    """Holds a game of backup format 1. Only a Redis of its kind, and no older, can read it."""

    id: str
    expires_at: int
    dumps: list[bytes]  # Redis's DUMP gave one for each key. It is empty for a missing key.
    saved_at: int = 0


def game_ids(store: Store) -> Iterator[str]:
    """Yields the id of every game and tombstone, and raises `Shifted` if it may have missed one."""
    return map(game_id_in, every_key(store.redis.topology, GAME_PATTERN))


def saved(store: Store, game_id: str) -> SavedGame:
    """Returns a copy of what Redis has under this id now, which may be nothing."""
    now, expires_at, contents = store.run(_SAVE, keys_of(game_id), ())
    return _game_of(game_id, now, expires_at, *contents)


def undumped(store: Store, game: SavedGame | DumpedGame) -> SavedGame:
    """Returns the game in today's form. It has Redis read a game that is not."""
    if isinstance(game, SavedGame):
        return game
    spare_keys = tuple(f"{key}:spare" for key in keys_of(game.id))
    contents = store.run(_UNDUMP, spare_keys, tuple(game.dumps))
    return _game_of(game.id, game.saved_at, game.expires_at, *contents)


def put_back(store: Store, game: SavedGame, instead_of: SavedGame) -> bool:
    """Stores the copy. It returns False, and stores nothing, if `instead_of` has changed since."""
    fields = dict(game.fields)
    restores = {*game.restores, *instead_of.restores}
    if restores and not game.is_deleted:
        fields["restores"] = json.encode(sorted(restores, key=lambda times: times[1]))
    contents: Sequence[Sequence[str | bytes]] = [
        list[str | bytes](chain.from_iterable(fields.items())),
        game.log,
        game.rounds,
        list(chain.from_iterable(game.receipts.items())),
    ]
    counted = chain.from_iterable((len(values), *values) for values in contents)
    # A tombstone has no commit, so it stands for itself.
    parent = instead_of.fields.get("commit") or instead_of.fields.get("tombstone", b"")
    commit = fields.get("tombstone") or token_urlsafe(9)
    head = (parent, commit, game.expires_at, game.saved_at)
    return bool(store.write(_RESTORE, keys_of(game.id), (*head, *counted)))


def _game_of(game_id: str, saved_at: int, expires_at: int, *contents: list[bytes]) -> SavedGame:
    fields, log, rounds, receipts = contents
    return SavedGame(
        game_id,
        saved_at,
        expires_at,
        dict(zip(_texts(fields[::2]), fields[1::2], strict=True)),
        _texts(log),
        _texts(rounds),
        dict(zip(_texts(receipts[::2]), _texts(receipts[1::2]), strict=True)),
    )


def _texts(values: list[bytes]) -> list[str]:
    return list(map(bytes.decode, values))
