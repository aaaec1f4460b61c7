"""Refuses a request that never gets to the app's routes, in the app's own words."""

from socket import socket
from typing import Any

from gunicorn import util
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.http.message import Request

from service.engine import Refusal
from service.errors import REFUSAL, Code


def refusal_for(error: BaseException) -> Refusal | None:
    """Returns the refusal for an error, if it has one.

    gunicorn's own messages are not used, because they quote the request, and so perhaps a token.
    """
    match error:
        case Refusal():
            return error
        case LimitRequestLine():
            return Refusal(Code.URL_TOO_LONG, "The request line may be at most 4,094 bytes.")
        case LimitRequestHeaders():
            return Refusal(Code.HEADERS_TOO_LARGE, "Send at most 100 headers of 8,190 bytes each.")
        case ParseException():
            detail = f"The request is not valid HTTP/1.1 ({type(error).__name__})."
            return Refusal(Code.MALFORMED_REQUEST, detail)
    return None


def refuse(app: Any, client: socket, request: Request | None, refusal: Refusal) -> None:
    """Sends the refusal as the app would, after which the connection must be closed.

    `request` is None if not even its headers were read.
    """
    environ: dict[str, Any] = {"REQUEST_METHOD": "GET", "PATH_INFO": "", REFUSAL: refusal}
    if request:
        environ |= {f"HTTP_{name.replace('-', '_')}": value for name, value in request.headers}
        environ |= {"REQUEST_METHOD": request.method, "QUERY_STRING": request.query}
    lines = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        headers = [*headers, ("Date", util.http_date()), ("Connection", "close")]
        lines.extend([f"HTTP/1.1 {status}", *(f"{name}: {value}" for name, value in headers)])

    body = b"".join(app(environ, start_response))
    client.sendall("\r\n".join([*lines, "", ""]).encode("latin-1") + body)
