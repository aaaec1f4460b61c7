"""Keeps a queue of the games that a job must look at, each at some time.

An entry is called a mark. It says only "look at this game", so a spare one is harmless. A queue is
split into a few sorted sets, which spreads it over the nodes of a Cluster.
"""

from collections.abc import Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from service.store.games import Store
from service.store.keys import queue_key
from service.store.scripts import script

SHARDS = 4
_COVER, _HASTEN, _MARK, _TAKE = map(script, ("cover", "hasten", "mark", "take"))

# A game has at most one mark with each label.
PLAIN = ""


class Mark(NamedTuple):
    """Tells a job to look at a game at `due_at`, in milliseconds by Redis's clock."""

    game_id: str
    label: str
    due_at: int

    @property
    def name(self) -> str:
        return _name(self.game_id, self.label)


class Taken(NamedTuple):
    """Holds the marks that one poll took."""

    marks: list[Mark]
    first_due_in: float  # The first mark, taken or not, is due in this many milliseconds.


class Queue:
    def __init__(self, store: Store, job: str) -> None:
        self._store = store
        self._keys = [queue_key(job, shard) for shard in range(SHARDS)]

    def key_of(self, game_id: str) -> str:
        return self._keys[int(game_id[:4], 16) % SHARDS]

    def add(self, game_id: str, due_at: int, instead_of: Mark | None = None) -> None:
        """Sets the game's plain mark. `instead_of` is removed, unless its time has changed."""
        old = (instead_of.name, instead_of.due_at) if instead_of else ()
        self._store.write(_MARK, (self.key_of(game_id),), (_name(game_id, PLAIN), due_at, *old))

    def add_after(self, delay: int, game_id: str, label: str = PLAIN) -> Mark:
        """Sets a mark that is due `delay` milliseconds from now, by the queue's own clock."""
        due_at = self._store.write(_COVER, (self.key_of(game_id),), (_name(game_id, label), delay))
        return Mark(game_id, label, due_at)

    def remove(self, game_id: str, label: str = PLAIN) -> None:
        self._store.run(_MARK, (self.key_of(game_id),), ("", 0, _name(game_id, label)))

    def take(self, shard: int, most: int, lease: int, late_by: int, done: Sequence[Mark]) -> Taken:
        """Takes marks that have been due for `late_by`. They come due again after the lease.

        The same call removes the marks in `done`, but for any whose time has changed since.
        """
        pairs = chain.from_iterable((mark.name, mark.due_at) for mark in done)
        arguments = (most, lease, late_by, *pairs)
        first_due_in, due_at, names = self._store.run(_TAKE, (self._keys[shard],), arguments)
        parts = (name.decode().partition(":") for name in names)
        marks = [Mark(game_id, label, due_at) for game_id, _, label in parts]
        return Taken(marks, inf if first_due_in is None else first_due_in)

    def hasten(self, milliseconds: int) -> None:
        """Makes every mark due earlier. A job that then looks too soon says when to look again."""
        for key in self._keys:
            self._store.run(_HASTEN, (key,), (milliseconds,))

    def game_ids(self) -> set[str]:
        """Returns the id of every game that has a mark, due or not."""
        names = (name for key in self._keys for name in self._names_in(key))
        return {name.decode().partition(":")[0] for name in names}

    def longest_wait(self) -> float:
        """Returns how many milliseconds the oldest mark has been due."""
        polls = (self.take(shard, most=0, lease=0, late_by=0, done=()) for shard in range(SHARDS))
        return max(0, *(-poll.first_due_in for poll in polls))

    def _names_in(self, key: str) -> list[bytes]:
        names: list[bytes] = self._store.redis.attempt(
            key, lambda node: node.ask("ZRANGE", key, 0, -1)
        )
        return names


def _name(game_id: str, label: str) -> str:
    return f"{game_id}:{label}"
