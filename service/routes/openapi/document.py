"""Builds the OpenAPI document from the routes' own declarations."""

import inspect
from enum import StrEnum
from functools import cache
from importlib.metadata import version
from itertools import groupby
from typing import Any

import msgspec
from apispec import APISpec
from flask import Flask
from marshmallow import fields

from service.errors import Code
from service.routes.http.operation import Access, Operation, Route, template_of
from service.routes.http.preference import is_minimal_answer
from service.routes.http.problems import MEDIA_TYPE
from service.routes.http.statuses import STATUSES
from service.routes.openapi import text
from service.routes.openapi.components import Components, Json
from service.routes.openapi.examples import Examples, example_of_body
from service.routes.openapi.for_generators import for_generators
from service.routes.openapi.problem_examples import example_problem
from service.routes.openapi.sharing import share_failures
from service.schemas.answers.messages import WebhookMessage
from service.schemas.answers.outcomes import HandedOverSeat, Outcome
from service.schemas.answers.service import Problem
from service.schemas.requests.parameters import KEY, LANGUAGE, PREFER, SECRET_KEY, Parameter

# Every route can answer with these codes.
_ANYWHERE = (
    Code.MALFORMED_REQUEST,
    Code.METHOD_NOT_ALLOWED,
    Code.URL_TOO_LONG,
    Code.HEADERS_TOO_LARGE,
    Code.INTERNAL_ERROR,
    Code.OVERLOADED,
)
_STORED = (Code.STORE_UNAVAILABLE, Code.NEWER_FORMAT)
_TOKEN = (Code.UNAUTHORIZED, Code.INVITE_USED, Code.GAME_NOT_FOUND, Code.NOT_FOUND, *_STORED)
_REFUSALS_OF_ACCESS: dict[Access, tuple[StrEnum, ...]] = {
    Access.OPEN: (),
    Access.RATIONED: (Code.RATE_LIMITED,),
    Access.API_KEY: (Code.API_KEY_REQUIRED, Code.IDEMPOTENCY_KEY_REUSED, *_STORED),
    Access.APP: (Code.API_KEY_REQUIRED, Code.FORBIDDEN, *_STORED),
    Access.TOKEN: _TOKEN,
    Access.TOKEN_OR_QUERY: _TOKEN,
}
_REFUSALS_OF_A_BODY = (
    Code.MALFORMED_JSON,
    Code.REQUEST_TIMEOUT,
    Code.BODY_TOO_LARGE,
    Code.UNSUPPORTED_MEDIA_TYPE,
    Code.INVALID_REQUEST,
)
_SECURITY: dict[Access, list[Json]] = {
    Access.API_KEY: [{}, {"apiKey": []}],
    Access.APP: [{"apiKey": []}],
    Access.TOKEN: [{"token": []}, {"apiKey": []}],
    Access.TOKEN_OR_QUERY: [{"token": []}, {"tokenInQuery": []}, {"apiKey": []}],
}


@cache
def spec_json(app: Flask) -> bytes:
    return msgspec.json.encode(share_failures(_copy_of_document(app)))


@cache
def spec_3_0(app: Flask) -> bytes:
    return msgspec.json.encode(for_generators(_copy_of_document(app)))


@cache
def spec_yaml(app: Flask) -> str:
    return msgspec.yaml.encode(msgspec.json.decode(spec_json(app))).decode()


def with_server(document: bytes, path: str) -> bytes:
    """Returns the document, in JSON or YAML, with its server under this path of a proxy."""
    for entry in (b'"servers":[{"url":"%b"', b"servers:\n- url: %b"):
        document = document.replace(entry % b"/", entry % path.encode(), 1)
    return document


def _copy_of_document(app: Flask) -> Json:
    """Copies the document by way of JSON, so that no value is in two places of the copy."""
    return msgspec.json.decode(msgspec.json.encode(_build(app).to_dict()), type=Json)


@cache
def _build(app: Flask) -> APISpec:
    components = Components()
    spec = APISpec(
        "Ristiklappi referee",
        version("ristiklappi-referee"),
        "3.1.0",
        plugins=[components],
        info={"description": text.INTRODUCTION},
        servers=[{"url": "/"}],
        tags=[{"name": name, "description": words} for name, words in text.TAGS.items()],
    )
    for name, scheme in text.SECURITY_SCHEMES.items():
        spec.components.security_scheme(name, scheme)
    for name, header in text.HEADERS.items():
        spec.components.header(name, header)
    for parameter in LANGUAGE:
        described = _parameter(parameter, components)
        spec.components.parameter(parameter.name, parameter.place, described)
    for code in STATUSES:
        problem = example_problem(code)
        spec.components.example(code.value, {"summary": problem.title, "value": problem})
    examples = Examples(app)
    for rule in app.url_map.iter_rules():
        route = app.view_functions[rule.endpoint]
        if operation := vars(route).get("operation"):
            [method] = (rule.methods or set()) - {"HEAD", "OPTIONS"}
            tag = rule.endpoint.partition(".")[0]
            described = _describe(route, operation, tag, components)
            success = described["responses"][str(operation.status)]
            for content in success.get("content", {}).values():
                content |= examples.of(route, operation)
            shared = _add_language(method, described) if rule.rule.startswith("/v1/") else None
            operations = {method.lower(): described}
            spec.path(template_of(rule.rule), operations=operations, parameters=shared)
    schema = components.describe_answer(WebhookMessage)
    body = {
        "content": {"application/json": {"schema": schema, "example": examples.webhook_message}}
    }
    spec.options["webhooks"] = {"event": {"post": {**text.WEBHOOK, "requestBody": body}}}
    return spec


def _refusals_of(operation: Operation) -> list[StrEnum]:
    """Returns the codes that the route declares, and those that its access and inputs imply."""
    codes = {*operation.refusals, *_REFUSALS_OF_ACCESS[operation.access], *_ANYWHERE}
    if operation.body:
        codes.update(_REFUSALS_OF_A_BODY)
    if len(operation.parameters) > 1:
        codes.add(Code.INVALID_REQUEST)
    if KEY in operation.parameters:
        codes.update((Code.FORBIDDEN, Code.IDEMPOTENCY_KEY_REUSED))
    return [code for code in STATUSES if code in codes]


def _describe(route: Route, operation: Operation, tag: str, components: Components) -> Json:
    """Returns the document's Operation Object for one route."""
    summary, _, description = (inspect.getdoc(route) or "").partition("\n\n")
    responses = {str(operation.status): _success(route.__name__, operation, components)}
    parameters = list(operation.parameters)
    if operation.answer in (Outcome, HandedOverSeat):
        parameters.append(PREFER)
        headers = dict(responses[str(operation.status)]["headers"])
        responses["204"] = {
            "description": "Done, and `Prefer` asked for no body.",
            "headers": headers,
        }
    for status, codes in groupby(_refusals_of(operation), key=STATUSES.__getitem__):
        responses[str(status)] = _failure(status, list(codes), components)
    for status, header, component in text.OWN_HEADERS.get(route.__name__, ()):
        responses[str(status)]["headers"][header] = component
    described: Json = {
        "operationId": route.__name__,
        "tags": [tag],
        "summary": summary,
        "description": " ".join(description.split()),
        "security": _SECURITY.get(operation.access, []),
        "parameters": [_parameter(parameter, components) for parameter in parameters],
    }
    if body := operation.body:
        schema = components.describe_request(fields.Nested(type(body)))
        described["requestBody"] = {
            "required": any(field.required for field in body.fields.values()),
            "content": {
                "application/json": {"schema": schema, "example": example_of_body(route, operation)}
            },
        }
    return {**described, "responses": responses}


def _add_language(method: str, described: Json) -> list[Any]:
    """Adds Content-Language to the responses, and returns the path's language parameters."""
    for status, response in described["responses"].items():
        if not is_minimal_answer(method, int(status)):
            response["headers"]["Content-Language"] = "Content-Language"
    return [parameter.name for parameter in LANGUAGE]


def _parameter(parameter: Parameter, components: Components) -> Json:
    schema = components.describe_request(parameter.field)
    return {
        "name": parameter.name,
        "in": parameter.place,
        "description": schema.pop("description"),
        "required": parameter.place == "path",
        "schema": schema,
    }


def _success(operation_id: str, operation: Operation, components: Components) -> Json:
    """Returns the Response Object of a route's successful answer."""
    headers = ["X-Request-Id"]
    if operation.status == 201:
        headers.append("Location")
    if KEY in operation.parameters or SECRET_KEY in operation.parameters:
        headers.append("Idempotent-Replayed")
    success: Json = {"description": "Done.", "headers": {name: name for name in headers}}
    if isinstance(operation.answer, str):
        success["content"] = {operation.answer: {"schema": {"type": "string"}}}
    elif operation.answer:
        success["description"] = inspect.getdoc(operation.answer)
        schema = components.describe_answer(operation.answer)
        success["content"] = {"application/json": {"schema": schema}}
    if operation_id in text.LINKS:
        success["links"] = {
            target: {"operationId": target, "parameters": parameters}
            for target, parameters in text.LINKS[operation_id].items()
        }
    return success


def _failure(status: int, codes: list[StrEnum], components: Components) -> Json:
    """Returns the Response Object for these error codes, which share one status."""
    extra = {401: ["WWW-Authenticate"], 405: ["Allow"], 429: ["Retry-After"], 503: ["Retry-After"]}
    schema = components.describe_answer(Problem)
    examples = {code.value: code.value for code in codes}
    return {
        "description": ", ".join(f"`{code}`" for code in codes),
        "headers": {name: name for name in ["X-Request-Id", *extra.get(status, [])]},
        "content": {MEDIA_TYPE: {"schema": schema, "examples": examples}},
    }
