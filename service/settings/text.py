"""Reads settings as people type them. A ValueError from here says what the setting must be."""

import re
from urllib.parse import urlsplit

_QUOTED = re.compile(r"""(["'])(.*)\1""", re.DOTALL)
_DEFAULT_PORTS = {"http": 80, "https": 443}
_KEY = re.compile(r"[A-Za-z0-9._~+/=-]{16,}")
_COMMENT = re.compile(r"(^|\s)#")


def check_no_comment(text: str) -> None:
    """Refuses a comment from an env file, which Docker passes on as a part of the value."""
    if _COMMENT.search(text):
        raise ValueError("given without a # comment. Put the comment on a line of its own")


def unquoted(text: str) -> str:
    """Strips the quotes that some tools, such as Docker's --env-file, leave around a value."""
    text = text.strip().lstrip("\ufeff")
    quoted = _QUOTED.fullmatch(text)
    return quoted[2].strip() if quoted and quoted[1] not in quoted[2] else text


def items_in(text: str, separators: str = r",\r\n") -> frozenset[str]:
    """Returns the items of a list, which may also be in brackets as JSON would have it."""
    text = unquoted(text)
    text = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    if items := frozenset(filter(None, map(unquoted, re.split(f"[{separators}]", text)))):
        return items
    raise ValueError("a comma-separated list, but has only commas, quotes or white space")


def api_keys_in(text: str) -> frozenset[str]:
    """Returns the API keys. The error quotes none of them."""
    keys = items_in(text)
    if not all(map(_KEY.fullmatch, keys)):
        raise ValueError(
            "keys with commas between them, each of 16 or more letters, digits or signs from "
            "-._~+/=. `openssl rand -hex 16` makes one"
        )
    return keys


def origins_in(text: str) -> frozenset[str]:
    return frozenset(map(_origin, items_in(text, separators=r",;\s")))


def _origin(text: str) -> str:
    """Returns the origin as a browser writes it in the Origin header."""
    if text in ("*", "null"):
        return text
    try:
        parts = urlsplit(text)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not (re.fullmatch(r"[\w.:-]+", host) and parts.scheme):
        raise ValueError(f"* or whole origins such as https://app.example.com, not {text!r}")
    host = f"[{host}]" if ":" in host else host
    is_default = port in (None, _DEFAULT_PORTS.get(parts.scheme))
    return f"{parts.scheme}://{host}" + ("" if is_default else f":{port}")
