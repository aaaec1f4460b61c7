"""Opens a backup by its name as any Unix tool would. `-` is standard input or output."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import IO

_STDIN, _STDOUT = 0, 1


def is_standard_output(name: str) -> bool:
    """Returns whether the name is `-`, or another name for standard output such as /dev/stdout."""
    path = Path(name)
    return name == "-" or (path.exists() and os.path.samestat(path.stat(), os.fstat(_STDOUT)))


@contextmanager
def opened_to_read(name: str) -> Iterator[IO[bytes]]:
    with open(_STDIN if name == "-" else name, "rb", closefd=name != "-") as source:
        yield _unless_a_terminal(source)


@contextmanager
def opened_to_write(name: str) -> Iterator[IO[bytes]]:
    """Opens a backup for writing.

    A pipe or a device is written to directly. A file is replaced only once the new one is whole.
    """
    path = Path(name)
    if is_standard_output(name):
        with open(_STDOUT, "wb", closefd=False) as target:
            yield _unless_a_terminal(target)
    elif name.endswith("/") or (path.exists() and not path.is_file()):
        with open(name, "wb") as target:  # noqa: PTH123 A path would drop the final slash.
            yield _unless_a_terminal(target)
    else:
        with _replacing(Path(os.path.realpath(path))) as target:
            yield target


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """Opens a new file that replaces `path` at the end. It holds every hand, so it is private."""
    # The file is made inside the `try`, so that a signal which comes at once still removes it.
    partial = path.with_name(f".{path.name}.{token_hex(4)}.partial")
    try:
        descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(descriptor, "wb") as target:
            yield target
            target.flush()
            os.fsync(descriptor)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _unless_a_terminal(file: IO[bytes]) -> IO[bytes]:
    if file.isatty():
        advice = "it is a terminal. Redirect it, and give `docker exec` or `kubectl exec` no -t"
        raise OSError(errno.ENOTTY, advice)
    return file
