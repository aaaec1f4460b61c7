"""A finished game's certificate is saved from the table, and the command line checks it."""

import json
from base64 import urlsafe_b64decode

import pytest
from playwright.sync_api import expect

from tests.support.backups import shell
from tests.support.cases import CASES
from tests.support.client import ok
from tests.web.pages import assert_accessible, played_out, press


@pytest.mark.parametrize(
    "roles", [["host", "spectator", "west"], ["spectator", "host"], ["spectator"]]
)
def test_the_saved_certificate_verifies_and_names_the_pages_seat(visit, api, tmp_path, roles):
    game = played_out(api, CASES["sixty_one_wins"])
    page = visit(f"/#game={game.id}" + "".join(f"&token={game.tokens[role]}" for role in roles))
    expect(page.locator("#interval")).to_be_visible()
    expect(page.get_by_role("button", name="Save the certificate")).to_have_count(0)
    ok(game.end("time"))
    with page.expect_download() as saving:
        press(page, "Save the certificate")
    assert saving.value.suggested_filename == f"ristiklappi-{game.id}.jws"
    saving.value.save_as(tmp_path / "game.jws")
    assert_accessible(page)

    (tmp_path / "keys.json").write_text(api.get("/.well-known/jwks.json").text)
    status, printed = shell("ristiklappi verify game.jws --keys keys.json", tmp_path)
    assert status == 0, printed
    payload = json.loads(
        urlsafe_b64decode((tmp_path / "game.jws").read_text().split(".")[1] + "==")
    )
    assert (payload["game_id"], payload["issued_to"]) == (game.id, roles[-1])
