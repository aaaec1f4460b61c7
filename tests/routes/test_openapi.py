import json
import socket
import subprocess

import pytest
import yaml
from openapi_spec_validator import validate

from service.app import create_app
from service.engine.refusal import Reason
from service.errors import Code
from service.routes.http.operation import Access, Operation
from service.routes.http.statuses import STATUSES
from service.routes.openapi.document import spec_json
from service.routes.openapi.examples import MissingExample
from service.schemas.answers.service import Health
from service.schemas.requests.parameters import GAME_ID
from service.schemas.requests.rulings import Piles
from service.settings import Settings
from tests.support.client import THREE_BOTS, Game, ok
from tests.support.contract import (
    DOCUMENT,
    EVENT_TYPES,
    OPERATIONS,
    SPEC,
    SPEC_3_0,
    examples_in,
    validator,
    validator_3_0,
)
from tests.support.floods import answer_on
from tests.support.processes import BIN, ROOT


def test_the_committed_spec_is_not_stale():
    generated = subprocess.check_output([BIN / "ristiklappi", "openapi"])
    assert generated == (ROOT / "openapi.yaml").read_bytes(), "Run `make openapi`."


def test_the_spec_is_valid():
    validate(DOCUMENT)
    assert SPEC["openapi"] == "3.1.0"


def test_the_spec_is_served_as_yaml_and_json(api):
    assert ok(api.get("/openapi.json")) == DOCUMENT
    assert yaml.load(api.get("/openapi.yaml").text, yaml.CSafeLoader) == DOCUMENT


def test_every_code_has_a_status():
    assert set(STATUSES) == {*Reason, *Code}


def test_every_operation_and_schema_is_described():
    assert all(each["summary"] and each["description"] for each in OPERATIONS.values())
    assert all(each["description"] for each in SPEC["components"]["schemas"].values())


def test_no_object_is_anonymous():
    for schema in SPEC["components"]["schemas"].values():
        assert "'object'" not in repr(schema.get("properties"))


def test_every_link_leads_to_an_operation():
    ids = {operation["operationId"] for operation in OPERATIONS.values()}
    responses = [each for op in OPERATIONS.values() for each in op["responses"].values()]
    targets = {link["operationId"] for each in responses for link in each.get("links", {}).values()}
    assert targets
    assert targets <= ids


def test_every_example_fits_and_those_that_need_no_token_succeed(api):
    for example in SPEC["components"]["examples"].values():
        validator("Problem").validate(example["value"])
    for (_, path), operation in OPERATIONS.items():
        if content := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            validator(content["schema"]["$ref"].rpartition("/")[2]).validate(content["example"])
            if "{" not in path:
                ok(api.post(path, json=content["example"]))


def test_every_success_has_a_whole_example_that_fits_both_documents():
    for operation in OPERATIONS.values():
        success = operation["responses"][min(operation["responses"])]
        for content in success.get("content", {}).values():
            for example in examples_in(content).values():
                assert example
                if component := content["schema"].get("$ref", "").rpartition("/")[2]:
                    validator(component).validate(example)
                    validator_3_0(component).validate(example)


def test_every_type_of_event_leads_an_example_of_its_own():
    answer = OPERATIONS["GET", "/v1/games/{id}/events"]["responses"]["200"]
    pages = examples_in(answer["content"]["application/json"])
    assert {name: page["events"][0]["type"] for name, page in pages.items()} == {
        name: name for name in EVENT_TYPES
    }


def test_the_examples_of_problems_for_developers_are_what_a_server_says(api, server):
    json_type, trick = {"Content-Type": "application/json"}, "/v1/rulings/trick"
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(b"junk\r\n\r\n")
        problems = [json.loads(answer_on(line).rpartition(b"\r\n")[2])]
    problems += [
        response.json()
        for response in (
            api.get("/" + "a" * 5000),
            api.get("/healthz", headers={"X-Long": "a" * 9000}),
            api.get(trick),
            api.post(trick, content="{", headers=json_type),
            api.post(trick, content=" " * 300_000, headers=json_type),
            api.post(trick, content="{}"),
            Game(api).ask("POST", "/plays", "north", {}),
        )
    ]
    for problem in problems:
        assert problem == SPEC["components"]["examples"][problem["code"]]["value"]


@pytest.mark.parametrize(
    ("operation", "message"),
    [
        (Operation(Health, parameters=[GAME_ID]), "The route wave has no example"),
        (
            Operation(Health, Access.OPEN, body=Piles()),
            "The body of wave has no example. Give Piles",
        ),
    ],
)
def test_a_route_without_an_example_is_told_so(operation, message):
    def wave(**_):
        """Wave"""

    app = create_app(Settings(redis_url="redis://unused"))
    app.post("/v1/waves/<id>")(operation(wave))
    with pytest.raises(MissingExample, match=message):
        spec_json(app)


def test_the_examples_are_of_a_game_that_a_server_plays_alike(api):
    def example(path, status):
        return OPERATIONS["POST", path]["responses"][status]["content"]["application/json"][
            "example"
        ]

    game = Game.dealt(api, first_dealer="east", players=THREE_BOTS, seed="example")
    played, told = ok(game.play("south", "stock"))["game"], example("/v1/games/{id}/plays", "200")
    assert (played["you"], played["version"]) == (told["game"]["you"], told["game"]["version"])


def test_the_document_for_generators_is_valid_served_and_printed(api):
    validate(SPEC_3_0)
    printed = subprocess.check_output([BIN / "ristiklappi", "openapi", "--for-generators"])
    assert ok(api.get("/openapi-3.0.json")) == json.loads(printed) == SPEC_3_0
    assert SPEC_3_0["openapi"] == "3.0.3"


def test_both_documents_have_the_same_operations_but_for_the_preference():
    def outline(operation):
        names = [parameter["name"] for parameter in operation.get("parameters", [])]
        statuses = [*operation["responses"]]
        if "Prefer" in names:
            names.remove("Prefer")
            statuses.remove("204")
        return operation["operationId"], names, "requestBody" in operation, statuses

    assert '"Prefer"' not in json.dumps(SPEC_3_0)

    assert {
        (method.upper(), path): outline(operation)
        for path, methods in SPEC_3_0["paths"].items()
        for method, operation in methods.items()
        if method != "parameters"
    } == {key: outline(operation) for key, operation in OPERATIONS.items()}


def test_the_document_for_generators_takes_what_a_later_release_may_add():
    later = {"type": "seat_swapped", "seq": 9, "at": "2030-01-01T00:00:00Z", "by": "wind", "x": 1}
    validator_3_0("Event").validate(later)
    assert not validator("Event").is_valid(later)
    assert not validator_3_0("Event").is_valid(later | {"seq": "9"})
