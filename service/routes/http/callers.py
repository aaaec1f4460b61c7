"""Finds out who sent a request, from its token, its API key and its address."""

from functools import cache

from flask import Request

from service.engine import Refusal
from service.errors import Code
from service.routes.http.clients import client_at, client_named
from service.routes.http.context import parts
from service.settings.apps import App
from service.sitting.credentials import AppKey, Credential, Role, digest


def read_credential(request: Request, or_in_query: bool) -> Credential:
    """Returns the bearer's token, or else a named app's key.

    Proxies log URLs, so only a spectator's token is taken from there.
    """
    scheme, _, token = str(request.environ.get("HTTP_AUTHORIZATION", "")).partition(" ")
    if scheme.lower() == "bearer" and token.strip():
        return token.strip()
    if or_in_query and (token := request.args.get("access_token", "")):
        game_id = (request.view_args or {})["id"]
        if parts().reader.game(game_id, token).viewer.role is not Role.SPECTATOR:
            raise Refusal.of(Code.UNAUTHORIZED, "token_in_url")
        return token
    # A request that names a token never falls back on the key, which may allow more.
    if not scheme and (app := _app_of(request)) and app.name:
        return _key_of(app, request)
    raise Refusal.of(Code.UNAUTHORIZED, "no_token")


def read_api_key(request: Request) -> AppKey | None:
    """Returns the key with which the request may create a game. A service may need none."""
    settings, key = parts().settings, _key_in(request)
    if app := _app_of(request):
        return _key_of(app, request)
    if any(app.keys for app in settings.apps) and (key or not settings.anonymous_games):
        raise Refusal.of(Code.API_KEY_REQUIRED)
    return None


def read_app(request: Request) -> str:
    """Returns the name of the app whose key the request has, and refuses any other request."""
    app = _app_of(request)
    if app is None:
        raise Refusal.of(Code.API_KEY_REQUIRED, "list")
    if not app.name:
        raise Refusal.of(Code.FORBIDDEN, "list")
    return app.name


def client_of(request: Request) -> str:
    """Returns the name under which the quotas count whoever sent the request."""
    app = _app_of(request)
    return client_named(app.name) if app and app.name else client_at(request.remote_addr or "")


def _key_of(app: App, request: Request) -> AppKey:
    """Returns the request's key. The keys of the app with no name are strangers to each other."""
    key = _key_in(request)
    return AppKey(app.name, key, tuple(app.keys - {key}) if app.name else ())


def _key_in(request: Request) -> str:
    return str(request.environ.get("HTTP_X_API_KEY", "")).strip()


def _app_of(request: Request) -> App | None:
    key = _key_in(request)
    return _by_digest(parts().settings.apps).get(digest(key)) if key else None


@cache
def _by_digest(apps: tuple[App, ...]) -> dict[str, App]:
    """Returns the apps by their keys' digests, so that a look-up's time tells nothing of a key."""
    return {digest(key): app for app in apps for key in app.keys}
