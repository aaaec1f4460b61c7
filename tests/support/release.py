"""Installs an earlier commit from the repository's history."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.processes import ROOT, UV, Server, run

COMMITS = {"1.0": "ec1176c", "1.1": "bce8306", "1.2": "c787e2c", "1.3": "825624b"}
PREVIOUS = "1.3"  # A rolling upgrade starts from this release.


def is_in_history(commit):
    command = ["git", "-C", ROOT, "cat-file", "-e", commit]
    return subprocess.run(command, capture_output=True).returncode == 0


class Release:
    """Holds a commit's source, installed with its own pins in a virtual environment."""

    def __init__(self, commit):
        self._folder = tempfile.TemporaryDirectory()
        self.source = Path(self._folder.name)
        self.python = self.source / ".venv/bin/python"
        self.command = self.python.with_name("ristiklappi")
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
        subprocess.run(["tar", "-x"], input=archive, cwd=self.source, check=True)
        run(UV, "venv", "--python", sys.executable, cwd=self.source)
        [pins] = [*self.source.glob("requirements.txt"), *self.source.glob("requirements/run.txt")]
        install = ("pip", "install", "--python", ".venv", "-r", pins, ".")
        run(UV, *install, cwd=self.source)

    def server(self, redis, **settings):
        return Server(redis.url, command=[self.command, "serve"], **settings)

    def close(self):
        self._folder.cleanup()
