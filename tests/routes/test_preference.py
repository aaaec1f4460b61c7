"""`Prefer: return=minimal`."""

import pytest

from tests.support.client import Game, connect, new_key, ok, refusal, types


@pytest.fixture
def minimal(server, own):
    api = own(connect(server))
    api.headers["Prefer"] = "return=minimal"
    return api


def test_each_write_with_no_secret_is_made_and_gets_no_body(api, minimal):
    game = Game(api).on(minimal)
    dealt = game.deal()
    for answer in (
        dealt,
        game.play("north", "stock"),
        game.pause(),
        game.resume(),
        game.come_back("east"),
        game.hand_over("north", "bot"),
        game.end("time", after_round=True),
        game.resign(),
        game.rematch(),
    ):
        assert (answer.status_code, answer.content) == (204, b"")
        assert not [name for name in answer.headers if name.startswith(("content-", "transfer-"))]
        assert ("location" in answer.headers) == (answer is dealt)
    assert dealt.headers["Location"].endswith("/rounds/1")
    assert types(game.log())[-3:] == ["last_round_called", "game_finished", "rematch_created"]


def test_a_secret_a_refusal_and_a_read_still_come_whole(minimal):
    game = Game(minimal, players={"west": {"kind": "invite"}})
    assert ok(game.claim("west"))["token"]
    assert ok(game.hand_over("east", "token"))["token"]
    assert ok(game.hand_over("east", "invite"))["invite"]
    assert ok(game.replace_token("north"))["token"]
    assert refusal(game.deal()) == (409, "seats_unclaimed")
    assert game.view()["version"] == 5


def test_a_retry_may_change_its_preference(api, minimal):
    game, key = Game.dealt(api), new_key()
    first, whole, again = (game.on(a).play("north", "stock", key) for a in (minimal, api, minimal))
    assert types(ok(whole)["events"]) == ["card_played", "turn_started"]
    assert ("Idempotent-Replayed" in first.headers, again.headers["Idempotent-Replayed"]) == (
        False,
        "true",
    )


@pytest.mark.parametrize(
    ("header", "status"),
    [
        ("RETURN = Minimal", 204),
        ('return="minimal"', 204),
        ("respond-async, wait=10, return=minimal; why=stream", 204),
        ("return=representation, return=minimal", 200),
        ('note="a, return=minimal, b"', 200),
        ("return", 200),
        ("=;,", 200),
    ],
)
def test_the_header_is_read_as_its_standard_says(api, minimal, header, status):
    minimal.headers["Prefer"] = header
    assert Game(api).on(minimal).pause().status_code == status
