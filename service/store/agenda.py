"""Games that want attention at some time, whoever is or is not connected to them.

On a Cluster a game's script cannot write here, so a mark is made before the commit that needs it.
A mark only says "look": a spare one is harmless. Each has a name of its own, so that removing one
never loses a newer one.
"""

from typing import NamedTuple

from service.store.keys import agenda_key
from service.store.scripts import Script
from service.store.store import Store

SHARDS = 4
_MARK, _TAKE = Script("mark"), Script("take")


class Mark(NamedTuple):
    game_id: str
    label: str

    @property
    def name(self) -> str:
        return f"{self.game_id}:{self.label}"


class Agenda:
    def __init__(self, store: Store, job: str) -> None:
        self._store = store
        self._keys = [agenda_key(job, shard) for shard in range(SHARDS)]

    def add(self, mark: Mark, due_at: int, instead_of: Mark | None = None) -> None:
        arguments = (instead_of.name if instead_of else "", mark.name, due_at)
        self._store.write(_MARK, (self._key_of(mark),), arguments)

    def remove(self, mark: Mark) -> None:
        self._store.run(_MARK, (self._key_of(mark),), (mark.name,))

    def take(self, shard: int, most: int, lease: int) -> list[Mark]:
        """The marks that are due. They come due again after the lease, unless they are removed."""
        _, *names = self._store.run(_TAKE, (self._keys[shard],), (most, lease))
        return [Mark(*name.decode().split(":")) for name in names]

    def delay(self, shard: int) -> int:
        """For how many milliseconds its oldest mark has been due."""
        return int(self._store.run(_TAKE, (self._keys[shard],), (0, 0))[0])

    def _key_of(self, mark: Mark) -> str:
        return self._keys[int(mark.game_id[:4], 16) % SHARDS]
