"""Loads and commits stored games. It turns the store's bytes into sittings, and back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from secrets import token_urlsafe

from service import bots
from service.errors import GameNotFound
from service.redis_io.client import StoreUnavailable
from service.referee.cache import Cache
from service.referee.chance import SystemChance
from service.referee.scheduling import Scheduler
from service.referee.shares import Shares
from service.referee.stored import format
from service.referee.stored.decoding import decoded
from service.referee.stored.format import Receipt, Tombstone
from service.referee.stored.loaded import LoadedGame
from service.referee.stored.log import StoredLog
from service.runtime import metrics
from service.runtime.pacing import let_others_in
from service.settings import Settings
from service.sitting.change import Change
from service.sitting.expiry import renew
from service.sitting.lineup import lacks_its_lineup
from service.sitting.rounds import make_overdue_moves
from service.sitting.state import Sitting
from service.sitting.world import World
from service.store.games import NOTHING, Commit, Deletion, FirstCommit, RawGame, Store
from service.store.keys import is_game_id
from service.store.subscriptions import PublishedCommit

# A cached game has only an estimate of Redis's time. A commit that is made on one is refused if it
# lands more than this long after that estimate.
CLOCK_SLACK_MS = 1000

# A write is tried again only when another got through first, so it runs out of attempts only if a
# great many clients write to one game at once.
MAX_ATTEMPTS = 100


class Conflict(Exception):
    """A commit was not stored, because the game had changed since it was loaded."""

    def __init__(self, latest: LoadedGame) -> None:
        self.latest = latest


class GameRepository:
    def __init__(self, store: Store, scheduler: Scheduler, settings: Settings) -> None:
        self.store = store
        self.cache = Cache()
        self.scheduler = scheduler
        self.log = StoredLog(store)
        self._time_to_live = settings.game_ttl_seconds * 1000
        self.world = World(
            SystemChance(),
            bots.choose,
            self.log.entries,
            scheduler.outages,
            lambda game_id: store.read(game_id).commit is not None,
            let_others_in,
            settings.max_turn_seconds,
        )
        self.shares = Shares(store, settings, self.world)

    def read(
        self,
        game_id: str,
        receipt_id: str = "",
        events: range = NOTHING,
        rounds: range = NOTHING,
        is_durable: bool = False,
    ) -> LoadedGame:
        """Returns the game as it is stored, though its clock may owe moves.

        A durable read returns only once no failover could lose what it has read.
        """
        if not is_game_id(game_id):
            raise GameNotFound()
        raw = self.store.read(game_id, receipt_id, events, rounds, is_durable)
        return self._loaded_from(raw, receipt_id)

    def read_current(
        self,
        game_id: str,
        events: range = NOTHING,
        rounds: range = NOTHING,
        is_durable: bool = False,
    ) -> LoadedGame:
        """Returns the game for an answer, after making the moves that its clock owes."""
        read = partial(self.read, game_id, "", events, rounds, is_durable)
        loaded = read()
        return loaded if self.run_clock(loaded) is loaded else read()

    def read_for_create(self, blank: Sitting, receipt_id: str) -> LoadedGame:
        """Returns the game with the given receipt, or `blank` if its id has not been used."""
        raw = self.store.read(blank.id, receipt_id)
        if raw.snapshot or raw.tombstone:
            return self._loaded_from(raw, receipt_id)
        return LoadedGame(blank, commit="", now=raw.now)

    def find(self, game_id: str) -> LoadedGame | Tombstone | None:
        """Returns the game, or its tombstone if it has been deleted, or else None."""
        raw = self.store.read(game_id)
        if raw.tombstone:
            return format.read_tombstone(raw.tombstone)
        with suppress(GameNotFound):
            return self._loaded_from(raw)
        return None

    def read_for_messages(self, game_id: str, events: range = NOTHING) -> LoadedGame | None:
        """Makes a durable read that also finds a deleted or expired game whose messages wait."""
        raw = self.store.read(game_id, events=events, is_durable=True)
        return decoded(raw, self.log) if raw.snapshot else None

    def delete(self, game_id: str, permit: Callable[[Sitting], None]) -> None:
        """Deletes the game, unless `permit` refuses that for the game as it then is."""
        for _ in range(MAX_ATTEMPTS):
            # The read is durable, because a retry takes "not found" to mean that the delete holds.
            loaded = self.read(game_id, is_durable=True)
            permit(sitting := loaded.sitting)
            tombstone = format.write(self._tombstone_of(loaded))
            deletion = self.store.delete(
                game_id, loaded.commit, tombstone, bool(sitting.terms.notify)
            )
            if deletion is not Deletion.CHANGED:
                self.scheduler.cancel(sitting, is_still_sending=deletion is Deletion.STILL_SENDING)
                self.shares.settle(sitting, None)
                return
        raise StoreUnavailable("races")

    def game_after(self, game_id: str, published: PublishedCommit) -> LoadedGame | None:
        """Decodes and caches the game that a published commit holds, with that commit's events.

        It returns None if an event has to be completed from the log.
        """
        # A worker also hears of its own commits, which it need not decode.
        cached = self.cache.get(game_id)
        known = cached.sitting if cached and cached.commit == published.commit else None
        sitting = known or format.read_sitting(published.snapshot)
        entries = tuple(map(format.read_entry, published.events))
        if any(map(lacks_its_lineup, entries)):
            return None
        loaded = LoadedGame(sitting, published.commit, published.now, None, entries)
        self.cache.put(loaded)
        return loaded

    def run_clock(self, loaded: LoadedGame, receipt_id: str = "") -> LoadedGame:
        """Commits the moves that the clock owes, unless the given receipt turns up first.

        It makes only the moves that were due when the game was read. A slow Redis could otherwise
        keep a request waiting while the clock plays one turn after another. If the clock owes
        nothing, it returns the very game that it was given.
        """
        asked_at = loaded.now
        while not loaded.receipt and (
            loaded.sitting.clock.is_over_time(asked_at)
            or loaded.sitting.clock.has_too_long_left(loaded.now)
        ):
            payer = loaded.sitting.payer or "clock"
            change = self.shares.paid_change(loaded, payer, make_overdue_moves)
            if not change.entries:
                break  # The seat on turn is using its bank, and no outage has cost it any.
            try:
                loaded = self.commit(loaded, change, receipt_id)
            except Conflict as conflict:
                loaded = conflict.latest
            # The last move was so long ago that the game has expired.
            if loaded.has_expired:
                raise GameNotFound()
        return loaded

    def commit(
        self,
        loaded: LoadedGame,
        change: Change,
        receipt_id: str = "",
        receipt: Receipt | None = None,
    ) -> LoadedGame:
        """Stores the change if the game is still as it was loaded, or else raises `Conflict`."""
        renew(change, self._time_to_live)
        sitting, rematch = change.sitting, change.rematch
        booking = self.scheduler.book(loaded.sitting, change)
        time_limits = (booking.not_after, loaded.is_cached and loaded.now + CLOCK_SLACK_MS)
        commit = Commit(
            parent=loaded.commit,
            commit=token_urlsafe(9),
            expires_at=sitting.expires_at,
            events=list(map(format.write, change.entries)),
            rounds=list(map(format.write, change.past_rounds)),
            receipt_id=receipt_id,
            receipt=format.write(receipt) if receipt else None,
            not_after=min(filter(None, time_limits), default=None),
            rematch=_first_commit(rematch, booking.rematch_skips_delivery) if rematch else None,
            lease=booking.lease,
            skips_delivery=booking.skips_delivery,
        )
        reply = self.store.commit(sitting.id, format.write_sitting(sitting), commit)
        if isinstance(reply, RawGame):
            metrics.conflicts["cache" if loaded.is_cached else "race"].inc()
            raise Conflict(self._loaded_from(reply, receipt_id))
        _count_games(change)
        if booking.confirm:
            booking.confirm(reply)
        committed = LoadedGame(sitting, commit.commit, reply.now)
        self.cache.put(committed)
        self.shares.settle(loaded.sitting, sitting)
        return committed

    def _tombstone_of(self, loaded: LoadedGame) -> Tombstone:
        sitting = loaded.sitting
        if not sitting.rematch_id:
            return Tombstone(loaded.now, None, frozenset())
        seats = self.log.seats_handed_over(sitting)
        return Tombstone(loaded.now, sitting.rematch_id, seats, sitting.grants.revoked)

    def _loaded_from(self, raw: RawGame, receipt_id: str = "") -> LoadedGame:
        """Decodes and caches a game that clients may see, and refuses any other as not found."""
        if raw.commit is None:
            raise GameNotFound()
        loaded = decoded(raw, self.log, receipt_id)
        # Redis keeps such a game a little longer if messages of it wait.
        if loaded.sitting.terms.notify and loaded.has_expired:
            raise GameNotFound()
        self.cache.put(loaded)
        return loaded


def _first_commit(rematch: Change, skips_delivery: bool) -> FirstCommit:
    snapshot = format.write_sitting(rematch.sitting).decode()
    events = list(map(format.write, rematch.entries))
    return FirstCommit(rematch.sitting.id, snapshot, events, skips_delivery)


def _count_games(change: Change) -> None:
    if change.new_game:
        metrics.games_started.inc()
    if change.finishes_the_game:
        metrics.games_finished.inc()
