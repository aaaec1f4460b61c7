"""React Native's Babel preset, compiler and polyfills, and its engine, Hermes."""

import json
import platform
import sys

import pytest

from tests.support.client import THREE_BOTS, Game
from tests.support.processes import run

HERMESC = {"linux": "linux64-bin", "darwin": "osx-bin"}[sys.platform]

pytestmark = pytest.mark.skipif(
    sys.platform == "linux" and platform.machine() != "x86_64",
    reason="For Linux, Hermes is published only for x86-64.",
)


@pytest.fixture(scope="module")
def phone(installed):
    phone = installed("tests/package/phone")
    run("node", "bundle.mjs", cwd=phone)
    return phone


def test_hermesc_compiles_it(phone):
    hermesc = phone / "node_modules/hermes-compiler/hermesc" / HERMESC / "hermesc"
    run(hermesc, "-O", "-emit-binary", "-out", "bundle.hbc", "bundle.js", cwd=phone)
    assert b"not_the_referee" in (phone / "bundle.hbc").read_bytes()


def test_it_plays_a_whole_game_with_no_stream_and_no_crypto(phone, api):
    game = Game(api, players=THREE_BOTS, rules={"target": 2}, seed="phone")
    seat = {"url": api.server.url, "id": game.id, "token": game.tokens["south"]}
    said = json.loads(run("node", "phone.mjs", json.dumps(seat), cwd=phone, timeout=200))

    assert game.view()["ending"] == "played", said
    for call in ("create", "claim"):
        assert "install react-native-get-random-values" in said.pop(call)
    assert said == {
        "engine": "Hermes",
        "isBare": True,
        "seqs": list(range(2, game.view()["version"] + 1)),
        "aborted": "AbortError: The call was aborted.",
        "created": "awaiting_deal",
    }
