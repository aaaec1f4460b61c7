"""Provides the machines that the service is deployed on: this one, or a contained node."""

import ctypes
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.support.manual import block_with
from tests.support.processes import ROOT, clean_environment

SCRIPTS = Path(__file__).with_name("node")
_OF_THE_CHECKOUT = [
    *("Dockerfile", ".dockerignore", "compose.yaml", "compose.env", "k8s"),
    *("README.md", "pyproject.toml", "requirements", "service"),
]


class Machine:
    """Runs commands on this machine, in a copy of the checkout."""

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="ristiklappi-")
        self.folder = Path(self._folder.name)
        for name in _OF_THE_CHECKOUT:
            copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            copy(ROOT / name, self.folder / name)

    def sh(self, script, input=""):
        """Runs a script that must succeed, and returns its output."""
        # These could point Compose at a project of the user's own, whose volumes would be deleted.
        variables = clean_environment().items()
        environment = {name: value for name, value in variables if not name.startswith("COMPOSE_")}
        done = subprocess.run(
            self._command_for("bash", "-euo", "pipefail", "-c", script),
            cwd=self.folder,
            env=environment,
            input=input,
            capture_output=True,
            text=True,
            timeout=900,
        )
        assert done.returncode == 0, f"{script}\n{done.stdout}{done.stderr}"
        return done.stdout

    def follow(self, words):
        """Runs the manual's block of commands that has these words."""
        return self.sh(block_with("docs/deploying.md", words))

    def back_up(self, in_the_container):
        """Makes a backup by the manual's recipe, and returns the command that restores it."""
        recipe = block_with("docs/redis.md", "docker exec referee")
        self.sh(recipe.replace("docker exec referee", in_the_container))
        [file] = self.folder.glob("*.backup")
        return f"{in_the_container} ristiklappi restore - < {file.name}"

    def edit(self, name, old, new):
        file = self.folder / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    @contextmanager
    def network(self):
        """Makes this machine's loopback the one that the tests reach."""
        yield

    def close(self):
        self._folder.cleanup()

    def _command_for(self, *command):
        return command


class Node(Machine):
    """Runs commands in a Debian with namespaces and cgroups of its own, and with no route out."""

    def __init__(self):
        super().__init__()
        # In a session of its own, Ctrl-C does not stop it from cleaning up.
        self._container = psutil.Popen(
            [SCRIPTS / "contain", self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        assert self._container.stdout.readline() == b"ready\n"
        _unshare, self.first_process = self._container.children(recursive=True)

    @contextmanager
    def network(self):
        """Moves this thread, and the threads that it starts, into the node's network."""
        with Path("/proc/thread-self/ns/net").open() as home:
            with Path(f"/proc/{self.first_process.pid}/ns/net").open() as away:
                _enter(away)
            try:
                yield
            finally:
                _enter(home)

    def close(self):
        self._container.communicate(timeout=120)
        # Pytest shows this only if a test has failed.
        for log in sorted(self.folder.glob("logs/*")):
            print(f"--- {log.name}\n{log.read_text()[-2000:]}")
        super().close()

    def _command_for(self, *command):
        return [
            *(SCRIPTS / "in-cgroups", self.folder),
            *("nsenter", "--all", f"--target={self.first_process.pid}"),
            *("/usr/bin/env", "--ignore-environment", "--chdir=/project", "HOME=/root"),
            *("PATH=/usr/local/bin:/usr/sbin:/usr/bin", *command),
        ]


def has_docker():
    return subprocess.run("docker compose ls", shell=True, capture_output=True).returncode == 0


def skip_unless_a_node_can_run():
    if why_not := subprocess.run([SCRIPTS / "can-run"], capture_output=True, text=True).stdout:
        pytest.skip(why_not.strip())


def _enter(namespace):
    """Does what `os.setns` does from Python 3.12 on."""
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
        raise OSError(os.strerror(ctypes.get_errno()))
