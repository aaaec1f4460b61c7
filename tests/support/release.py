"""Release 1.0, from the repository's history."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.processes import ROOT, UV, Server, run

COMMIT = "ec1176c"


def is_in_history():
    command = ["git", "-C", ROOT, "cat-file", "-e", COMMIT]
    return subprocess.run(command, capture_output=True).returncode == 0


class Release:
    """Its source, and a virtual environment in which it is installed with its own pins."""

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory()
        self.source = Path(self._folder.name)
        self.python = self.source / ".venv/bin/python"
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
        subprocess.run(["tar", "-x"], input=archive, cwd=self.source, check=True)
        run(UV, "venv", "--python", sys.executable, cwd=self.source)
        run(
            UV,
            "pip",
            "install",
            "--python",
            ".venv",
            "-r",
            "requirements.txt",
            ".",
            cwd=self.source,
        )

    def server(self, redis):
        return Server(redis.url, command=[self.python.with_name("ristiklappi"), "serve"])

    def close(self):
        self._folder.cleanup()
