"""Starts, watches and stops the embedded Redis's process."""

import fcntl
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from redis import Redis

from service.redis_io.connections import REDIS_TROUBLE
from service.redis_io.embedded import data_folder
from service.redis_io.embedded.data_folder import LOCK, LOG, PID, SOCKET
from service.redis_io.preflight import OLDEST_VERSION, UnfitRedis
from service.runtime import logs, scratch

START_SECONDS = 120  # Redis must read its whole append-only file before it answers.
# After this long Redis is killed, which loses nothing, as every write is on the disk.
STOP_SECONDS = 3
# The service has a user of its own, so that its rights can be cut. Redis replays its append-only
# file with the rights of `default`, which must therefore keep them all.
_USER = ("--user", "referee", "on", "nopass", "~*", "&*", "+@all")
_ONLY_READS = ("-@write", "--maxmemory", "1")
# A link of this name, beside the socket, leads to the data folder that the socket serves.
_SERVED = "data"


class EmbeddedRedis:
    """Runs a Redis process that listens only on a Unix socket. Creating one starts it."""

    def __init__(self, program: str, data_dir: Path, scratch_dir: Path, megabytes: int) -> None:
        self.url = _url_of(scratch_dir / SOCKET)
        self._data_dir = data_dir
        self._scratch_dir = scratch_dir
        self._command = [
            *(program, "--port", "0", "--unixsocket", str(scratch_dir / SOCKET)),
            *("--unixsocketperm", "700", "--logfile", LOG, "--save", ""),
            *("--appendonly", "yes", "--appendfsync", "always"),
            *("--maxmemory", f"{megabytes}mb", "--maxmemory-policy", "noeviction"),
            *_USER,
        ]
        self._start(data_folder.disk_trouble(data_dir))

    def await_ready(self) -> None:
        for _ in _ticks(START_SECONDS):
            if self._process.poll() is not None:
                break
            if _answers(self.url):
                return
        cause = self._disk_trouble or data_folder.why_redis_stopped(self._data_dir)
        raise UnfitRedis(f"The embedded Redis did not start in {self._data_dir}: {cause}.")

    def compact(self) -> None:
        """Has Redis rewrite its append-only file, which drops what has been deleted from it."""
        if not self._disk_trouble:
            with suppress(*REDIS_TROUBLE), Redis.from_url(self.url) as client:
                client.bgrewriteaof()

    def tend(self) -> None:
        """Restarts Redis if it has died or lost its socket, or if its disk has changed state."""
        trouble = data_folder.disk_trouble(self._data_dir)
        is_starting = time.monotonic() < self._started_at + STOP_SECONDS
        is_reachable = is_starting or (self._scratch_dir / SOCKET).exists()
        try:
            self._keep_scratch()
            if trouble == self._disk_trouble and self._process.poll() is None and is_reachable:
                return
            if not trouble:
                logs.write("warning", f"Starting the embedded Redis again in {self._data_dir}.")
            self.stop()
            self._start(trouble)
        except (OSError, UnfitRedis) as error:
            logs.write("error", f"The embedded Redis cannot be started: {error}")

    def stop(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _keep_scratch(self) -> None:
        scratch.keep(self._scratch_dir)
        with suppress(FileExistsError):
            (self._scratch_dir / _SERVED).symlink_to(self._data_dir)

    def _start(self, disk_trouble: str | None) -> None:
        """Starts Redis. If the disk takes no writes, Redis is started so that it only serves reads.

        Redis would otherwise exit at the first write to the disk that fails.
        """
        self._disk_trouble, self._started_at = disk_trouble, time.monotonic()
        self._keep_scratch()
        folder, options = self._data_dir, _ONLY_READS if disk_trouble else ()
        with _pid_lock(folder) as lock:
            data_folder.check(folder)
            if disk_trouble:
                message = f"The disk of {folder} takes no writes ({disk_trouble})."
                logs.write("error", f"{message} Games can only be read.")
            else:
                data_folder.keep_private(folder)
                data_folder.trim_zeros(folder)
            if not os.access(folder, os.W_OK):  # Redis would not even open its files.
                shutil.rmtree(folder := self._scratch_dir / "copy", ignore_errors=True)
                shutil.copytree(self._data_dir, folder, symlinks=True)
            self._process = subprocess.Popen(
                [*self._command, *options, "--dir", str(folder)],
                stdin=subprocess.DEVNULL,
                env=os.environ | {"LC_ALL": "C"},  # Redis exits if its locale is not installed.
                umask=0o077,
                pass_fds=[lock],
                start_new_session=True,  # Ctrl-C must not stop Redis before the workers.
            )
        with suppress(OSError):
            (self._data_dir / PID).write_text(str(self._process.pid))


def running_url(data_dir: Path) -> str | None:
    """Returns the URL of the embedded Redis that a server is running in this folder, if any.

    A copy of a live folder has a link to the original's socket, and must not be taken for it.
    """
    socket = (data_dir / SOCKET).resolve()
    with suppress(OSError):
        if socket.with_name(_SERVED).samefile(data_dir) and _answers(_url_of(socket)):
            return _url_of(socket)
    return None


def _url_of(socket: Path) -> str:
    return f"unix://referee:any@{socket}"


def _answers(url: str) -> bool:
    with suppress(*REDIS_TROUBLE), Redis.from_url(url) as client:
        return bool(client.ping())
    return False


@contextmanager
def embedded_redis(data_dir: Path, megabytes: int) -> Iterator[EmbeddedRedis]:
    """Locks the data folder, and runs a Redis in it until the block ends."""
    program, data_dir = _program(), data_dir.resolve()
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        data_folder.check(data_dir)
        lock = (data_dir / LOCK).open("w")
    except OSError as error:
        raise UnfitRedis(f"The data folder {data_dir} cannot be used: {error.strerror}.") from None

    # A socket's path is limited to about 100 bytes, so it cannot go in the data folder or TMPDIR.
    with lock, tempfile.TemporaryDirectory(prefix="ristiklappi-", dir="/tmp") as scratch_dir:
        try:
            # Workers do not inherit this lock, as they would one from flock.
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise UnfitRedis(f"Another server is using the data folder {data_dir}.") from None
        # Only a backup needs this link, and the disk may be too full for it.
        with suppress(OSError):
            (data_dir / SOCKET).unlink(missing_ok=True)
            (data_dir / SOCKET).symlink_to(Path(scratch_dir) / SOCKET)
        redis = EmbeddedRedis(program, data_dir, Path(scratch_dir), megabytes)
        try:
            redis.await_ready()
            yield redis
        finally:
            redis.stop()
            with suppress(OSError):
                (data_dir / SOCKET).unlink()


def _program() -> str:
    """Returns a server that is new enough. An older one would start without the games."""
    found = list(filter(None, map(shutil.which, ("redis-server", "valkey-server"))))
    if not found:
        raise UnfitRedis(
            "No redis-server or valkey-server is on PATH: install one or set REDIS_URL."
        )
    for program in found:
        told = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
        if (version := re.search(r"v=(\d+)", told)) and int(version[1]) >= OLDEST_VERSION:
            return program
    raise UnfitRedis(f"{found[0]} is too old: put Redis {OLDEST_VERSION} or later first on PATH.")


@contextmanager
def _pid_lock(data_dir: Path) -> Iterator[int]:
    """Locks the pid file, after stopping any Redis that an earlier server left in the folder.

    A Redis that inherits the lock holds it for exactly as long as it runs.
    """
    pid_file = data_dir / PID
    with os.fdopen(os.open(pid_file, os.O_RDONLY | os.O_CREAT, 0o600)) as lock:
        kill_at = time.monotonic() + STOP_SECONDS
        for _ in _ticks(3 * STOP_SECONDS):
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:  # A Redis has outlived the server that started it.
                stop = signal.SIGTERM if time.monotonic() < kill_at else signal.SIGKILL
                with suppress(ProcessLookupError, ValueError):
                    os.kill(int(pid_file.read_text()), stop)
        else:
            raise UnfitRedis(f"An earlier Redis still uses {data_dir} and will not stop.")
        yield lock.fileno()


def _ticks(seconds: float) -> Iterator[None]:
    """Yields twenty times a second, until this many seconds have passed."""
    give_up = time.monotonic() + seconds
    while time.monotonic() < give_up:
        yield
        time.sleep(0.05)
