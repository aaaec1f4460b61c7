"""Declares a route once. Both its checks and its part of the OpenAPI document come from that."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import wraps
from typing import Any

from flask import Request, Response
from msgspec import Struct

from service.referee.writer import Caller
from service.routes.http.callers import client_of, read_api_key, read_app, read_credential
from service.routes.http.context import parts, this_request
from service.routes.http.reading import check_query, load_body, read_bytes, read_parameter
from service.routes.http.responding import respond
from service.schemas.requests.body import Body
from service.schemas.requests.parameters import KEY, LANGUAGE, Parameter

Route = Callable[..., Any]


class Access(Enum):
    """Says which credential a route asks for."""

    OPEN = auto()
    # Anybody may call the route, but it is costly, so a call is counted before its body is read.
    RATIONED = auto()
    API_KEY = auto()  # The route gets `api_key`.
    APP = auto()  # The route needs a named app's key, and gets `app`.
    # A named app's key does for the host's token. The route gets `credential`, or `caller` if it
    # takes KEY.
    TOKEN = auto()
    TOKEN_OR_QUERY = auto()  # A spectator's token may also come in the query, as `access_token`.


@dataclass(frozen=True)
class Operation:
    """Decorates a route. The route's name is its operation id, and its docstring describes it."""

    answer: type[Struct] | str | None  # A string is the media type of an answer that is not JSON.
    access: Access = Access.TOKEN
    parameters: Sequence[Parameter] = ()
    body: Body | None = None
    status: int = 200
    # The route can give these codes, beyond those that follow from the fields above.
    refusals: Sequence[StrEnum] = ()
    # An unknown query parameter is refused, as ignoring a misspelt filter gives a wrong answer.
    is_strict: bool = False

    def __call__(self, route: Route) -> Route:
        @wraps(route)
        def checked(**_: str) -> Response:
            request = this_request()
            if self.access is Access.RATIONED:
                result = self._rationed(route, request)
            else:
                result = route(**self._arguments(request))
            return result if isinstance(result, Response) else respond(result, self.status)

        vars(checked)["operation"] = self
        return checked

    def _rationed(self, route: Route, request: Request) -> Any:
        """Calls the route after charging the client's quota and reserving memory for the body."""
        assert self.body
        parts().record_quota.charge(client_of(request))
        data = read_bytes(request, self.body)
        with parts().record_quota.holding(len(data)):
            return route(load_body(data, self.body))

    def _arguments(self, request: Request) -> dict[str, Any]:
        """Reads the route's arguments. A missing credential is refused before any other fault."""
        arguments: dict[str, Any] = {}
        if self.access is Access.API_KEY:
            arguments["api_key"] = read_api_key(request)
        elif self.access is Access.APP:
            arguments["app"] = read_app(request)
        elif self.access is not Access.OPEN:
            arguments["credential"] = read_credential(request, self.access is Access.TOKEN_OR_QUERY)
        if self.is_strict:
            check_query(request, [*self.parameters, *LANGUAGE])
        for parameter in self.parameters:
            arguments[parameter.argument] = read_parameter(request, parameter)
        if self.body:
            arguments["body"] = load_body(read_bytes(request, self.body), self.body)
        if KEY in self.parameters:
            credential, key = arguments.pop("credential"), arguments.pop("key")
            arguments["caller"] = Caller(credential, key, client_of(request))
        return arguments


def template_of(rule: str) -> str:
    """Writes a Flask rule's `<id>` as OpenAPI's `{id}`."""
    return re.sub(r"<(\w+)>", r"{\1}", rule)
