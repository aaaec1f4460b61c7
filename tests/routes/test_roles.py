import json
import re
from contextlib import ExitStack

import pytest

from tests.support.apps import App, listed
from tests.support.client import SEATS, Game, ok, refusal
from tests.support.contract import OPERATIONS
from tests.support.forking import ForkedServer
from tests.support.receiver import API_KEY, as_back_end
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
    ("GET", "/certificate"): (None, ANYBODY),
    ("GET", "/events"): (None, ANYBODY),
    ("GET", "/stream"): (None, ANYBODY),
    ("POST", "/seats/{seat}/claim"): (None, {"invite"}),
    ("POST", "/seats/{seat}/return"): (None, set()),  # The seat is nobody's here.
    ("PUT", "/seats/{seat}"): ({"kind": "invite"}, {"host"}),
    ("POST", "/resignation"): ({"team": "north_south"}, {"north", "host"}),
    ("POST", "/rematch"): (None, AT_THE_TABLE),
    ("POST", "/pause"): (None, {"host"}),
    ("POST", "/resume"): (None, {"host"}),
    ("POST", "/finish"): ({"ending": "void"}, {"host"}),
    ("PUT", "/tokens/{role}"): (None, {"host"}),
}


def status_for(api, who, method, template, body, asker=None):
    game = Game.dealt(api)
    game.tokens["invite"] = ok(game.hand_over("west", "invite"))["invite"]
    url = f"/v1/games/{game.id}{template.format(number=1, seat='west', role='north')}"
    with (asker or api).stream(method, url, json=body, headers=game.headers(who)) as response:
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


@pytest.fixture(scope="module")
def keyed(redis):
    """Clients of one server, with two apps' keys, a key that can only create, and a wrong one."""
    ours, theirs = App(), App()
    with ExitStack() as stack:
        server = ForkedServer(redis.url, api_keys=API_KEY, **ours.settings, **theirs.settings)
        stack.callback(server.close)
        keys = (ours.key, theirs.key, API_KEY, "a-key-that-nobody-has")
        yield [stack.enter_context(as_back_end(server, key)) for key in keys]


@pytest.mark.parametrize(("method", "template"), ROUTES)
def test_an_apps_key_is_the_host_of_its_own_games_and_every_other_key_gets_nothing(
    keyed, method, template
):
    (ours, theirs, creating, wrong), (body, allowed) = keyed, ROUTES[method, template]

    def status(owner, asker):
        return status_for(owner, None, method, template, body, asker)

    assert status(ours, ours) in ((200, 201, 204, 409) if "host" in allowed else (403,))
    assert status(ours, theirs) == status(creating, ours) == 404
    assert status(ours, creating) == status(creating, creating) == status(ours, wrong) == 401


def test_only_a_named_apps_key_lists_games_and_only_its_own(keyed, api):
    ours, theirs, creating, wrong = keyed
    game, unowned = Game(ours), Game(creating)
    assert game.id in listed(ours)
    assert not {game.id, unowned.id} & set(listed(theirs))
    assert unowned.id not in listed(ours)
    assert refusal(creating.get("/v1/games")) == (403, "forbidden")
    for nobody in (wrong, api):
        assert refusal(nobody.get("/v1/games")) == (401, "api_key_required")


def test_to_another_app_a_game_is_just_like_one_that_does_not_exist(keyed):
    ours, theirs, *_ = keyed
    game, missing = Game(ours).on(theirs), Game.existing(theirs, "0" * 32, {})
    assert game.get("", None).json() == missing.get("", None).json()


def test_an_apps_key_sees_what_the_host_sees_and_a_token_beside_it_decides(keyed):
    game = Game.dealt(keyed[0], metadata={"table": "1"})
    game.move(5)
    for path in ("", "/events", "/legal-moves", "/rounds/1", "/record"):
        assert ok(game.get(path, None)) == ok(game.get(path, "host"))
    assert game.view(None)["you"] is None
    assert refusal(game.pause("north")) == (403, "forbidden")
    for header in ("Bearer junk", "Bearer", "Basic abc", f"Bearer {game.api.headers['X-API-Key']}"):
        response = game.api.get(f"/v1/games/{game.id}", headers={"Authorization": header})
        assert refusal(response) == (401, "unauthorized")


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
