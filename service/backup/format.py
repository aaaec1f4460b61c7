"""Writes and reads a backup, which is gzipped lines of JSON.

The first line says what the file is, and the last says how many games came between. Each game has a
checksum of its own, so that nothing damaged is restored from a pipe, whose end is not yet known.
A backup of format 1 has only the games' lines, and no checksums.
"""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

from msgspec import DecodeError, Raw, Struct, json
from msgspec.structs import replace

from service.store.copies import DumpedGame, SavedGame

FORMAT = 2
_DAMAGED = "it is damaged or cut short, or is no backup"


class Unreadable(Exception):
    """The input is no whole backup. The message says why, in words that can follow its name."""


class _Start(Struct):
    ristiklappi_backup: int = 1  # The value is the backup's format.


class _Game(Struct, tag="game"):
    crc32: int
    game: Raw


class _End(Struct, tag="end"):
    games: int


def write_games(games: Iterable[SavedGame], target: IO[bytes]) -> None:
    """Writes the games as a backup. If they fail to come, its last line is left out."""
    count = 0
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=target) as file:
        file.write(json.encode(_Start(FORMAT)) + b"\n")
        for encoded in map(json.encode, games):
            file.write(json.encode(_Game(zlib.crc32(encoded), Raw(encoded))) + b"\n")
            count += 1
        file.write(json.encode(_End(count)) + b"\n")


def read_games(source: IO[bytes]) -> Iterator[SavedGame | DumpedGame]:
    """Yields each game that is whole, and raises `Unreadable` at the first thing that is not."""
    try:
        with gzip.GzipFile(fileobj=source, mode="rb") as file:
            first = file.readline()
            if file.mtime is None:
                raise Unreadable("it is empty")
            format = json.decode(first or b"{}", type=_Start).ristiklappi_backup
            if format > FORMAT:
                raise Unreadable(f"it is of format {format}, which needs a newer release")
            if format == FORMAT:
                yield from _checked_games(file)
            elif first:
                for line in chain([first], file):
                    yield replace(json.decode(line, type=DumpedGame), saved_at=file.mtime * 1000)
    except (OSError, EOFError, zlib.error, DecodeError, UnicodeDecodeError) as error:
        raise Unreadable(getattr(error, "strerror", None) or _DAMAGED) from None


def _checked_games(file: gzip.GzipFile) -> Iterator[SavedGame]:
    """Yields each game whose checksum is right, and checks the count on the last line."""
    decoder: json.Decoder[_Game | _End] = json.Decoder(_Game | _End)
    for count, line in enumerate(file):
        match decoder.decode(line):
            case _Game(crc32, game) if crc32 == zlib.crc32(bytes(game)):
                yield json.decode(game, type=SavedGame)
            case _End(games) if games == count and not file.read(1):
                return
            case _:
                break
    raise Unreadable(_DAMAGED)
