"""Checks each answer that a test receives against both documents. No undeclared field passes."""

import copy
import re
from functools import cache

import jsonschema_rs
import yaml
from msgspec.json import decode

from service.routes.openapi.components import operations_in
from service.routes.openapi.for_generators import RENAMED, for_generators
from tests.support.processes import ROOT


def with_responses_in_place(document):
    """Returns a copy in which each shared response stands where it is used."""
    document = copy.deepcopy(document)
    shared = document["components"].pop("responses", {})
    for operation in operations_in(document):
        for status, response in operation["responses"].items():
            if "$ref" in response:
                name = response["$ref"].rpartition("/")[2]
                operation["responses"][status] = copy.deepcopy(shared[name])
    return document


DOCUMENT = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)
SPEC = with_responses_in_place(DOCUMENT)
OPERATIONS = {
    (method.upper(), template): operation
    for template, methods in SPEC["paths"].items()
    for method, operation in methods.items()
    if method != "parameters"
}
EVENT_TYPES = list(SPEC["components"]["schemas"]["Event"]["discriminator"]["mapping"])
_PATTERNS = {key: re.compile(re.sub(r"{\w+}", "[^/]+", key[1])) for key in OPERATIONS}


SPEC_3_0 = for_generators(copy.deepcopy(SPEC))


def _as_json_schema(schema):
    """Turns OpenAPI 3.0 into JSON Schema. `nullable` only adds null to the `type` beside it."""
    if not isinstance(schema, dict):
        return list(map(_as_json_schema, schema)) if isinstance(schema, list) else schema
    plain = {key: _as_json_schema(value) for key, value in schema.items() if key != "example"}
    return plain | {"type": [plain["type"], "null"]} if plain.pop("nullable", False) else plain


def examples_in(content):
    """Returns a media type's examples by name. A lone one has the name None."""
    if "example" in content:
        return {None: content["example"]}
    return {name: resolved(each)["value"] for name, each in content["examples"].items()}


def resolved(thing):
    *_, section, name = thing.get("$ref", "/").split("/")
    return SPEC["components"][section][name] if name else thing


@cache
def validator_3_0(component):
    schemas = _as_json_schema(SPEC_3_0["components"]["schemas"])
    reference = f"#/components/schemas/{RENAMED.get(component, component)}"
    return jsonschema_rs.Draft4Validator(
        {"allOf": [{"$ref": reference}], "components": {"schemas": schemas}}
    )


@cache
def validator(component):
    schemas = copy.deepcopy(SPEC["components"]["schemas"])
    for schema in schemas.values():
        if "properties" in schema:
            schema["additionalProperties"] = False
    root = {"$ref": f"#/components/schemas/{component}", "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


def check_answer(response):
    operation = OPERATIONS.get(operation_of(response.request))
    if operation is None:
        return
    documented = operation["responses"][str(response.status_code)]
    for name in documented["headers"]:
        assert name in response.headers or not SPEC["components"]["headers"][name]["required"]
    if response.status_code == 204:
        return
    media_type = response.headers["Content-Type"].partition(";")[0]
    content = documented["content"][media_type]
    if media_type.endswith("json"):
        body, component = decode(response.read()), content["schema"]["$ref"].rpartition("/")[2]
        validator(component).validate(body)
        validator_3_0(component).validate(body)
    if response.is_error:
        assert response.json()["code"] in content["examples"]


def only_known_fields(answer, known):
    """Returns the answer without the fields that `known` lacks, as a later release may add some."""
    if isinstance(known, dict):
        return {name: only_known_fields(answer[name], known[name]) for name in known}
    if isinstance(known, list):
        return [only_known_fields(*pair) for pair in zip(answer, known, strict=True)]
    return answer


def operation_of(request):
    for (method, template), pattern in _PATTERNS.items():
        if method == request.method and pattern.fullmatch(request.url.path):
            return method, template
    return None
