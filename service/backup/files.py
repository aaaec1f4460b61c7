"""Opens a backup by its name as any Unix tool would. `-` is standard input or output."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from io import BufferedReader
from itertools import count
from pathlib import Path
from secrets import token_hex
from typing import IO, TypeVar

F = TypeVar("F", bound=IO[bytes])

_STDIN, _STDOUT = 0, 1


def is_standard_output(name: str) -> bool:
    """Returns whether the name is `-`, or another name for standard output such as /dev/stdout."""
    path = Path(name)
    return name == "-" or (path.exists() and os.path.samestat(path.stat(), os.fstat(_STDOUT)))


@contextmanager
def opened_to_read(name: str) -> Iterator[BufferedReader]:
    with open(_STDIN if name == "-" else name, "rb", closefd=name != "-") as source:
        yield _unless_a_terminal(source)


@contextmanager
def opened_to_write(name: str, place_for: Callable[[Path], Path]) -> Iterator[IO[bytes]]:
    """Opens a backup for writing.

    A pipe or a device is written to directly. A file is put in place only once it is whole, and
    `place_for` then says whether that is at its own path or at another.
    """
    path = Path(name)
    if is_standard_output(name):
        with open(_STDOUT, "wb", closefd=False) as target:
            yield _unless_a_terminal(target)
    elif name.endswith("/") or (path.exists() and not path.is_file()):
        with open(name, "wb") as target:  # noqa: PTH123 A path would drop the final slash.
            yield _unless_a_terminal(target)
    else:
        with _replacing(Path(os.path.realpath(path)), place_for) as target:
            yield target


def dated_beside(path: Path) -> Path:
    """Returns an unused path such as games-20261231T235959Z.backup, for games.backup."""
    stem = f"{path.stem}-{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    paths = (path.with_stem(f"{stem}-{number}" if number else stem) for number in count())
    return next(each for each in paths if not each.exists())


@contextmanager
def _replacing(path: Path, place_for: Callable[[Path], Path]) -> Iterator[IO[bytes]]:
    """Opens a new file that is put in place at the end. It holds every hand, so it is private."""
    # The file is made inside the `try`, so that a signal which comes at once still removes it.
    partial = path.with_name(f".{path.name}.{token_hex(4)}.partial")
    try:
        descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(descriptor, "wb") as target:
            yield target
            target.flush()
            os.fsync(descriptor)
        partial.replace(place_for(path))
    finally:
        partial.unlink(missing_ok=True)


def _unless_a_terminal(file: F) -> F:
    if file.isatty():
        advice = "it is a terminal. Redirect it, and give `docker exec` or `kubectl exec` no -t"
        raise OSError(errno.ENOTTY, advice)
    return file
