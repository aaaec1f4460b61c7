"""Gives each operation's answer its examples. They all come from the service's own code."""

import inspect
from typing import Any

from flask import Flask
from joserfc.jwk import ECKey

from service.certificates.signer import public_key_of
from service.live.stream import frames_of, heartbeat_frame
from service.referee.view import UnfilteredView
from service.routes.http.context import LANGUAGE
from service.routes.http.operation import Access, Operation, Route
from service.routes.openapi.components import Json
from service.routes.openapi.example_games import answers_of_a_game, views_by_event_type
from service.schemas.answers.certificates import Certificate, PublicKeys
from service.schemas.answers.messages import WebhookMessage
from service.schemas.answers.outcomes import EventPage, Outcome
from service.schemas.answers.service import Health
from service.sitting.credentials import HOST
from service.words import ENGLISH

_FIXED = {
    # A real signature is different each time, so this one is cut short.
    "get_certificate": Certificate("eyJhbGciOiJFUzI1NiIsImtpZCI6Ik….eyJnYW1lX2lkIjoi….MkcVq3Zb…"),
    "list_public_keys": PublicKeys([public_key_of(ECKey.derive_key("example"))]),
    "check_liveness": Health(),
    "check_readiness": Health(),
    "open_reference": "<!doctype html>\n<title>Ristiklappi referee</title>\n",
}


class MissingExample(Exception):
    """A route or a body has no example. The message says where to add one."""


class Examples:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._single: dict[str, Any] = answers_of_a_game() | _FIXED
        views = views_by_event_type()
        played, finished = views["card_played"], views["game_finished"]
        self._named: dict[str, dict[str, Any]] = {
            "list_events": {name: EventPage.of(view, ENGLISH) for name, view in views.items()},
            "stream_events": {
                **{name: frames_of(view, ENGLISH).decode() for name, view in views.items()},
                "view": frames_of(played, ENGLISH, with_view=True).decode(),
                "heartbeat": heartbeat_frame(played.last_seq, played.entries[0].at).decode(),
            },
        }
        last = UnfilteredView(finished.sitting, HOST, finished.entries[-1:], finished.last_seq - 1)
        self.webhook_message = WebhookMessage.of(last)

    def of(self, route: Route, operation: Operation) -> Json:
        """Returns the `example` or the `examples` of the route's answer."""
        name = route.__name__
        if name in self._named:
            return {"examples": {key: {"value": each} for key, each in self._named[name].items()}}
        if name in self._single:
            return {"example": self._single[name]}
        if operation.answer is Outcome:  # Any write's outcome will do for a command that has none.
            return {"example": self._single["return_to_seat"]}
        return {"example": self._own_answer(route, operation)}

    def _own_answer(self, route: Route, operation: Operation) -> Any:
        """Calls a route that needs only a body with its body's example, and returns the answer."""
        if operation.access not in (Access.OPEN, Access.RATIONED) or operation.parameters:
            raise MissingExample(
                f"The route {route.__name__} has no example. Add one to answers_of_a_game in "
                "routes/openapi/example_games.py."
            )
        body = operation.body
        arguments = {"body": body.load(example_of_body(route, operation))} if body else {}
        with self._app.test_request_context(environ_overrides={LANGUAGE: ENGLISH}):
            return inspect.unwrap(route)(**arguments)


def example_of_body(route: Route, operation: Operation) -> Json:
    if not (operation.body and hasattr(operation.body, "example")):
        schema = type(operation.body).__name__
        raise MissingExample(f"The body of {route.__name__} has no example. Give {schema} one.")
    return operation.body.example
