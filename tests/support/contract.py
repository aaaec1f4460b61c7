"""Holds every answer that a test receives to openapi.yaml, with no undeclared field allowed."""

import copy
import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.processes import ROOT

SPEC = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)
OPERATIONS = {
    (method.upper(), template): operation
    for template, methods in SPEC["paths"].items()
    for method, operation in methods.items()
    if method != "parameters"
}
_PATTERNS = {key: re.compile(re.sub(r"{\w+}", "[^/]+", key[1])) for key in OPERATIONS}


@cache
def validator(component):
    schemas = copy.deepcopy(SPEC["components"]["schemas"])
    for schema in schemas.values():
        if "properties" in schema:
            schema["additionalProperties"] = False
    root = {"$ref": f"#/components/schemas/{component}", "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


def check_answer(response):
    operation = _operation_of(response.request)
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
        response.read()
        validator(content["schema"]["$ref"].rpartition("/")[2]).validate(response.json())
    if response.is_error:
        assert response.json()["code"] in content["examples"]


def only_known_fields(answer, known):
    """A later release may add fields."""
    if isinstance(known, dict):
        return {name: only_known_fields(answer[name], known[name]) for name in known}
    if isinstance(known, list):
        return [only_known_fields(*pair) for pair in zip(answer, known, strict=True)]
    return answer


def _operation_of(request):
    for (method, template), pattern in _PATTERNS.items():
        if method == request.method and pattern.fullmatch(request.url.path):
            return OPERATIONS[method, template]
    return None
