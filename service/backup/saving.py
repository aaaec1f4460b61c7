"""Copies every game to a backup, but never in place of a better one."""

import sys
from collections.abc import Iterator
from pathlib import Path

from service.backup import BadBackup
from service.backup.files import dated_beside, is_standard_output, opened_to_read, opened_to_write
from service.backup.format import Unreadable, read_games, write_games
from service.backup.progress import with_progress
from service.backup.public_keys import public_keys_in
from service.backup.series import saved_games
from service.backup.snapshots import expiry_of
from service.redis_io.client import RedisClient, StoreUnavailable
from service.redis_io.layout import Shifted
from service.schemas.answers.certificates import PublicKey
from service.store.copies import SavedGame, undumped
from service.store.games import Store


def back_up(redis: RedisClient, name: str, overwrite: bool) -> None:
    """Writes every game to the backup of this name, and prints how many there were."""
    backup = _NewBackup(Store(redis), overwrite)
    try:
        report = sys.stderr if is_standard_output(name) else sys.stdout
        with opened_to_write(name, backup.place_for) as target:
            write_games(with_progress(backup.games(), "Saving"), target, backup.public_keys)
    except OSError as error:
        raise BadBackup(f"{name} cannot be written: {error.strerror}.") from None
    except Shifted:
        raise BadBackup(
            "Redis has restarted or failed over, or its slots are moving or are not all served, so "
            "no backup was made. Try again once it has settled."
        ) from None
    print(f"Games copied: {backup.count}", file=report)
    if backup.detour:
        raise BadBackup(f"{name} was left as it is, as {backup.detour}. --overwrite replaces it.")


class _NewBackup:
    """Remembers enough of the games that it saves to be compared with an older backup."""

    def __init__(self, store: Store, overwrite: bool) -> None:
        self._store = store
        self._overwrite = overwrite
        # Each id, as a number, has the length of its game's log, or None for a tombstone.
        self._lengths: dict[int, int | None] = {}
        self._saved_at = 0
        self.public_keys = public_keys_in(store)
        self.count = 0  # Tombstones are copied too, but are not counted.
        self.detour = ""  # If it is given a dated name, this says why, and what the name is.

    def games(self) -> Iterator[SavedGame]:
        for game in saved_games(self._store):
            self._lengths[int(game.id, 16)] = None if game.is_deleted else game.log_length
            self._saved_at = game.saved_at
            self.count += not game.is_deleted
            yield game
        if not (self.count or self._overwrite):
            raise BadBackup(
                "There are no games here, so no backup was made. Check REDIS_URL or the data "
                "folder, or give --overwrite to write an empty one."
            )

    def place_for(self, path: Path) -> Path:
        """Returns the path itself, or a dated one if the file that is there must be kept."""
        is_free = self._overwrite or not path.exists() or not path.stat().st_size
        if is_free or not (reason := self._reason_to_keep(path)):
            return path
        dated = dated_beside(path)
        self.detour = f"{reason}. The new backup is {dated}"
        return dated

    def _reason_to_keep(self, path: Path) -> str | None:
        keys: set[PublicKey] = set()
        try:
            with opened_to_read(str(path)) as source:
                older = (undumped(self._store, each) for each in read_games(source, keys.update))
                lacking = sum(map(self._lacks, with_progress(older, "Comparing")))
        except Unreadable as error:
            return str(error)
        except OSError as error:
            return f"it cannot be read: {error.strerror}"
        except StoreUnavailable:
            return "it is of format 1, and this Redis could not read it for a comparison"
        if lacking:
            return f"Redis has lost {lacking} of its games, or some of their moves"
        return "Redis has lost one of its public keys" if keys - set(self.public_keys) else None

    def _lacks(self, older: SavedGame) -> bool:
        """Returns whether the older copy has something that the new backup should have had."""
        length = self._lengths.get(int(older.id, 16), 0)
        if older.is_deleted or length is None or length >= older.log_length:
            return False
        return expiry_of(older) > self._saved_at
