"""Writes and reads a backup, which is gzipped lines of JSON.

The first line says what the file is, and has the public signing keys. The last says how many games
came between. Each game has a checksum of its own, so that nothing damaged is restored from a pipe,
whose end is not yet known. A key's `kid` serves as its checksum.
A backup of format 1 has only the games' lines, and no checksums.
"""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from io import BufferedIOBase, BufferedReader
from itertools import chain
from typing import IO, TypeVar

from msgspec import DecodeError, Raw, Struct, json
from msgspec.structs import replace

from service.certificates.signer import is_whole
from service.schemas.answers.certificates import PublicKey
from service.store.copies import DumpedGame, SavedGame

T = TypeVar("T")

FORMAT = 2
_GZIP = b"\x1f"  # A gzipped file starts with this byte, and JSON never does.
_LONGEST_FIRST_LINE = 2**26  # In format 1 that line is a game.
_DAMAGED = "it is damaged or cut short"
_FOREIGN = "it is no backup, or another program has packed it or changed its encoding"


class Unreadable(Exception):
    """The input is no whole backup. The message says why, in words that can follow its name."""


class _Start(Struct):
    ristiklappi_backup: int  # The value is the backup's format.


class _StartWithKeys(_Start, omit_defaults=True):
    public_keys: list[PublicKey] = []


class _Game(Struct, tag="game"):
    crc32: int
    game: Raw


class _End(Struct, tag="end"):
    games: int


# A new kind of line goes here, with a case in `_checked_lines`, and needs a new `FORMAT`.
_Line = _Game | _End


def write_games(
    games: Iterable[SavedGame], target: IO[bytes], public_keys: Sequence[PublicKey] = ()
) -> None:
    """Writes the games as a backup. If they fail to come, its last line is left out."""
    count = 0
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=target) as file:
        file.write(json.encode(_StartWithKeys(FORMAT, list(public_keys))) + b"\n")
        for encoded in map(json.encode, games):
            file.write(json.encode(_Game(zlib.crc32(encoded), Raw(encoded))) + b"\n")
            count += 1
        file.write(json.encode(_End(count)) + b"\n")


def read_games(
    source: BufferedReader, take_keys: Callable[[list[PublicKey]], object] = lambda _: None
) -> Iterator[SavedGame | DumpedGame]:
    """Yields each game that is whole, and raises `Unreadable` at the first thing that is not.

    Its public keys go to `take_keys` before that. A backup that has been unzipped, as a download
    can do by itself, is read too.
    """
    try:
        if not (start := source.peek(1)):
            raise Unreadable("it is empty")
        with gzip.GzipFile(fileobj=source, mode="rb") as unzipping:
            file = unzipping if start.startswith(_GZIP) else source
            first = file.readline(_LONGEST_FIRST_LINE).removeprefix(BOM_UTF8)
            format = _format_by(first)
            if format > FORMAT:
                raise Unreadable(f"it is of format {format}, which needs a newer release")
            if format > 1:
                take_keys(_checked_keys(first))
                yield from _checked_lines(file)
            elif unzipping.mtime is None:  # Format 1 has no other date, and no other checksum.
                raise Unreadable("it is of format 1, which must be gzipped as it was written")
            elif first:
                for line in chain([first], file):
                    game = json.decode(line, type=DumpedGame)
                    yield replace(game, saved_at=unzipping.mtime * 1000)
    except (OSError, EOFError, zlib.error, DecodeError, UnicodeDecodeError) as error:
        raise Unreadable(getattr(error, "strerror", None) or _DAMAGED) from None


def _format_by(first_line: bytes) -> int:
    """Returns the format of a backup that starts with this line. An empty one is of format 1."""
    with suppress(DecodeError, UnicodeDecodeError):
        return json.decode(first_line, type=_Start).ristiklappi_backup
    if first_line and not first_line.startswith(b'{"id":'):
        raise Unreadable(_FOREIGN)
    return 1


def _checked_keys(first_line: bytes) -> list[PublicKey]:
    keys = json.decode(first_line, type=_StartWithKeys).public_keys
    if not all(map(is_whole, keys)):
        raise Unreadable(_DAMAGED)
    return keys


def _checked_lines(file: BufferedIOBase) -> Iterator[SavedGame]:
    """Yields what each line holds, and checks the count on the last one."""
    decoder: json.Decoder[_Line] = json.Decoder(_Line)
    games = 0
    for line in file:
        match decoder.decode(line):
            case _Game(crc32, game):
                yield _checked(game, crc32, SavedGame)
                games += 1
            case _End(count):
                if count == games and not any(map(bytes.strip, file)):
                    return
                break
    raise Unreadable(_DAMAGED)


def _checked(encoded: Raw, crc32: int, kind: type[T]) -> T:
    if crc32 != zlib.crc32(bytes(encoded)):
        raise Unreadable(_DAMAGED)
    return json.decode(encoded, type=kind)
