"""Serves what a browser opens: the table, the client, and the API's reference and spec."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, request, send_from_directory
from flask.blueprints import BlueprintSetupState
from werkzeug.routing import PathConverter

from service.errors import Code
from service.routes.http.compression import compress_file
from service.routes.http.context import this_app
from service.routes.http.operation import Access, Operation
from service.routes.openapi.document import spec_3_0, spec_json, spec_yaml, with_server

blueprint = Blueprint("pages", __name__)
blueprint.after_request(compress_file)

_WEB = str(files("service") / "web")
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")

_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
# This script mends the page's address. Until it has, only a bare query is sure to lead back to us.
_FINAL_SLASH = "final-slash.js"


class _MangledLink(PathConverter):
    """Matches a link to a table, or its beginning, whose "#" a chat app has encoded or dropped."""

    regex = r"[^/]*(?:#|game=|(?<![A-Za-z])rk_).*|g|ga|gam|game"
    part_isolating = False


@blueprint.record_once
def _add_converter(state: BlueprintSetupState) -> None:
    state.app.url_map.converters["link"] = _MangledLink


@blueprint.get("/")
@blueprint.get("/<link:link>")
def table(link: str = "") -> Response:
    if request.query_string == _FINAL_SLASH.encode():
        return web_file(_FINAL_SLASH)
    script = "" if link else f'<script type="module" src="?{_FINAL_SLASH}"></script>'
    return _page("index.html", f"{_POLICY}; style-src 'self'; img-src 'self'", script)


@blueprint.get("/docs", strict_slashes=False)
@Operation("text/html", Access.OPEN, refusals=[Code.RANGE_NOT_SATISFIABLE])
def open_reference() -> Response:
    """Open this reference

    For a browser, where each operation can be tried. Like the table's files, it takes a `Range`.
    """
    return _page("docs.html", f"{_POLICY}; style-src 'self' 'unsafe-inline'; img-src 'self' data:")


@blueprint.get("/client.js")
def client() -> Response:
    return send_from_directory(_WEB, "client.js")


@blueprint.get("/client.d.ts")
def client_declarations() -> Response:
    return send_from_directory(_WEB, "client.d.ts", mimetype="text/plain")


@blueprint.get("/web/<path:name>")
def web_file(name: str) -> Response:
    return _guarded(send_from_directory(_WEB, name), _POLICY)


@blueprint.get("/web/swagger-ui/<name>")
def swagger_ui_file(name: str) -> Response:
    return send_from_directory(_SWAGGER_UI, name)


@blueprint.get("/openapi.yaml")
def spec_as_yaml() -> Response:
    return _document(spec_yaml(this_app()).encode(), "application/yaml")


@blueprint.get("/openapi.json")
def spec_as_json() -> Response:
    return _document(spec_json(this_app()), "application/json")


@blueprint.get("/openapi-3.0.json")
def spec_for_generators() -> Response:
    return _document(spec_3_0(this_app()), "application/json")


def _document(text: bytes, media_type: str) -> Response:
    path = request.script_root
    return Response(with_server(text, path) if path else text, mimetype=media_type)


def _page(name: str, policy: str, script: str = "") -> Response:
    """Sends a page. Its links are relative, so that it works under any path of a proxy."""
    up = "../" * (request.path.count("/") - 1)
    html = Path(_WEB, name).read_text().replace('="web/', f'="{up}web/')
    html = html.replace("<title>", f"{script}<title>")
    response = Response(html, mimetype="text/html", headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request, accept_ranges=True, complete_length=response.content_length)
    return _guarded(response, policy)


def _guarded(response: Response, policy: str) -> Response:
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
