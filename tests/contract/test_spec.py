import subprocess

import yaml
from openapi_spec_validator import validate

from service.codes import Code
from service.engine.refusal import Reason
from service.routes.http.statuses import STATUSES
from tests.support.client import ok
from tests.support.contract import OPERATIONS, SPEC, validator
from tests.support.processes import BIN, ROOT


def test_the_committed_spec_is_not_stale():
    generated = subprocess.check_output([BIN / "ristiklappi", "openapi"])
    assert generated == (ROOT / "openapi.yaml").read_bytes(), "Run `make openapi`."


def test_the_spec_is_valid():
    validate(SPEC)
    assert SPEC["openapi"] == "3.1.0"


def test_the_spec_is_served_as_yaml_and_json(api):
    assert ok(api.get("/openapi.json")) == SPEC
    assert yaml.load(api.get("/openapi.yaml").text, yaml.CSafeLoader) == SPEC


def test_every_code_has_a_status():
    assert set(STATUSES) == {*Reason, *Code} - {Code.TEAM_REQUIRED}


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
