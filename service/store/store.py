"""Reads and commits games. What a snapshot or an event says is none of its business."""

from collections.abc import Sequence
from hashlib import sha1
from importlib.resources import files
from typing import Any, NamedTuple

from msgspec import Struct, msgpack
from redis.exceptions import NoScriptError

from service.store.keys import counter_key, keys_of
from service.store.link import Link, StoreUnavailable

NOTHING = range(0)
REPLICA_PATIENCE_MS = 1000


class Reading(NamedTuple):
    now: int  # Redis's time, in milliseconds.
    commit: bytes | None
    snapshot: bytes | None  # None if there is no such game.
    receipt: bytes | None
    events: list[bytes]
    rounds: list[bytes]


class NewGame(Struct, frozen=True):
    """A new game that is written in the same step as its parent."""

    game_id: str
    snapshot: str
    events: list[str]


class Commit(Struct, frozen=True, omit_defaults=True):
    parent: str  # The id of the commit that this one builds on; empty for a new game.
    commit: str  # Random, as version numbers can repeat after a failover.
    expires_at: int
    events: list[str]
    rounds: list[str]
    receipt_id: str
    receipt: str | None = None
    not_after: int | None = None  # By Redis's clock.
    rematch: NewGame | None = None


class _Script:
    def __init__(self, name: str) -> None:
        self.source = (files("service.store") / "lua" / f"{name}.lua").read_bytes()
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest()


_READ, _COMMIT, _DELETE, _ECHO, _COUNT = map(_Script, ("read", "commit", "delete", "echo", "count"))


class Store:
    def __init__(self, link: Link, replicas: int = 0) -> None:
        self._link = link
        self._replicas = replicas

    def read(
        self, game_id: str, receipt_id: str = "", events: range = NOTHING, rounds: range = NOTHING
    ) -> Reading:
        arguments = (receipt_id, events.start, len(events), rounds.start, len(rounds))
        return Reading(*self._run(_READ, keys_of(game_id), arguments))

    def commit(self, game_id: str, snapshot: bytes, commit: Commit) -> int | Reading:
        """Redis's time if the commit is stored; if not, the game as it now stands."""
        keys: tuple[str, ...] = keys_of(game_id)
        if commit.rematch:
            keys += keys_of(commit.rematch.game_id)[:2]
        reply = self._run(_COMMIT, keys, (msgpack.encode(commit), snapshot), self._replicas)
        return reply if isinstance(reply, int) else Reading(*reply)

    def confirm(self, game_id: str) -> None:
        """Waits for the replicas to have all that is stored of the game."""
        if self._replicas:
            self._run(_ECHO, keys_of(game_id), (), self._replicas)

    def delete(self, game_id: str) -> None:
        self._run(_DELETE, keys_of(game_id), (), self._replicas)

    def count(self, name: str, window_seconds: int) -> tuple[int, int]:
        """Adds one to a counter. Gives its value, and the seconds until it starts afresh."""
        count, seconds_left = self._run(_COUNT, (counter_key(name),), (window_seconds,))
        return count, seconds_left

    def ping(self) -> None:
        self._link.attempt(lambda: self._link.client.ping())

    def _run(
        self, script: _Script, keys: Sequence[str], arguments: Sequence[Any], replicas: int = 0
    ) -> Any:
        def send(*command: Any) -> Any:
            command += (len(keys), *keys, *arguments)
            if not replicas:
                return self._link.exchange(keys[0], command)[0]
            # WAIT counts only for what its own connection wrote.
            wait = ("WAIT", replicas, REPLICA_PATIENCE_MS)
            reply, copies = self._link.exchange(keys[0], command, wait)
            if copies < replicas:
                raise StoreUnavailable("replicas")
            return reply

        def run() -> Any:
            try:
                return send("EVALSHA", script.sha)
            except NoScriptError:
                return send("EVAL", script.source)

        return self._link.attempt(run)
