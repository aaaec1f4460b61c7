"""Prism, as `make mock` starts it."""

import json
import subprocess
from contextlib import closing, suppress

import httpx
import psutil
import pytest

from service.routes.http.statuses import STATUSES
from tests.support.client import connect
from tests.support.contract import OPERATIONS, examples_in, resolved
from tests.support.manual import output_of
from tests.support.processes import ROOT, clean_environment, eventually, free_port, run

TOKEN = {"Authorization": "Bearer any"}


class Mock:
    def __init__(self, log):
        self.port, self._log = free_port(), log
        self.url = f"http://127.0.0.1:{self.port}"
        with log.open("wb") as file:
            command = ["make", "mock", f"ARGS=--port {self.port}"]
            options = {"stdout": file, "stderr": subprocess.STDOUT, "env": clean_environment()}
            self._process = psutil.Popen(command, cwd=ROOT, **options)
        eventually(lambda: "is listening" in self.log, seconds=120)

    @property
    def log(self):
        return self._log.read_text()

    def close(self):
        for process in [*self._process.children(recursive=True), self._process]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait()


@pytest.fixture(scope="module")
def mock(tmp_path_factory):
    with closing(Mock(tmp_path_factory.mktemp("mock") / "log")) as mock:
        yield mock


@pytest.fixture(scope="module")
def api(mock):
    with connect(mock, holds_to_spec=False) as api:
        yield api


def login_for(path, method="POST"):
    """Prism refuses a create that has a token."""
    return TOKEN if "games/" in path else {"X-API-Key": "any"} if method == "GET" else {}


def ask(api, method, template, prefer):
    content = OPERATIONS[method, template].get("requestBody", {}).get("content", {})
    body = content["application/json"]["example"] if content else None
    path = template.format(id="0" * 32, number=1, seat="north", role="host")
    headers = login_for(path, method) | {"Prefer": prefer}
    return api.request(method, path, json=body, headers=headers)


@pytest.mark.parametrize(("method", "template"), OPERATIONS)
def test_every_answer_and_refusal_can_be_asked_for_with_real_headers(api, mock, method, template):
    logged = len(mock.log)
    for status, documented in OPERATIONS[method, template]["responses"].items():
        [(media_type, content)] = documented.get("content", {None: {"example": ""}}).items()
        for name, example in examples_in(content).items():
            prefer = f"code={status}, example={name}" if name else f"code={status}"
            response = ask(api, method, template, prefer)
            assert (response.status_code, "sl-violations" in response.headers) == (
                int(status),
                False,
            )
            is_json = media_type and media_type.endswith("json")
            assert (response.json() if is_json else response.text) == example
            for header, described in documented["headers"].items():
                assert response.headers[header] == str(resolved(described)["example"])
    assert "violation" not in mock.log[logged:].lower()


def test_every_code_is_among_those_refusals():
    failures = [
        each["content"]["application/problem+json"]
        for operation in OPERATIONS.values()
        for status, each in operation["responses"].items()
        if status >= "400"
    ]
    assert {name for content in failures for name in content["examples"]} == set(STATUSES)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("games/x/plays", {"move": "ZZ"}),
        ("games/x/plays", {"move": "♠"}),
        ("games/x/plays", {}),
        ("games/x/plays", {"move": "AS", "♠": 1}),
        ("games", {"metadata": {"🂡": 1}}),
        ("games/x/rounds", {"deck": ["ZZ"] * 52}),
        ("games/x/rounds", {"hands": {"north": ["ZZ"]}, "stock": ["ZZ"], "moves": ["ZZ"]}),
        ("games/x/seats/up/claim", {}),
        ("games", {"ruleset": "pöker", "turn_seconds": "♠"}),
        ("rulings/trick", {"cards": ["ZZ"]}),
        ("rulings/hint", {"dealer": "west", "plays": [{"card": "ZZ"}], "hand": ["ZZ"]}),
        ("rulings/award", {"teams": {"east_west": {"cards": ["ZZ"]}}}),
        ("rulings/record", {"rounds": [{"deck": ["ZZ"], "moves": ["ZZ"]}]}),
    ],
    ids=json.dumps,
)
def test_an_invalid_request_is_refused_and_leaves_the_mock_running(api, path, body):
    assert (
        api.post(f"/v1/{path}", json=body, headers=login_for(path)).json()["code"]
        == "invalid_request"
    )
    assert api.get("/healthz").status_code == httpx.codes.OK


def test_a_body_that_is_not_json_is_refused(api):
    headers = TOKEN | {"Content-Type": "application/json"}
    assert api.post("/v1/games/x/plays", content="{♠", headers=headers).is_client_error


def test_a_card_may_have_a_suits_symbol_and_a_token_is_needed(api):
    assert api.post("/v1/games/x/plays", json={"move": "10♥"}, headers=TOKEN).status_code == 200
    assert api.post("/v1/games/x/plays", json={"move": "TH"}).json()["code"] == "unauthorized"


def test_the_javascript_client_follows_steadily(mock):
    script = f"""
        import {{ Referee }} from "ristiklappi-client";
        // A busy machine may make an answer slow. Any other cause is printed.
        const onConnection = (isUp, cause) => /in time/.test(cause) || isUp || console.log(cause);
        const game = new Referee("{mock.url}", {{ onConnection }}).join("any", "any");
        const stop = game.subscribe(({{ phase }}) => {{
            console.log(phase);
            setTimeout(stop, 4000);
        }});
    """
    logged = len(mock.log)
    assert run("node", "--input-type=module", "-e", script, cwd=ROOT) == "playing\n"
    assert mock.log[logged:].count("Request received") < 20


def test_the_manuals_commands_work(mock, server):
    assert output_of("docs/contract-testing.md", server, mock).splitlines() == [
        '"playing"',
        '"fourth_king"',
        '"round_finished"',
        "Retry-After: 2",
        '"invalid_request"',
        '["2C","3H","4C","5H","TH","QS"]',
        '["card_turned_up","fourth_king"]',
    ]
