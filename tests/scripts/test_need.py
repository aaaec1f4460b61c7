"""scripts/need, on a PATH that lacks a fit Redis."""

import shutil
import subprocess

import pytest

from tests.support.processes import ROOT, clean_environment, run


@pytest.fixture
def programs(tmp_path):
    """A PATH with a Redis 6, and with no package manager."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("id", "mkdir", "rm", "ln", "dirname"):
        (folder / name).symlink_to(shutil.which(name))
    (folder / "redis-server").write_text("#!/bin/sh\necho Redis server v=6.0.16 sha=0\n")
    (folder / "redis-server").chmod(0o755)
    return folder


def need_redis(programs):
    options = {"cwd": programs.parent, "env": clean_environment(PATH=str(programs)), "text": True}
    return subprocess.run([ROOT / "scripts/need", "redis"], capture_output=True, **options)


@pytest.mark.slow
def test_too_old_a_redis_gives_way_to_one_from_conda_forge(programs):
    if not (micromamba := shutil.which("micromamba")):
        pytest.skip("There is no micromamba.")
    (programs / "micromamba").symlink_to(micromamba)
    assert "from conda-forge" in need_redis(programs).stdout
    version = run(programs.parent / ".tools/bin/redis-server", "--version")
    assert int(version.partition("v=")[2].partition(".")[0]) >= 7
    assert need_redis(programs).stdout == ""


def test_where_nothing_can_be_installed_one_line_says_what_to_install(programs):
    (programs / "conda").symlink_to(shutil.which("false"))
    done = need_redis(programs)
    [line] = done.stderr.splitlines()
    assert (done.returncode, line[:24]) == (1, "Install Redis 7 or later")
