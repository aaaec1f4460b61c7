"""Keeps each named app's index, which holds the ids of its games in the order of their creation.

On a Cluster the index cannot be written together with a game. So an entry is added before its game
is stored, and may name a game that is gone or never came to be.
"""

from typing import NamedTuple, Self

from service.store.games import Store
from service.store.keys import index_key
from service.store.scripts import script

_INDEX = script("index")


class IndexEntry(NamedTuple):
    app: str
    created_at: int
    game_id: str

    @property
    def place(self) -> str:
        """Returns the text that the index holds, which sorts by age."""
        return f"{self.created_at:013d}-{self.game_id}"

    @classmethod
    def at(cls, app: str, place: str) -> Self:
        created_at, _, game_id = place.partition("-")
        return cls(app, int(created_at), game_id)

    @property
    def subject(self) -> str:
        """Returns the text that stands for the entry in a job's queue, where an id comes first."""
        return f"{self.game_id}.{self.created_at}.{self.app}"

    @classmethod
    def of_subject(cls, subject: str) -> Self:
        game_id, created_at, app = subject.split(".")
        return cls(app, int(created_at), game_id)


class Index:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, entry: IndexEntry) -> None:
        self._store.write(_INDEX, (index_key(entry.app),), ("add", entry.place))

    def remove(self, entry: IndexEntry) -> None:
        self._store.write(_INDEX, (index_key(entry.app),), ("remove", entry.place))

    def page(self, app: str, before: str, most: int) -> list[IndexEntry]:
        """Returns the newest entries, or if a place is given, the newest that are older."""
        places = self._store.run(_INDEX, (index_key(app),), ("page", before, most))
        return [IndexEntry.at(app, place.decode()) for place in places]
