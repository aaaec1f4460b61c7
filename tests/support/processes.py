"""Runs real Redis servers and real services, on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from redis import Redis, RedisError, exceptions
from redis.backoff import NoBackoff
from redis.retry import Retry

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
REDIS_SERVER = shutil.which("redis-server") or shutil.which("valkey-server")
VALKEY = ROOT / ".tools/valkey-server/bin/valkey-server"
NEWEST_REDIS = ROOT / ".tools/newest-redis/bin/redis-server"
UV = shutil.which("uv") or ROOT / ".tools/bin/uv"


def eventually(condition, seconds=30, ignoring=()):
    """Tries the condition again and again, and returns its first true value."""
    give_up = time.monotonic() + seconds
    while time.monotonic() < give_up:
        with suppress(*ignoring):
            if value := condition():
                return value
        time.sleep(0.02)
    raise AssertionError(f"Still not so after {seconds} s: {condition.__code__}")


def free_port():
    """Returns a free port below the range that clients use, so it stays free during a restart."""
    for _ in range(100):
        port = 10_000 + int.from_bytes(os.urandom(2)) % 20_000
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No free port.")


def clean_environment(**variables):
    """Leaves out the service's and pytest's settings, and lets Python keep what it compiles."""
    settings = ("RISTIKLAPPI_", "REDIS_URL", "PORT", "PROMETHEUS_")
    dropped = (*settings, "PYTEST_ADDOPTS", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return inherited | {"no_proxy": "127.0.0.1,localhost"} | variables


def run(*command, **options):
    """Runs a command that must succeed, and returns all that it printed."""
    options = {
        "env": clean_environment(PATH=f"{BIN}:{os.environ['PATH']}"),
        "timeout": 900,
    } | options
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


class RedisServer:
    def __init__(self, *options, config="", program=REDIS_SERVER, env=None):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        # Sentinel closes every client's connection when it changes a server's role.
        reconnect = Retry(NoBackoff(), 2, supported_errors=(exceptions.ConnectionError,))
        self.client = Redis.from_url(self.url, socket_timeout=5, protocol=2, retry=reconnect)
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)
        data = "" if "--sentinel" in options else "appendonly yes\nappendfsync always"
        settings = f"port {self.port}\nbind 127.0.0.1\n{data}\n{config}\n"
        (self.folder / "redis.conf").write_text(settings)
        self._env = env
        self._command = [program, "redis.conf", *map(str, options)]
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            self._command, cwd=self.folder, env=self._env, stdout=subprocess.DEVNULL
        )
        eventually(self._is_up, ignoring=(OSError, RedisError))

    def kill(self):
        self.process.kill()
        self.process.wait()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def close(self):
        self.client.close()
        self.kill()
        self._folder.cleanup()

    def _is_up(self):
        with socket.create_connection(("127.0.0.1", self.port), timeout=5) as line:
            line.sendall(b"PING\r\n")
            return line.recv(100).startswith((b"+PONG", b"-NOAUTH"))


class Server:
    """Runs `ristiklappi serve`. Keyword arguments are its settings."""

    def __init__(self, redis_url="", *, command=None, popen=None, workers=1, port=0, **settings):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)
        self._log = self.folder / "log"
        self._command = command or [BIN / "ristiklappi", "serve"]
        settings = {"workers": workers, "creates_per_minute": 0, "records_per_minute": 0} | settings
        settings.setdefault("pack_after_seconds", 0)  # Some tests look at a game's keys.
        self.metrics_url = (
            f"http://127.0.0.1:{settings.setdefault('metrics_port', free_port())}/metrics"
        )
        variables = {f"RISTIKLAPPI_{name.upper()}": str(value) for name, value in settings.items()}
        self._popen = {"cwd": self._folder.name} | (popen or {})
        self._popen["env"] = self._popen.get("env", clean_environment(TMPDIR=self._folder.name))
        self._popen["env"] |= {"REDIS_URL": redis_url, "PORT": str(self.port), **variables}
        self._descendants = set()
        self.start()

    def start(self):
        self.process = self._launch()
        eventually(self._is_up, seconds=120, ignoring=(OSError,))
        self._descendants.update(self.process.children(recursive=True))

    @property
    def workers(self):
        return [child for child in self.process.children() if "-server" not in child.name()]

    @property
    def embedded_redis(self):
        [redis] = set(self.process.children()) - set(self.workers)
        return redis

    @property
    def log(self):
        return self._log.read_text()

    @property
    def log_lines(self):
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]

    def kill(self):
        """Kills every process at once, as when a machine is lost."""
        for process in [self.process, *self.process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def close(self):
        if self.process.poll() is None:
            self.stop()
        for process in self._descendants:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._folder.cleanup()

    def _launch(self):
        with self._log.open("ab") as log:
            return psutil.Popen(self._command, stdout=log, stderr=log, **self._popen)

    def _is_up(self):
        assert self.process.poll() is None, self.log
        with socket.create_connection(("127.0.0.1", self.port), timeout=20) as line:
            line.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            return b" 200 " in line.recv(1000)
