"""The package and its declarations."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.package.npm import TSC, npm
from tests.support.manual import text_of
from tests.support.processes import ROOT, run

DECLARATIONS = ROOT / "service/web/client.d.ts"
GENERATOR = ROOT / "scripts/javascript/declarations.mjs"
PLAY = """
    import { Referee } from "ristiklappi-client";
    console.log((await new Referee(process.argv[1]).create()).game.phase);
"""


@pytest.fixture
def git_url(tmp_path):
    """Makes a repository of the checkout's files as they are now, committed or not."""
    git = ("git", "--git-dir", tmp_path / "referee.git", "--work-tree", ROOT)
    run("git", "init", "--bare", tmp_path / "referee.git")
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "All")
    return f"git+file://{tmp_path}/referee.git"


@pytest.mark.parametrize(
    ("source", "module"), [("git_url", "nodenext"), ("tarball", "preserve")], ids=["git", "pack"]
)
def test_it_installs_runs_and_lets_no_wrong_use_compile(request, api, tmp_path, source, module):
    app = tmp_path / "app"
    app.mkdir()
    (app / "package.json").write_text('{"type": "module"}')
    npm("install", request.getfixturevalue(source), cwd=app)

    [package] = (app / "node_modules").glob("[!.]*")
    manifest = json.loads((package / "package.json").read_text())
    assert {"scripts", "dependencies"} & set(manifest) == set()
    for name in ("client.js", "client.d.ts"):
        assert (package / "service/web" / name).read_text() == api.get(f"/{name}").text
    assert len([path for path in package.rglob("*") if path.is_file()]) == 4
    said = run("node", "--input-type=module", "-e", PLAY, api.server.url, cwd=app)
    assert said == "awaiting_deal\n"

    shutil.copy(Path(__file__).with_name("uses.ts"), app)
    options = ("--strict", "--noEmit", "--module", module, "--target", "es2020")
    assert run(TSC, *options, "uses.ts", cwd=app) == ""


def test_the_declarations_are_those_of_the_document(tmp_path):
    run("node", GENERATOR, ROOT / "openapi.yaml", tmp_path / "fresh.d.ts")
    assert (tmp_path / "fresh.d.ts").read_text() == DECLARATIONS.read_text(), "Run make openapi."


def test_the_clients_own_code_is_held_to_the_document(tmp_path):
    fields, document = ("has_more", "expected_version", "rematch_id"), tmp_path / "openapi.yaml"
    text = (ROOT / "openapi.yaml").read_text()
    for field in fields:
        text = text.replace(field, f"other_{field[::-1]}")
    document.write_text(text)
    with pytest.raises(AssertionError) as failure:
        run("node", GENERATOR, document, tmp_path / "unused.d.ts")
    assert [field for field in fields if f"'{field}'" not in str(failure.value)] == []


def test_the_manuals_first_client_plays_a_game(tarball, server, tmp_path):
    [program] = re.findall(r"```js\n(import.*?)```", text_of("docs/clients.md"), re.DOTALL)
    (tmp_path / "first.mjs").write_text(program.replace("http://127.0.0.1:8000", server.url))
    (tmp_path / "package.json").write_text("{}")
    npm("install", tarball, cwd=tmp_path)
    assert re.fullmatch(r"\w+_\w+ win the game.\n", run("node", "first.mjs", cwd=tmp_path))
