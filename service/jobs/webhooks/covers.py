"""Remembers the covers that this worker has lately added, so that its commits can share them.

On a Cluster, the script that commits a game cannot also write to a job's queue. So before a commit
that has a message for the webhook, a worker puts the game on the queue, in case the worker dies
straight after the commit. That entry is called a cover. It is due some seconds ahead, and it serves
every commit that lands before then.
"""

from collections import OrderedDict

COVER_MS = 13_000
SKEW_MS = 200  # The clocks of a Cluster's nodes may differ by this much.
_REUSE_SECONDS = 6  # The rest of a cover's time is left for a slow Redis to take the commit.


class Covers:
    """Holds each game's latest cover.

    `asked_at` and `now` are in seconds by any steady clock. `due_at` is in milliseconds by Redis's.
    """

    def __init__(self) -> None:
        self._recent: OrderedDict[str, tuple[float, int]] = OrderedDict()

    def note(self, game_id: str, due_at: int, asked_at: float) -> None:
        """Remembers a new cover, and forgets those that are too old to be reused."""
        self._recent[game_id] = asked_at + _REUSE_SECONDS, due_at
        self._recent.move_to_end(game_id)
        while next(iter(self._recent.values()))[0] < asked_at:
            self._recent.popitem(last=False)

    def reusable(self, game_id: str, now: float) -> int | None:
        """Returns when the game's cover is due, if that leaves time for one more commit."""
        reuse_until, due_at = self._recent.get(game_id, (now, 0))
        return due_at if now < reuse_until else None

    def forget(self, game_id: str) -> None:
        self._recent.pop(game_id, None)
