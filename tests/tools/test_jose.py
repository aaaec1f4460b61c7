"""The manual's few lines that verify a certificate, in each of two stock libraries."""

import sys
from pathlib import Path

import pytest

from tests.support.certificates import certificate_of
from tests.support.client import Game, ok
from tests.support.manual import text_of
from tests.support.processes import run

RUNNERS = {"python": [sys.executable, "-c"], "js": ["node", "--input-type=module", "-e"]}


@pytest.mark.parametrize("language", RUNNERS)
def test_the_manuals_lines_verify_a_certificate_and_refuse_a_forged_one(api, tmp_path, language):
    game = Game(api)
    ok(game.resign("south"))
    code = text_of("docs/disputes.md").partition(f"```{language}\n")[2].partition("```")[0]
    command = [*RUNNERS[language], code.replace("http://127.0.0.1:8000", api.server.url)]
    (tmp_path / "node_modules").symlink_to(Path(__file__).with_name("node_modules"))
    header, _, signature = (certificate := certificate_of(game, "west")).split(".")

    (tmp_path / "game.jws").write_text(f"{certificate}\n")
    assert run(*command, cwd=tmp_path) == f"{game.id} west east_west\n"
    another = certificate_of(game, "east").split(".")[1]
    (tmp_path / "game.jws").write_text(f"{header}.{another}.{signature}")
    with pytest.raises(AssertionError, match=r"(?i)signature verification failed"):
        run(*command, cwd=tmp_path)
