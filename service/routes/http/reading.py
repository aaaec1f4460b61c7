"""Reads the parts of a request, and refuses those that are not in order."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

import gevent
import msgspec
from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import ValidationError, missing
from msgspec.structs import replace

from service.engine import Refusal
from service.errors import Code
from service.routes.http.context import parts
from service.routes.http.problems import InvalidRequest
from service.runtime.pacing import in_steps
from service.schemas.answers.service import Fault
from service.schemas.requests.body import Body, faults_in, misfit
from service.schemas.requests.parameters import Parameter

# This matches each escape in JSON text, and captures one that is half of a surrogate pair.
_JSON_ESCAPE = re.compile(r"(?i)\\ud[89ab]..\\ud[c-f]..|(?P<half>\\ud[89a-f][0-9a-f]{2})|\\.")


def read_parameter(request: Request, parameter: Parameter) -> Any:
    name = parameter.name
    try:
        value = parameter.field.deserialize(_given(request, parameter))
    except ValidationError as error:
        faults = [replace(fault, parameter=name) for _, fault in faults_in(error)]
        raise InvalidRequest(faults) from None
    return None if value is missing else value


def check_query(request: Request, parameters: Sequence[Parameter]) -> None:
    """Refuses a name in the query that is none of these parameters'."""
    known = [parameter.name for parameter in parameters if parameter.place == "query"]
    detail = f"No such parameter. This route takes {', '.join(known)}."
    if unknown := [name for name in request.args if name not in known]:
        raise InvalidRequest(
            Fault(code="unknown_field", detail=detail, parameter=name[:100]) for name in unknown
        )


def read_bytes(request: Request, schema: Body) -> bytes:
    """Returns the body, and refuses one that is too large, too slow or not marked as JSON."""
    max_bytes = schema.max_bytes
    # gunicorn has checked that the header is a number.
    promised = int(request.environ.get("CONTENT_LENGTH") or 0)
    data = b"" if promised > max_bytes else _receive(request, max_bytes + 1)
    if max(promised, len(data)) > max_bytes:
        raise Refusal(Code.BODY_TOO_LARGE, f"The body may be at most {max_bytes // 1024} KiB.")
    if len(data) < promised:
        raise Refusal(Code.MALFORMED_JSON, "The body is shorter than its Content-Length.")
    if data and not request.is_json:
        detail = "Send the body with the header `Content-Type: application/json`."
        raise Refusal(Code.UNSUPPORTED_MEDIA_TYPE, detail)
    return data


def load_body(data: bytes, schema: Body) -> Any:
    """Parses the body and checks it against the schema. No body counts as `{}`."""
    try:
        body = _json_in(data) if data else None
        return schema.load({} if body is None else _paced(body, schema))
    except ValidationError as error:
        faults = (replace(fault, pointer=_pointer(path)) for path, fault in faults_in(error))
        raise InvalidRequest(faults) from None


def _paced(body: Any, schema: Body) -> Any:
    """Makes the body's slow lists let other requests in before each item is checked."""
    for name in schema.slow_lists:
        if isinstance(body, dict) and isinstance(body.get(name), list):
            body[name] = in_steps(body[name], 1)
    return body


def _given(request: Request, parameter: Parameter) -> Any:
    """Returns the parameter's text, or marshmallow's `missing` if it is left out or empty."""
    match parameter.place:
        case "path":
            return (request.view_args or {})[parameter.name]
        case "header":
            return request.headers.get(parameter.name) or missing
        case "query":
            given = list(filter(None, request.args.getlist(parameter.name)))
            if len(given) > 1:
                raise misfit("repeated", "Must be given only once.")
            return given[0] if given else missing


def _json_in(data: bytes) -> Any:
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        cause = _half_a_character_in(data) or error
        raise Refusal(Code.MALFORMED_JSON, f"The body must be JSON in UTF-8: {cause}.") from None
    except RecursionError:
        raise Refusal(Code.MALFORMED_JSON, "The body is nested too deeply.") from None


def _half_a_character_in(data: bytes) -> str | None:
    """Describes half of a surrogate pair in the JSON, if there is one.

    The parser's own words for this mistake say only that the input was cut short.
    """
    halves = filter(None, _JSON_ESCAPE.findall(data.decode(errors="replace")))
    half = next(halves, None)
    return half and f"{half} is half of a surrogate pair, as when text is cut inside an emoji"


def _receive(request: Request, at_most: int) -> bytes:
    """Reads the body from the client, within the time limit on a request."""
    seconds = parts().settings.request_seconds
    try:
        with gevent.Timeout(seconds, TimeoutError):
            return request.input_stream.read(at_most)
    except TimeoutError:
        detail = f"The whole body must arrive within {seconds} s."
        raise Refusal(Code.REQUEST_TIMEOUT, detail) from None
    except (OSError, ParseException):
        raise Refusal(Code.MALFORMED_JSON, "The body's chunks are broken or cut off.") from None


def _pointer(path: list[str]) -> str:
    """Returns the path as a JSON Pointer (RFC 6901) in a URI fragment. A long key is cut short."""
    steps = (quote(step[:100].replace("~", "~0").replace("/", "~1")) for step in path)
    return "/".join(("#", *steps))
