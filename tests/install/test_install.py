"""The service, installed away from the checkout from a wheel and from git."""

import shutil
import sys

import pytest

from tests.support.installs import assert_it_referees
from tests.support.processes import ROOT, UV, Server, run


def copy(source, target):
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        shutil.copy(source, target)


@pytest.fixture
def source(tmp_path):
    (tmp_path / "source").mkdir()
    for name in ("pyproject.toml", "README.md", ".gitignore", "service"):
        copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def installed(requirement, folder):
    run(UV, "venv", "--python", sys.executable, folder)
    run(UV, "pip", "install", "--python", folder, "-c", ROOT / "requirements/run.txt", requirement)
    return [folder / "bin/ristiklappi", "serve"]


@pytest.mark.slow
def test_from_a_wheel(source, tmp_path, own):
    run(UV, "build", "--python", sys.executable, source)
    [wheel] = source.glob("dist/*.whl")
    assert_it_referees(own(Server(command=installed(wheel, tmp_path / "venv"))))


@pytest.mark.needs("git")
def test_from_a_git_url(source, tmp_path, own):
    git = ("git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.com")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *command)
    assert_it_referees(own(Server(command=installed(f"git+file://{source}", tmp_path / "venv"))))
