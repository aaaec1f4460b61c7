"""Turns the store's bytes into sittings and back, and remembers the latest of each."""

import time
from collections import OrderedDict
from secrets import token_urlsafe
from typing import NamedTuple

from service import metrics
from service.codes import Code
from service.engine.refusal import Refusal
from service.referee import format
from service.referee.format import Receipt
from service.sitting.chance import Chance
from service.sitting.change import Change
from service.sitting.events import Entry, GameFinished
from service.sitting.sitting import PastRound, Sitting
from service.store.keys import is_game_id
from service.store.store import NOTHING, Commit, NewGame, Reading, Store

REMEMBERED_GAMES = 2000
CLOCK_SLACK_MS = 1000


class State(NamedTuple):
    """A game as it stood at one instant."""

    sitting: Sitting
    commit: str
    now: int
    receipt: Receipt | None = None
    entries: tuple[Entry, ...] = ()
    past_rounds: tuple[PastRound, ...] = ()
    is_recalled: bool = False  # From memory: Redis has yet to confirm it.


class Conflict(NamedTuple):
    latest: State


class Games:
    def __init__(self, store: Store, chance: Chance) -> None:
        self.store = store
        self.chance = chance
        self._remembered: OrderedDict[str, tuple[Sitting, str, float]] = OrderedDict()

    def recall(self, game_id: str) -> State | None:
        """What this worker last saw. A guess, which is safe to commit on but not to answer from."""
        if game_id not in self._remembered:
            return None
        sitting, commit, clock_offset = self._remembered[game_id]
        return State(sitting, commit, int(_ticks() + clock_offset), is_recalled=True)

    def read(self, game_id: str, receipt_id: str = "", blank: Sitting | None = None) -> State:
        """For a write. `blank` stands in for a game that does not exist yet."""
        reading = self.store.read(_checked(game_id), receipt_id)
        if blank and reading.snapshot is None:
            return State(blank, commit="", now=reading.now)
        return self._state_from(reading)

    def look(self, game_id: str, events: range = NOTHING, rounds: range = NOTHING) -> State:
        """For an answer: nothing in it is overdue."""
        while True:
            state = self._state_from(self.store.read(_checked(game_id), "", events, rounds))
            if not state.sitting.is_overdue(state.now):
                return state
            self.catch_up(state)

    def commit(
        self, state: State, change: Change, receipt_id: str = "", receipt: Receipt | None = None
    ) -> State | Conflict:
        """Stores the change if the game is still in that state."""
        sitting, rematch = change.sitting, change.rematch
        commit = Commit(
            parent=state.commit,
            commit=token_urlsafe(9),
            expires_at=sitting.expires_at,
            events=list(map(format.write, change.entries)),
            rounds=list(map(format.write, change.past_rounds)),
            receipt_id=receipt_id,
            receipt=format.write(receipt) if receipt else None,
            not_after=state.now + CLOCK_SLACK_MS if state.is_recalled else None,
            rematch=_new_game(rematch) if rematch else None,
        )
        reply = self.store.commit(sitting.id, format.write_sitting(sitting), commit)
        if isinstance(reply, Reading):
            metrics.conflicts["cache" if state.is_recalled else "race"].inc()
            return Conflict(self._state_from(reply))
        _count_games(change)
        return self._remember(State(sitting, commit.commit, reply))

    def catch_up(self, state: State, receipt_id: str = "") -> State:
        """Commits the moves that the clock owes. There is no scheduler: whoever comes next does."""
        change = Change(state.sitting, state.now, self.chance)
        change.run_clock()
        outcome = self.commit(state, change, receipt_id)
        return outcome.latest if isinstance(outcome, Conflict) else outcome

    def _state_from(self, reading: Reading) -> State:
        if reading.snapshot is None or reading.commit is None:
            raise _not_found()
        return self._remember(
            State(
                format.read_sitting(reading.snapshot),
                reading.commit.decode(),
                reading.now,
                format.read_receipt(reading.receipt) if reading.receipt else None,
                tuple(map(format.read_entry, reading.events)),
                tuple(map(format.read_past_round, reading.rounds)),
            )
        )

    def _remember(self, state: State) -> State:
        game_id = state.sitting.id
        self._remembered[game_id] = (state.sitting, state.commit, state.now - _ticks())
        self._remembered.move_to_end(game_id)
        if len(self._remembered) > REMEMBERED_GAMES:
            self._remembered.popitem(last=False)
        return state


def _ticks() -> float:
    return time.monotonic() * 1000


def _new_game(rematch: Change) -> NewGame:
    snapshot = format.write_sitting(rematch.sitting).decode()
    return NewGame(rematch.sitting.id, snapshot, list(map(format.write, rematch.entries)))


def _count_games(change: Change) -> None:
    if change.starts_a_game:
        metrics.games_started.inc()
    if change.entries and isinstance(change.entries[-1].event, GameFinished):
        metrics.games_finished.inc()


def _checked(game_id: str) -> str:
    if not is_game_id(game_id):
        raise _not_found()
    return game_id


def _not_found() -> Refusal:
    return Refusal(Code.GAME_NOT_FOUND, "No game has this id. It may be expired or deleted.")
