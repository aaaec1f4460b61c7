"""The durable Redis that the service runs for itself when it is given none."""

import fcntl
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from redis import Redis

from service.store.fitness import UnfitRedis
from service.store.link import REDIS_TROUBLE

START_SECONDS = 120  # It must read its whole append-only file first.
STOP_SECONDS = 30


class PrivateRedis:
    def __init__(self, program: str, data_dir: Path, socket: Path) -> None:
        self.url = f"unix://{socket}"
        self._data_dir = data_dir
        self._log = data_dir / "redis.log"
        self._command = [
            *(program, "--port", "0", "--unixsocket", str(socket), "--unixsocketperm", "700"),
            *("--dir", str(data_dir), "--logfile", str(self._log), "--save", ""),
            *("--appendonly", "yes", "--appendfsync", "always"),
            *("--maxmemory-policy", "noeviction"),
        ]
        self._process = self._spawn()

    def await_ready(self) -> None:
        with Redis.from_url(self.url) as client:
            for _ in _ticks(START_SECONDS):
                if self._process.poll() is not None:
                    break
                with suppress(*REDIS_TROUBLE):
                    client.ping()
                    return
        raise UnfitRedis(f"The private Redis did not start; {self._log} says why.")

    def revive(self) -> None:
        if self._process.poll() is not None:
            self._process = self._spawn()

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait(STOP_SECONDS)

    def _spawn(self) -> subprocess.Popen[bytes]:
        """The child inherits a lock on its pid file, which thus lasts just as long as it does."""
        with (self._data_dir / "redis.pid").open("a+") as pid_file:
            for _ in _ticks(STOP_SECONDS):
                try:
                    fcntl.flock(pid_file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:  # One has outlived its killed master.
                    pid_file.seek(0)
                    with suppress(ProcessLookupError, ValueError):
                        os.kill(int(pid_file.read()), signal.SIGTERM)
            else:
                raise UnfitRedis(f"An earlier Redis still uses {self._data_dir} and will not stop.")
            process = subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                pass_fds=[pid_file.fileno()],
                start_new_session=True,  # Ctrl-C must not stop it before the workers.
            )
            pid_file.truncate(0)
            pid_file.write(str(process.pid))
        return process


@contextmanager
def private_redis(data_dir: Path) -> Iterator[PrivateRedis]:
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None:
        raise UnfitRedis(
            "No redis-server or valkey-server is on PATH: install one or set REDIS_URL."
        )
    data_dir = data_dir.resolve()
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (data_dir / "service.lock").open("w")
    except OSError as error:
        raise UnfitRedis(f"The data folder {data_dir} cannot be used: {error.strerror}.") from None

    # A socket's path is limited to about 100 bytes, so it cannot go in the data folder or TMPDIR.
    with lock, tempfile.TemporaryDirectory(prefix="ristiklappi-", dir="/tmp") as socket_dir:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # Unlike flock, not kept by workers.
        except OSError:
            raise UnfitRedis(f"Another server is using the data folder {data_dir}.") from None
        redis = PrivateRedis(program, data_dir, Path(socket_dir) / "redis.sock")
        try:
            redis.await_ready()
            yield redis
        finally:
            redis.stop()


def _ticks(seconds: float) -> Iterator[None]:
    give_up = time.monotonic() + seconds
    while time.monotonic() < give_up:
        yield
        time.sleep(0.05)
