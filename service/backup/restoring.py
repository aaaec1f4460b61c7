"""Puts a backup's games back, and says what came of them."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader

from service.backup import BadBackup
from service.backup.files import opened_to_read
from service.backup.format import Unreadable, read_games
from service.backup.merging import Verdict, judge
from service.backup.progress import with_progress
from service.backup.public_keys import put_keys_back
from service.engine import Refusal
from service.jobs.scheduler import QueueScheduler
from service.redis_io.client import RedisClient, StoreUnavailable
from service.redis_io.preflight import unfit
from service.referee.repository import MAX_ATTEMPTS, GameRepository
from service.schemas.answers.certificates import PublicKey
from service.settings import Settings
from service.store.copies import DumpedGame, SavedGame, put_back, saved, undumped
from service.store.games import Store


class _Tally(Counter[Verdict]):
    def __str__(self) -> str:
        shown = (verdict for verdict in Verdict if self[verdict] or verdict is Verdict.COPY)
        return ", ".join(f"{verdict}: {self[verdict]}" for verdict in shown)


def restore(redis: RedisClient, name: str, settings: Settings, overwrite: bool) -> None:
    """Puts a backup's games and public keys back.

    A file is checked from end to end before anything is changed. A pipe can be read only once, so
    its games are checked one by one as they are restored.
    """
    store = Store(redis, settings.wait_replicas)
    try:
        with opened_to_read(name) as source:
            total = _count_games(source) if source.seekable() else None
            keys: list[PublicKey] = []
            games = with_progress(read_games(source, keys.extend), "Restoring", total)
            tally = _put_all_back(games, store, settings, overwrite)
            put_keys_back(store, keys)
    except (OSError, Unreadable) as error:
        cause = getattr(error, "strerror", error)
        raise BadBackup(f"{name} cannot be restored: {cause}.") from None
    print(tally)
    if tally[Verdict.DIVERGED]:
        raise BadBackup(
            "Each game that has diverged was left as Redis has it. --overwrite would take the "
            "backup's copy instead, of every game."
        )


def _count_games(source: BufferedReader) -> int:
    start = source.tell()
    count = sum(1 for _ in with_progress(read_games(source), "Checking"))
    source.seek(start)
    return count


def _put_all_back(
    backup: Iterator[SavedGame | DumpedGame], store: Store, settings: Settings, overwrite: bool
) -> _Tally:
    """Restores each game and restarts its jobs. On a failure it prints how far it got."""
    scheduler = QueueScheduler(store, settings)
    games = GameRepository(store, scheduler, settings)
    tally = _Tally()
    try:
        for game in (undumped(store, each) for each in backup):
            verdict, was_alive = _put_back(store, game, overwrite)
            # An existing game may be one whose jobs an earlier restore did not get to.
            with suppress(Refusal):  # The read is refused if a newer release stored the game.
                if loaded := games.read_for_messages(game.id):
                    scheduler.restart(loaded)
            tally[verdict] += was_alive or not game.is_deleted
            if verdict is Verdict.DIVERGED:
                print(
                    f"{game.id} has diverged: Redis and the backup differ on its past.",
                    file=sys.stderr,
                )
    except Unreadable:
        if tally.total():
            print(f"{tally}, not reached: all after the damage")
        raise
    except StoreUnavailable as error:
        left = 1
        with suppress(Unreadable):
            for each in backup:
                left += isinstance(each, DumpedGame) or not each.is_deleted
        print(f"{tally}, not reached: {left}")
        raise BadBackup(f"The restore is incomplete. {_advice_for(error)}") from None
    return tally


def _put_back(store: Store, game: SavedGame, overwrite: bool) -> tuple[Verdict, bool]:
    """Carries out the verdict on a game. It also returns whether Redis had the game alive."""
    for _ in range(MAX_ATTEMPTS):
        stored = saved(store, game.id)
        verdict = judge(game, stored, overwrite)
        if not verdict.writes or put_back(store, game, instead_of=stored):
            return verdict, stored.exists and not stored.is_deleted
    raise StoreUnavailable("races")


def _advice_for(error: StoreUnavailable) -> str:
    if error.cause == "full":
        return "Redis is out of memory: raise its maxmemory, and restore again."
    if error.cause == "replicas":
        return "Too few replicas confirmed a game: restore again when they are back."
    if error.cause == "races":
        return "A game is being played too fast to be replaced: restore again."
    if "DUMP payload" in str(error.__cause__):
        return (
            "This backup is of format 1, in a form that this Redis cannot read. Restore it into "
            "the kind of Redis that it came from, and back that up again."
        )
    return str(unfit(error.__cause__ or error))
