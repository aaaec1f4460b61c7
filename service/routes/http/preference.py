"""Handles `Prefer: return=minimal`, of RFC 7240."""

from functools import lru_cache
from http import HTTPStatus
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_list_header


def prefers_minimal(environ: WSGIEnvironment) -> bool:
    """Returns whether the client wants no body, as it follows the game's stream."""
    return _wanted_return(environ.get("HTTP_PREFER", "")) == "minimal"


def is_minimal_answer(method: str, status: int) -> bool:
    """Returns whether this answer is the preference's, which needs no language or cache headers.

    It has no text, and no cache stores the answer to a write.
    """
    return status == HTTPStatus.NO_CONTENT and method in ("POST", "PUT")


@lru_cache(maxsize=64)
def _wanted_return(header: str) -> str | None:
    """Returns the value of the first `return` among the preferences."""
    for preference in parse_list_header(header):
        name, _, value = preference.partition(";")[0].partition("=")
        if name.strip().lower() == "return":
            return value.strip().strip('"').lower()
    return None
