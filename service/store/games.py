"""Reads and commits games as bytes. It never looks inside a snapshot or an event."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from msgspec import Struct, json, msgpack

from service.redis_io.client import RedisClient, StoreUnavailable
from service.redis_io.connections import Node, first_answer
from service.redis_io.replicas import Replicas
from service.redis_io.scripts import Script
from service.redis_io.tags import HashTags
from service.store.chunks import CHUNK_SIZES, unpacked
from service.store.keys import counter_key, first_try_key, keys_of
from service.store.scripts import script

NOTHING = range(0)
_PROBES = [digit * 32 for digit in "0123456789abcdef"]  # These game ids are spread over a Cluster.

_READ, _COMMIT, _DELETE, _ECHO, _COUNT = map(script, ("read", "commit", "delete", "echo", "count"))
_HASH, _PACK, _FIRST = map(script, ("hash", "pack", "first"))


class RawGame(NamedTuple):
    """Holds a game as Redis returned it, not yet decoded."""

    now: int  # The time is Redis's, in milliseconds.
    commit: bytes | None  # A game that does not exist has no commit.
    snapshot: bytes | None  # A deleted game keeps this while messages of it wait.
    receipt: bytes | None
    packed_receipts: bytes | None  # A packed game may have the wanted receipt among these instead.
    restores: bytes | None
    tombstone: bytes | None  # A game that has been deleted has this.
    events: Sequence[bytes] = ()
    rounds: Sequence[bytes] = ()


class Landed(NamedTuple):
    """Reports that a commit has been stored, and at what time by Redis's clock."""

    now: int
    outbox: list[Any] | None  # Only a commit that asked for a lease gets the outbox.


class TooLate(StoreUnavailable):
    """A commit reached Redis after its time limit, and was not stored. The game is unchanged."""


class Deletion(StrEnum):
    CHANGED = auto()  # The game has changed since it was read, and was left as it is.
    DELETED = auto()
    STILL_SENDING = auto()  # The game is deleted, but messages of it wait for the webhook.


class Lease(NamedTuple):
    """Gives its holder the sole right to deliver a game's events, for a limited time."""

    holder: str
    milliseconds: int


class FirstCommit(Struct, frozen=True):
    """Holds a rematch, which is written in the same step as the game that it follows."""

    game_id: str
    snapshot: str
    events: list[str]
    skips_delivery: bool = False


class Commit(Struct, frozen=True, omit_defaults=True):
    """Holds all that one write stores, apart from the snapshot. `lua/commit.lua` reads it."""

    parent: str  # The commit builds on the one with this id. A new game has an empty parent.
    commit: str  # The id is random, as version numbers can repeat after a failover.
    expires_at: int
    events: list[str]
    rounds: list[str]
    receipt_id: str
    receipt: str | None = None
    not_after: int | None = None  # The commit is refused after this time by Redis's clock.
    rematch: FirstCommit | None = None
    lease: Lease | None = None  # Taking the lease with the commit saves the delivery a call.
    skips_delivery: bool = False  # The game has a webhook, but these events have no message for it.


class Store:
    def __init__(self, redis: RedisClient, wait_replicas: int | None = None) -> None:
        self.redis = redis
        self.tags = HashTags(redis)
        self._replicas = Replicas(redis, wait_replicas)

    def read(
        self,
        game_id: str,
        receipt_id: str = "",
        events: range = NOTHING,
        rounds: range = NOTHING,
        is_durable: bool = False,
    ) -> RawGame:
        """Reads a game at one instant, with one receipt and these events and rounds.

        A durable read returns only once no failover could lose what it has read.
        """
        keys = keys_of(game_id)
        arguments = (
            *(receipt_id, events.start, len(events), CHUNK_SIZES["log"]),
            *(rounds.start, len(rounds), CHUNK_SIZES["rounds"]),
        )
        if is_durable and self.redis.attempt(keys.game, self._replicas.needed):
            reply = self.write(_READ, keys, (*arguments, 1))
        else:
            reply = self.run(_READ, keys, arguments)
        fields, later_events, later_rounds, event_chunks, round_chunks = reply
        return RawGame(*fields)._replace(
            events=[*unpacked("log", event_chunks, events), *later_events],
            rounds=[*unpacked("rounds", round_chunks, rounds), *later_rounds],
        )

    def receipts(self, game_id: str) -> dict[str, bytes]:
        return self.read_hash(keys_of(game_id).receipts)

    def read_hash(self, key: str) -> dict[str, bytes]:
        pairs = self.run(_HASH, (key,), ())
        return dict(zip(map(bytes.decode, pairs[::2]), pairs[1::2], strict=True))

    def pack(self, game_id: str, parent: str, kept: dict[str, str], fields: dict[str, Any]) -> bool:
        """Replaces the lists, and all receipts but those kept, by fields of the game's hash."""
        arguments = (parent, json.encode(kept), *chain.from_iterable(fields.items()))
        return bool(self.run(_PACK, keys_of(game_id), arguments))

    def commit(self, game_id: str, snapshot: bytes, commit: Commit) -> Landed | RawGame:
        """Stores the commit. If the game has changed meanwhile, it returns the game instead."""
        keys: tuple[str, ...] = keys_of(game_id)
        if commit.rematch:
            keys += keys_of(commit.rematch.game_id)[:2]
        match self.write(_COMMIT, keys, (msgpack.encode(commit), snapshot)):
            case [b"landed", now, outbox]:
                return Landed(now, outbox)
            case [b"changed", fields]:
                return RawGame(*fields)
        raise TooLate("slow")

    def await_replicas(self, key: str, field: str) -> None:
        """Waits until the replicas have all that the primary of this hash has stored."""
        if self.redis.attempt(key, self._replicas.needed):
            self.write(_ECHO, (key,), (field,))

    def delete(self, game_id: str, parent: str, tombstone: str, has_webhook: bool) -> Deletion:
        """Replaces the game by its tombstone, if `parent` is still its latest commit."""
        arguments = (parent, tombstone, int(has_webhook))
        return Deletion(self.write(_DELETE, keys_of(game_id), arguments).decode())

    def count(self, name: str, window_seconds: int) -> tuple[int, int]:
        """Adds one to a counter. Returns its value, and the seconds until it starts afresh."""
        count, seconds_left = self.run(_COUNT, (counter_key(name),), (window_seconds,))
        return count, seconds_left

    def first_offered(self, name: str, value: str, seconds: int) -> str:
        """Returns the first value that has been offered under this name in the last seconds."""
        return str(self.run(_FIRST, (first_try_key(name),), (value, seconds)).decode())

    def compact(self, tag: int) -> None:
        """Starts a rewrite of this primary's append-only file, if it has one and we may."""

        def rewrite(node: Node) -> None:
            if node.info("persistence").get("aof_enabled") == "1":
                node.ask_if_allowed("BGREWRITEAOF")

        self.redis.attempt(f"{{{tag}}}", rewrite)

    def check_ready(self) -> None:
        """Raises unless some primary runs a script. A Cluster that is down still answers a ping."""
        shards = len(self.redis.topology.primaries())
        probes = _PROBES[: 1 if shards == 1 else None]
        first_answer(partial(self.read, game_id) for game_id in probes)

    def run(self, lua: Script, keys: tuple[str, ...], arguments: tuple[Any, ...]) -> Any:
        """Runs a script on the server that holds its first key, and returns its reply."""
        return self.redis.attempt(keys[0], lambda node: lua.run(node, keys, arguments))[0]

    def write(self, lua: Script, keys: tuple[str, ...], arguments: tuple[Any, ...]) -> Any:
        """Runs a script, and waits until the replicas have what it wrote."""
        return self.redis.attempt(
            keys[0], lambda node: self._replicas.write(node, lua, keys, arguments)
        )


def restores_in(stored: bytes | None) -> tuple[tuple[int, int], ...]:
    """Returns the times of the backup and of the restore, for each of a game's latest restores."""
    return json.decode(stored, type=tuple[tuple[int, int], ...]) if stored else ()
