"""Loads and commits stored games: the store's bytes on one side, sittings on the other."""

from secrets import token_urlsafe

from service import metrics
from service.codes import Code
from service.engine import Refusal
from service.referee import format
from service.referee.cache import Cache
from service.referee.format import Receipt
from service.referee.reminders import Reminders
from service.referee.state import State
from service.settings import Settings
from service.sitting.chance import Chance
from service.sitting.change import Change
from service.sitting.sitting import Sitting
from service.store.keys import is_game_id
from service.store.store import NOTHING, Commit, NewGame, Reading, Store
from service.store.wakeups import News

CLOCK_SLACK_MS = 1000


class Conflict(Exception):
    """The game was no longer in the state that a change was made for."""

    def __init__(self, latest: State) -> None:
        self.latest = latest


class Games:
    def __init__(self, store: Store, chance: Chance, settings: Settings) -> None:
        self.store = store
        self.chance = chance
        self.cache = Cache()
        self.reminders = Reminders(store, settings.pack_after_seconds)
        self._time_to_live = settings.game_ttl_seconds * 1000

    def load(self, game_id: str, receipt_id: str = "", blank: Sitting | None = None) -> State:
        """For a write. `blank` stands in for a game that does not exist yet."""
        reading = self.store.read(_checked(game_id), receipt_id)
        if blank and reading.snapshot is None:
            return State(blank, commit="", now=reading.now)
        return self._state_from(reading, receipt_id)

    def exists(self, game_id: str) -> bool:
        return self.store.read(game_id).snapshot is not None

    def look(self, game_id: str, events: range = NOTHING, rounds: range = NOTHING) -> State:
        """For an answer: nothing in it is overdue."""
        while True:
            state = self._state_from(self.store.read(_checked(game_id), "", events, rounds))
            if not state.is_overdue:
                return state
            self.run_clock(state)

    def hear(self, news: News) -> State:
        """The state after a commit that was published, with the events of that commit."""
        entries = tuple(map(format.read_entry, news.events))
        state = State(format.read_sitting(news.snapshot), news.commit, news.now, None, entries)
        self.cache.put(state)
        return state

    def run_clock(self, state: State, receipt_id: str = "") -> State:
        """Commits the moves that the clock owes, unless that receipt turns up first."""
        while state.is_overdue and not state.receipt:
            change = Change(state.sitting, state.now, self.chance)
            change.run_clock()
            try:
                state = self.commit(state, change, receipt_id)
            except Conflict as conflict:
                state = conflict.latest
            if state.sitting.expires_at <= state.now:  # The clock stopped long ago.
                raise Refusal.of(Code.GAME_NOT_FOUND)
        return state

    def commit(
        self, state: State, change: Change, receipt_id: str = "", receipt: Receipt | None = None
    ) -> State:
        """Stores the change if the game is still in that state, or else raises `Conflict`."""
        change.renew(self._time_to_live)
        sitting, rematch = change.sitting, change.rematch
        commit_id, not_after, deliveries = token_urlsafe(9), state.now + CLOCK_SLACK_MS, []
        if sitting.terms.notify:
            deliveries = self.reminders.before(change, state.sitting, commit_id, not_after)
        commit = Commit(
            parent=state.commit,
            commit=commit_id,
            expires_at=sitting.expires_at,
            events=list(map(format.write, change.entries)),
            rounds=list(map(format.write, change.past_rounds)),
            receipt_id=receipt_id,
            receipt=format.write(receipt) if receipt else None,
            # A cached state's time is a guess too, and a reminder must not come too early.
            not_after=not_after if state.is_cached or sitting.terms.notify else None,
            rematch=_new_game(rematch) if rematch else None,
            can_wait=change.starts_a_game or change.is_a_round_of_bots,
        )
        reply = self.store.commit(sitting.id, format.write_sitting(sitting), commit)
        if isinstance(reply, Reading):
            metrics.conflicts["cache" if state.is_cached else "race"].inc()
            raise Conflict(self._state_from(reply, receipt_id))
        _count_games(change)
        self.reminders.after(change, deliveries, now=reply)
        state = State(sitting, commit.commit, reply)
        self.cache.put(state)
        return state

    def _state_from(self, reading: Reading, receipt_id: str = "") -> State:
        if reading.snapshot is None or reading.commit is None:
            raise Refusal.of(Code.GAME_NOT_FOUND)
        state = State(
            format.read_sitting(reading.snapshot),
            reading.commit.decode(),
            reading.now,
            _receipt_in(reading, receipt_id),
            tuple(map(format.read_entry, reading.events)),
            tuple(map(format.read_past_round, reading.rounds)),
        )
        self.cache.put(state)
        return state


def _receipt_in(reading: Reading, receipt_id: str) -> Receipt | None:
    if reading.receipt:
        return format.read_receipt(reading.receipt)
    return format.find_receipt(receipt_id, reading.packed_receipts or b"")


def _new_game(rematch: Change) -> NewGame:
    snapshot = format.write_sitting(rematch.sitting).decode()
    return NewGame(rematch.sitting.id, snapshot, list(map(format.write, rematch.entries)))


def _count_games(change: Change) -> None:
    if change.starts_a_game:
        metrics.games_started.inc()
    if change.finishes_the_game:
        metrics.games_finished.inc()


def _checked(game_id: str) -> str:
    if not is_game_id(game_id):
        raise Refusal.of(Code.GAME_NOT_FOUND)
    return game_id
