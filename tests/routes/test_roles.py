import json
import re

import pytest

from tests.support.client import SEATS, Game, ok, refusal
from tests.support.contract import OPERATIONS
from tests.support.rounds import EARLY_TRICKS, stack

ROLES = ("north", "east", "host", "spectator", "invite")
ANYBODY = set(ROLES)
AT_THE_TABLE = {"north", "east", "host"}

ROUTES = {
    ("GET", ""): (None, ANYBODY),
    ("DELETE", ""): (None, {"host"}),
    ("POST", "/rounds"): (None, AT_THE_TABLE),
    ("GET", "/legal-moves"): (None, ANYBODY),
    ("POST", "/plays"): ({"move": "stock"}, {"north", "east"}),
    ("GET", "/rounds/{number}"): (None, ANYBODY),
    ("GET", "/hint"): (None, {"north", "east"}),
    ("GET", "/rounds/{number}/review"): (None, ANYBODY),
    ("GET", "/awards"): (None, ANYBODY),
    ("GET", "/record"): (None, ANYBODY),
    ("GET", "/events"): (None, ANYBODY),
    ("GET", "/stream"): (None, ANYBODY),
    ("POST", "/seats/{seat}/claim"): (None, {"invite"}),
    ("POST", "/seats/{seat}/return"): (None, set()),  # The seat is nobody's here.
    ("PUT", "/seats/{seat}"): ({"kind": "invite"}, {"host"}),
    ("POST", "/resignation"): ({"team": "north_south"}, {"north", "host"}),
    ("POST", "/rematch"): (None, AT_THE_TABLE),
}


def status_for(api, who, method, template, body):
    game = Game.dealt(api)
    game.tokens["invite"] = ok(game.hand_over("west", "invite"))["invite"]
    url = f"/v1/games/{game.id}{template.format(number=1, seat='west')}"
    with api.stream(method, url, json=body, headers=game.headers(who)) as response:
        assert "no-store" in response.headers["Cache-Control"].split(", ")
        return response.status_code


def test_every_route_of_a_game_is_listed_here():
    of_a_game = {key for key in OPERATIONS if key[1].startswith("/v1/games/")}
    assert {(method, f"/v1/games/{{id}}{path}") for method, path in ROUTES} == of_a_game


@pytest.mark.parametrize(("method", "template"), ROUTES)
def test_only_the_allowed_roles_pass(api, method, template):
    body, allowed = ROUTES[method, template]
    for stranger in (None, "junk", Game(api).tokens["host"]):
        assert status_for(api, stranger, method, template, body) == 401
    for role in ROLES:
        status = status_for(api, role, method, template, body)
        assert status in ((200, 201, 204, 409) if role in allowed else (403,)), role


def test_only_the_stream_takes_a_token_in_the_query(api):
    game = Game(api)
    token = game.tokens["spectator"]
    assert refusal(game.get("/events", None, access_token=token)) == (401, "unauthorized")
    with game.stream(None, access_token=token) as events:
        assert next(events)["type"] == "game_created"


def test_the_scheme_of_the_header_may_be_in_any_case(api):
    game = Game(api)
    ok(api.get(f"/v1/games/{game.id}", headers={"authorization": f"bearer  {game.tokens['host']}"}))


def test_checks_run_in_the_stated_order(api):
    game, gone = Game.dealt(api), Game.existing(api, "0" * 32, {})
    assert refusal(gone.play(None, "junk")) == (401, "unauthorized")
    assert refusal(gone.play("token", "junk")) == (422, "invalid_request")
    assert refusal(gone.play("token", "stock")) == (404, "game_not_found")
    assert refusal(game.play("host", "stock", expected_version=1)) == (403, "forbidden")
    assert refusal(game.play("east", "stock", expected_version=1)) == (409, "stale_version")


def test_redis_holds_no_token_invite_or_key_in_the_clear(api, redis):
    game, key = Game(api, players={"west": {"kind": "invite"}}), "a-key-that-is-secret"
    token = ok(game.claim("west", key=key))["token"]
    stored = b""
    for name in redis.client.keys(f"*{game.id[16:]}*"):
        is_hash = redis.client.type(name) == b"hash"
        value = redis.client.hgetall(name) if is_hash else redis.client.lrange(name, 0, -1)
        stored += repr(value).encode()
    assert b"seat_changed" in stored
    for secret in (*game.tokens.values(), game.invites["west"], token, key):
        assert secret.encode() not in stored


def all_that_is_received(api, who, deck, moves, probes):
    game, received = Game(api), []

    def note(response):
        headers = sorted(set(response.headers) - {"date"})
        received.append((response.status_code, headers, response.json()))

    hands = {seat: deck[place:24:4] for place, seat in enumerate(SEATS)}
    dealt = game.deal(hands=hands, stock=deck[24:], moves=moves[:2])
    if who == "host":
        note(dealt)
    for move in moves[2:]:
        seat, seen = (view := game.view())["round"]["turn"], view["version"]
        for path in (
            "",
            "/legal-moves",
            "/hint",
            "/rounds/1",
            "/rounds/1/review",
            "/awards",
            "/record",
        ):
            note(game.get(path, who))
        for probe in probes:
            note(game.play(who, probe))
        played = game.play(seat, move)
        if seat == who:
            note(played)
        with game.frames(who, after=seen, views=True) as frames:
            received += [next(frames) for _ in range(ok(played)["game"]["version"] - seen + 2)]
    note(game.get("/events", who))
    return re.sub(r'"(id|at|expires_at|seal|cursor)": "[^"]+"', "", json.dumps(received))


@pytest.mark.parametrize("who", ["north", "east", "host", "spectator"])
def test_nothing_that_a_role_receives_depends_on_cards_that_it_cannot_see(api, who):
    deck, moves = stack(EARLY_TRICKS[:24].replace("3456", "*3456"))
    game = Game.dealt(api, deck)
    for move in moves:
        ok(game.play(game.view()["round"]["turn"], move))
    shown = json.dumps(game.log(who))
    hidden = [card for card in deck if f'"{card}"' not in shown]
    swaps = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    twin = [swaps.get(card, card) for card in deck]

    assert len(hidden) > 20
    assert all_that_is_received(api, who, deck, moves, hidden[:3]) == all_that_is_received(
        api, who, twin, moves, hidden[:3]
    )
