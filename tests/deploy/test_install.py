"""The service, installed away from the checkout in each of the ways that it ships."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.client import THREE_BOTS, Game, connect
from tests.support.processes import ROOT, UV, Server, clean_environment, run

NOBODY = {"user": 10001, "group": 10001, "extra_groups": []} if os.geteuid() == 0 else {}


def assert_it_referees(server):
    with connect(server) as api:
        assert Game(api, players=THREE_BOTS, rules={"target": 1}).finish()["winner"]
        for path in ("/", "/web/main.js", "/docs", "/web/swagger-ui/swagger-ui.css", "/metrics"):
            assert api.get(path).status_code == 200
        assert api.get("/openapi.yaml").text == (ROOT / "openapi.yaml").read_text()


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
    run(UV, "pip", "install", "--python", folder, "-c", ROOT / "requirements.txt", requirement)
    return [folder / "bin/ristiklappi", "serve"]


def test_from_a_wheel(source, tmp_path, own):
    run(UV, "build", "--python", sys.executable, source)
    [wheel] = source.glob("dist/*.whl")
    assert_it_referees(own(Server(command=installed(wheel, tmp_path / "venv"))))


def test_from_a_git_url(source, tmp_path, own):
    git = ("git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.com")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *command)
    assert_it_referees(own(Server(command=installed(f"git+file://{source}", tmp_path / "venv"))))


@pytest.fixture
def image():
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


def test_as_the_dockerfile_installs_and_runs_it(image, redis, own):
    """No container engine is needed: its instructions are carried out in a folder."""
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "").replace("/opt/", f"{image}/opt/")
    steps = [line.split(maxsplit=1) for line in text.splitlines() if line[:1].isalpha()]
    last, build = dict(steps), image / "build"
    system = clean_environment(PATH="/usr/bin:/bin")
    allowed = (ROOT / ".dockerignore").read_text().split()
    build.mkdir()
    for instruction, argument in steps:
        if instruction == "COPY" and "--from" not in argument:
            for name in argument.split()[:-1]:
                assert f"!{name}" in allowed
                copy(ROOT / name, build / name)
        elif instruction == "RUN":
            run("sh", "-c", argument, cwd=build, env=system)
    shutil.rmtree(build)

    variables = dict(pair.split("=") for pair in last["ENV"].split())
    popen = {"cwd": image, "env": variables | {"PATH": "/usr/bin:/bin", "HOME": "/"}, **NOBODY}
    command = json.loads(last["CMD"])
    server = own(Server(redis.url, command=command, popen=popen, host="127.0.0.1"))
    assert last["USER"] == "10001:10001"
    assert server.process.uids().real != 0
    assert_it_referees(server)

    health_check = json.loads(last["HEALTHCHECK"].partition("CMD")[2])
    probe = {"env": {"PATH": "/usr/bin:/bin", "PORT": str(server.port)}, "capture_output": True}
    assert subprocess.run(health_check, **probe).returncode == 0
    assert server.stop() == 0
    assert subprocess.run(health_check, **probe).returncode == 1
