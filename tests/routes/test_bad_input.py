import json
import socket

import pytest

from tests.support.client import Game, ok, refusal

JSON = {"Content-Type": "application/json"}
MOVE = b'{"move": "stock"}'


@pytest.fixture(scope="module")
def game(api):
    game = Game.dealt(api)
    before = game.view("north")
    yield game
    assert game.view("north") == before


def post(game, content, headers=JSON):
    url = f"/v1/games/{game.id}/plays"
    return game.api.post(url, content=content, headers=game.headers("north") | headers)


def raw_answer(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as line:
        line.sendall(request.encode())
        line.shutdown(socket.SHUT_WR)
        return json.loads(line.makefile("rb").read().partition(b"\r\n\r\n")[2])


@pytest.mark.parametrize(
    "content",
    [
        b"{",
        b"move=stock",
        b"{'move': 'stock'}",
        b'{"move": NaN}',
        b'{"move": "\xff"}',
        b'{"move": "\\ud800"}',
        MOVE + b" {}",
        MOVE.decode().encode("utf-16"),
        pytest.param(b"[" * 100_000 + b"]" * 100_000, id="deep lists"),
        pytest.param(b'{"a":' * 40_000 + b"1" + b"}" * 40_000, id="deep objects"),
        pytest.param(b'{"expected_version": ' + b"9" * 100_000 + b"}", id="long number"),
    ],
)
def test_what_is_not_json_is_malformed(game, content):
    assert refusal(post(game, content)) == (400, "malformed_json")


@pytest.mark.parametrize("content_type", ["text/plain", "application/x-www-form-urlencoded"])
def test_a_body_must_be_declared_as_json(game, content_type):
    response = post(game, MOVE, {"Content-Type": content_type})
    assert refusal(response) == (415, "unsupported_media_type")
    assert "application/json" in response.json()["detail"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_be_256_kib_and_no_more(game, chunked):
    def send(size):
        content = b'{"move": "junk"}'.ljust(size)
        return refusal(post(game, iter([content]) if chunked else content))

    assert send(256 * 1024) == (422, "invalid_request")
    assert send(256 * 1024 + 1) == (413, "body_too_large")


@pytest.mark.parametrize(
    "rest", ["Content-Length: 30\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\nzz\r\n"]
)
def test_a_body_that_is_cut_off_does_not_pass_for_an_empty_one(server, game, rest):
    head = f"POST /v1/games/{game.id}/resignation HTTP/1.1\r\nHost: x\r\n"
    answer = raw_answer(server, f"{head}Authorization: Bearer {game.tokens['north']}\r\n{rest}")
    assert answer["code"] == "malformed_json"


@pytest.mark.parametrize(
    ("body", "pointer", "advice"),
    [
        ({}, "#/move", "required"),
        ([], "#/move", "required"),
        (["AS"], "#", "JSON object"),
        (None, "#/move", "required"),
        ({"move": None}, "#/move", "null"),
        ({"move": "1H"}, "#/move", "such as TH"),
        ({"move": "K"}, "#/move", "a suit"),
        ({"move": "AS\n"}, "#/move", "such as TH"),
        ({"move": ["AS"]}, "#/move", "such as TH"),
        ({"move": "AS", "expected_version": "3"}, "#/expected_version", "whole number"),
        ({"move": "AS", "expected_version": True}, "#/expected_version", "whole number"),
        ({"move": "AS", "expected_version": 3.5}, "#/expected_version", "whole number"),
        ({"move": "AS", "a/b~ c": 1}, "#/a~1b~0%20c", "No such field"),
        ({"move": "AS", "_schema": 1}, "#", "No such field"),
    ],
)
def test_a_play_that_does_not_fit_says_what_to_change(game, body, pointer, advice):
    response = post(game, json.dumps(body))
    assert refusal(response) == (422, "invalid_request")
    [fault] = response.json()["errors"]
    assert fault["pointer"] == pointer
    assert advice in fault["detail"]
    assert advice in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"ruleset": "poker"}, "#/ruleset"),
        ({"ruleset": {}}, "#/ruleset"),
        ({"rules": {"target": 22}}, "#/rules/target"),
        ({"rules": {"cleaning": 1}}, "#/rules/cleaning"),
        ({"rules": {"payouts": {"lappi": 0}}}, "#/rules/payouts/lappi"),
        ({"rules": [1]}, "#/rules"),
        ({"players": {"up": {}}}, "#/players/up"),
        ({"players": {"east": {"name": ""}}}, "#/players/east/name"),
        ({"players": {"east": {"name": "x" * 65}}}, "#/players/east/name"),
        ({"players": {"east": {"kind": ["bot"]}}}, "#/players/east/kind"),
        ({"turn_seconds": 604_801}, "#/turn_seconds"),
    ],
)
def test_a_new_game_that_does_not_fit_points_at_the_fault(api, body, pointer):
    assert api.post("/v1/games", json=body).json()["errors"][0]["pointer"] == pointer


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("rulings/trick", {}, "required"),
        ("rulings/trick", {"cards": None}, "required"),
        ("rulings/award", {}, "required"),
        ("games", {"colour": 1}, "unknown_field"),
        ("games", [1], "wrong_type"),
        ("games", {"rules": 1}, "wrong_type"),
        ("games", {"auto_deal": "yes"}, "wrong_type"),
        ("games", {"turn_seconds": "5"}, "wrong_type"),
        ("games", {"ruleset": 1}, "wrong_type"),
        ("games", {"players": {"east": {"name": 1}}}, "wrong_type"),
        ("rulings/trick", {"cards": "KKKK"}, "wrong_type"),
        ("rulings/trick", {"cards": ["K", "K", "K", None]}, "wrong_type"),
        ("games", {"turn_seconds": 0}, "out_of_range"),
        ("games", {"players": {"east": {"name": ""}}}, "out_of_range"),
        ("rulings/trick", {"cards": []}, "out_of_range"),
        ("games", {"ruleset": "poker"}, "unknown_value"),
        ("rulings/trick", {"cards": ["K", "K", "K", "joker"]}, "wrong_format"),
    ],
)
def test_each_fault_in_a_body_has_a_code(api, path, body, code):
    assert [fault["code"] for fault in api.post(f"/v1/{path}", json=body).json()["errors"]] == [
        code
    ]


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ({"after": "x"}, "wrong_type"),
        ({"wait": "nan"}, "wrong_type"),
        ({"after": -1}, "out_of_range"),
        ({"wait": 31}, "out_of_range"),
        ({"after": [1, 2]}, "repeated"),
    ],
)
def test_each_fault_in_a_parameter_has_a_code(game, query, code):
    assert game.get("/events", **query).json()["errors"][0]["code"] == code


def test_a_flood_of_faults_gets_a_short_answer(game):
    response = post(game, json.dumps(dict.fromkeys(map(str, range(20_000)), 1)))
    assert len(response.json()["errors"]) == 20


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("after", value) for value in ("undefined", "-1", "1.5", "9" * 30, "²", [1, 2])),
        *(("wait", value) for value in ("null", "31", "-1", "nan", "inf")),
        ("limit", "0"),
    ],
)
def test_a_junk_parameter_is_a_422_that_a_browser_can_read(game, name, value):
    response = game.get("/events", **{name: value})
    assert refusal(response) == (422, "invalid_request")
    assert response.json()["errors"][0]["parameter"] == name
    assert response.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize(
    "body",
    [
        [],
        {"players": [], "rules": [], "metadata": [], "game_points": []},
        {"players": {"north": []}, "rules": {"payouts": []}},
        {"notify": {}},
    ],
    ids=str,
)
def test_nothing_in_a_body_counts_as_left_out_however_a_library_writes_it(api, body):
    plain, given = (ok(api.post("/v1/games", json=each))["game"] for each in ({}, body))
    for name in ("players", "rules", "metadata", "game_points", "notify"):
        assert given[name] == plain[name]


def test_an_empty_list_that_means_something_may_be_written_as_an_object(api):
    game = Game(api, seats_may={})
    assert game.view()["seats_may"] == []
    assert not ok(game.deal(hands=[], stock={}, moves={}))["game"]["round"]["stacked"]


def test_an_empty_parameter_or_header_counts_as_left_out(api, game):
    assert ok(game.get("/events", after="", wait="", limit="", lang="")) == ok(game.get("/events"))
    assert ok(game.get("/events", after=["", 2])) == ok(game.get("/events", after=2))
    with game.stream(headers={"Last-Event-ID": ""}, after=2, heartbeat="", views="") as events:
        assert next(events)["seq"] == 3
    ok(api.post("/v1/games", headers={"Idempotency-Key": ""}))


def test_junk_in_a_path_or_header_is_named(game):
    responses = {
        "number": game.get("/rounds/first"),
        "seat": game.hand_over("up", "bot"),
        "Idempotency-Key": game.play("north", "stock", key="short"),
    }
    for name, response in responses.items():
        assert response.json()["errors"][0]["parameter"] == name


@pytest.mark.parametrize("game_id", ["undefined", "%00", "a" * 2000, "%7Bx%7D", "%FF"])
def test_a_junk_id_is_no_game(api, game_id):
    assert refusal(Game.existing(api, game_id, {}).get("", "token")) == (404, "game_not_found")


@pytest.mark.parametrize("path", ["/v1/nothing", "/v1//games", "/web/nothing.js"])
def test_an_unknown_route_is_a_problem_too(api, path):
    response = api.get(path)
    assert refusal(response) == (404, "not_found")
    assert response.headers["Content-Type"] == "application/problem+json"


def test_a_wrong_method_is_told_the_right_ones(api):
    response = api.patch("/v1/games")
    assert refusal(response) == (405, "method_not_allowed")
    assert response.headers["Allow"] == "GET, HEAD, OPTIONS, POST"


def test_an_unknown_query_parameter_is_ignored(game):
    assert ok(game.get("", cache_buster=1))["id"] == game.id


@pytest.mark.parametrize(
    ("path", "headers", "expected"),
    [
        ("/" + "a" * 5000, {}, (414, "url_too_long")),
        ("/", {"X-Long": "a" * 9000}, (431, "headers_too_large")),
        ("/", {f"X-{number}": "" for number in range(101)}, (431, "headers_too_large")),
        ("/", {"Expect": "a miracle"}, (400, "malformed_request")),
        ("/", {"Range": "bytes=999999-"}, (416, "range_not_satisfiable")),
        ("/", {"Range": "junk"}, (416, "range_not_satisfiable")),
        ("/", {"Connection": "Upgrade", "Upgrade": "websocket"}, (422, "invalid_request")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_impossible_http_gets_a_problem_that_a_browser_can_read(api, path, headers, expected):
    response = api.get(path, headers=headers)
    assert refusal(response) == expected
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("path", ["/work_x", "/gm", "/ge", "/gae", "/network_status", "/games"])
def test_a_path_that_only_resembles_a_link_to_a_table_is_not_found(api, path):
    assert refusal(api.get(path)) == (404, "not_found")
