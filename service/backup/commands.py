"""Copies every game to a file, or a file's games back, and says what came of it."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO, TypeVar

from tqdm import tqdm

from service.backup import BadBackup
from service.backup.files import is_standard_output, opened_to_read, opened_to_write
from service.backup.format import Unreadable, read_games, write_games
from service.backup.series import saved_games
from service.engine import Refusal
from service.jobs.scheduler import QueueScheduler
from service.redis_io.client import RedisClient, StoreUnavailable
from service.redis_io.layout import Shifted
from service.redis_io.preflight import unfit
from service.referee.repository import GameRepository
from service.settings import Settings
from service.store.copies import DumpedGame, Restored, SavedGame, put_back
from service.store.games import Store

T = TypeVar("T")


class _Progress(Counter[Restored]):
    """Counts games by what came of them. Tombstones are copied too, but are not counted."""

    def __str__(self) -> str:
        skipped = (why for why in Restored if why is not Restored.COPIED and self[why])
        parts = (f"skipped as {why}: {self[why]}" for why in skipped)
        return ", ".join([f"Games copied: {self[Restored.COPIED]}", *parts])


def back_up(redis: RedisClient, name: str, may_be_empty: bool) -> None:
    """Writes every game to the backup of this name, and prints how many there were."""
    progress = _Progress()

    def counted(games: Iterator[SavedGame]) -> Iterator[SavedGame]:
        for game in games:
            progress[Restored.COPIED] += not game.is_deleted
            yield game
        if not (progress.total() or may_be_empty):
            raise BadBackup(
                "There are no games here, so no backup was made. Check REDIS_URL or the data "
                "folder, or give --overwrite to write an empty one."
            )

    try:
        report = sys.stderr if is_standard_output(name) else sys.stdout
        with opened_to_write(name) as target:
            write_games(_with_progress(counted(saved_games(Store(redis))), "Saving"), target)
    except OSError as error:
        raise BadBackup(f"{name} cannot be written: {error.strerror}.") from None
    except Shifted:
        raise BadBackup(
            "Redis has restarted or failed over, or its slots are moving or are not all served, so "
            "no backup was made. Try again once it has settled."
        ) from None
    print(progress, file=report)


def restore(redis: RedisClient, name: str, settings: Settings, overwrite: bool) -> None:
    """Puts a backup's games back.

    A file is checked from end to end before anything is changed. A pipe can be read only once, so
    its games are checked one by one as they are restored.
    """
    try:
        with opened_to_read(name) as source:
            total = _count_games(source) if source.seekable() else None
            saved = _with_progress(read_games(source), "Restoring", total)
            _put_all_back(saved, Store(redis, settings.wait_replicas), settings, overwrite)
    except (OSError, Unreadable) as error:
        cause = getattr(error, "strerror", error)
        raise BadBackup(f"{name} cannot be restored: {cause}.") from None


def _count_games(source: IO[bytes]) -> int:
    start = source.tell()
    count = sum(1 for _ in _with_progress(read_games(source), "Checking"))
    source.seek(start)
    return count


def _put_all_back(
    saved: Iterator[SavedGame | DumpedGame],
    store: Store,
    settings: Settings,
    overwrite: bool,
) -> None:
    """Restores each game and restarts its jobs. It prints how far it got, even on failure."""
    scheduler = QueueScheduler(store, settings)
    games = GameRepository(store, scheduler, settings)
    progress = _Progress()
    try:
        for game in saved:
            # A tombstone is put back, but never in place of a game.
            outcome = put_back(store, game, overwrite and not game.is_deleted)
            # An existing game may be one whose jobs an earlier restore did not get to.
            with suppress(Refusal):  # The read is refused if a newer release stored the game.
                if loaded := games.read_for_messages(game.id):
                    scheduler.restart(loaded)
            progress[outcome] += not game.is_deleted
    except Unreadable:
        if progress.total():
            print(f"{progress}, not reached: all after the damage")
        raise
    except StoreUnavailable as error:
        left = 1
        with suppress(Unreadable):
            for game in saved:
                left += not game.is_deleted
        print(f"{progress}, not reached: {left}")
        raise BadBackup(f"The restore is incomplete. {_advice_for(error)}") from None
    print(progress)


def _advice_for(error: StoreUnavailable) -> str:
    if error.cause == "full":
        return "Redis is out of memory: raise its maxmemory, and restore again."
    if error.cause == "replicas":
        return "Too few replicas confirmed a game: restore again when they are back."
    if "DUMP payload" in str(error.__cause__):
        return (
            "This backup is of format 1, in a form that this Redis cannot read. Restore it into "
            "the kind of Redis that it came from, and back that up again."
        )
    return str(unfit(error.__cause__ or error))


def _with_progress(games: Iterable[T], action: str, total: int | None = None) -> Iterator[T]:
    """Shows progress on a terminal, once the work has taken a second."""
    yield from tqdm(games, action, total, leave=False, unit=" games", delay=1, disable=None)
