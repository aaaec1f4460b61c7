"""Checks the embedded Redis's folder before a start, and mends what a machine can do to it."""

import errno
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from service.redis_io.preflight import UnfitRedis
from service.runtime import logs

DISK_RESERVE = 2**20
LOCK, LOG, PID, SOCKET = "service.lock", "redis.log", "redis.pid", "redis.sock"
_DATA = "appendonlydir"
_MANIFEST = f"{_DATA}/appendonly.aof.manifest"


def has_games(folder: Path) -> bool:
    """Returns whether an embedded Redis has ever kept its data in this folder."""
    return (folder / _MANIFEST).exists()


def check(folder: Path) -> None:
    """Refuses a folder whose games Redis could not open, or would pass over in silence."""
    for path in _our_files(folder):
        if path.lstat().st_uid != os.geteuid() and not os.access(path, os.R_OK | os.W_OK):
            raise UnfitRedis(
                f"{path} belongs to another user, as after a command that was run as root. "
                f"Run `sudo chown -R {os.geteuid()} {folder}`."
            )
    patterns = ("*.aof", "*.rdb", f"{_DATA}/*.aof", f"{_DATA}/*.rdb")
    data_files = [file for pattern in patterns for file in folder.glob(pattern)]
    if data_files and not has_games(folder):
        raise UnfitRedis(
            f"There is {data_files[0]} but no {folder / _MANIFEST}, so Redis would start with no "
            "games. Put the manifest back, or restore a backup into a new folder."
        )


def keep_private(folder: Path) -> None:
    """Lets only the owner read the games. A folder that has other uses keeps its own mode."""
    ours = _our_files(folder)
    is_shared = not set(folder.iterdir()) <= {*ours, folder / SOCKET}
    for path in ours[is_shared:]:
        with suppress(OSError):  # The disk may be read-only.
            path.chmod(path.stat().st_mode & 0o700)


def trim_zeros(folder: Path) -> None:
    """Cuts off the zeros that a power cut can leave after the last write. They hold no move."""
    for file in folder.glob(f"{_DATA}/*.incr.aof"):
        with file.open("rb") as data:
            data.seek(max(file.stat().st_size - 1, 0))
            if data.read() != b"\0":
                continue
        os.truncate(file, len(file.read_bytes().rstrip(b"\0")))
        logs.write("warning", f"The zeros that a power cut leaves were cut off {file}.")


def disk_trouble(folder: Path) -> str | None:
    """Returns why the folder takes no writes, or None if it does."""
    try:
        tempfile.TemporaryFile(dir=folder).close()
        is_full = shutil.disk_usage(folder).free < DISK_RESERVE
    except OSError as error:
        return error.strerror
    return os.strerror(errno.ENOSPC) if is_full else None


def why_redis_stopped(folder: Path) -> str:
    """Returns Redis's last complaint in its log, and what to do about it."""
    log = folder / LOG
    lines = log.read_text(errors="replace").splitlines() if log.exists() else []
    complaints = [line.partition(" # ")[2].rstrip(".") for line in lines[-5:] if " # " in line]
    for complaint in complaints:
        if "RDB format version" in complaint or "Wrong signature" in complaint:
            return (
                f"{complaint}. A newer Redis, or Valkey, may have written these games: put that "
                "one first on PATH. To leave it, make a backup with it and restore that"
            )
    return (
        f"{'. '.join(complaints[-1:]) or 'it gave no reason'}. If a file is damaged, copy the "
        f"folder and run `redis-check-aof --fix {folder / _MANIFEST}`, or restore a backup into a "
        "new folder"
    )


def _our_files(folder: Path) -> list[Path]:
    """Returns the folder itself, followed by all that the embedded Redis keeps in it."""
    patterns = (LOCK, LOG, PID, _DATA, f"{_DATA}/*")
    return [folder, *(path for pattern in patterns for path in folder.glob(pattern))]
