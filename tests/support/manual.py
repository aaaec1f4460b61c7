"""Finds the manual's own commands, so that tests can run them as they are written."""

import os
import re
import subprocess

from tests.support.processes import BIN, ROOT, clean_environment


def text_of(page):
    return (ROOT / page).read_text()


def blocks_in(page):
    return re.findall(r"```sh\n(.*?)```", text_of(page), re.DOTALL)


def block_with(page, words):
    [block] = [each for each in blocks_in(page) if words in each]
    return block


def output_of(page, server, mock=None, folder=None):
    """Runs a page's `sh` blocks as they are written, but for the ports."""
    script = "\n".join(blocks_in(page))
    script = script.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
    script = script.replace("127.0.0.1:4010", f"127.0.0.1:{mock and mock.port}")
    run = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=folder,
        env=clean_environment(PATH=f"{BIN}:{os.environ['PATH']}"),
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "urn:ristiklappi:problem" not in run.stdout
    return run.stdout


def the_manuals_users():
    """Returns the lines of Redis's configuration that the manual gives for its users."""
    return re.findall(r"^user .*", text_of("docs/redis.md"), re.MULTILINE)


def add_the_manuals_user(redis):
    """Creates the service's Redis user as the manual has it, and returns its login for a URL."""
    redis.client.execute_command("ACL", "SETUSER", *the_manuals_users()[-1].split()[1:])
    return "referee:password@"
