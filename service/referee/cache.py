"""The state of each game as this worker last saw it."""

import time
from collections import OrderedDict

from service.referee.state import State

CACHED_GAMES = 2000


class Cache:
    def __init__(self) -> None:
        self._states: OrderedDict[str, tuple[State, float]] = OrderedDict()

    def get(self, game_id: str) -> State | None:
        """A guess, which is safe to commit on but not to answer from."""
        if game_id not in self._states:
            return None
        state, seen_at = self._states[game_id]
        now = state.now + int((time.monotonic() - seen_at) * 1000)
        return State(state.sitting, state.commit, now, is_cached=True)

    def put(self, state: State) -> None:
        game_id = state.sitting.id
        self._states[game_id] = State(state.sitting, state.commit, state.now), time.monotonic()
        self._states.move_to_end(game_id)
        if len(self._states) > CACHED_GAMES:
            self._states.popitem(last=False)
