"""Remembers the latest games as this worker last saw them, to save a move one read from Redis."""

import time
from collections import OrderedDict

from service.referee.stored.loaded import LoadedGame
from service.sitting.state import Sitting

CACHED_GAMES = 2000


class Cache:
    """Holds the games that this worker has seen most recently, without their logs."""

    def __init__(self) -> None:
        # Each game has its commit's id, and how far Redis's clock was ahead of this worker's.
        self._games: OrderedDict[str, tuple[Sitting, str, float]] = OrderedDict()

    def get(self, game_id: str) -> LoadedGame | None:
        """Returns the game as it was last seen, with an estimate of Redis's time.

        The game may have changed since. It is safe to commit on, as the commit checks that, but no
        answer may be made from it alone.
        """
        if game_id not in self._games:
            return None
        sitting, commit, ahead = self._games[game_id]
        return LoadedGame(sitting, commit, int(time.monotonic() * 1000 + ahead), is_cached=True)

    def put(self, loaded: LoadedGame) -> None:
        game_id = loaded.sitting.id
        self._games[game_id] = loaded.sitting, loaded.commit, loaded.now - time.monotonic() * 1000
        self._games.move_to_end(game_id)
        if len(self._games) > CACHED_GAMES:
            self._games.popitem(last=False)
