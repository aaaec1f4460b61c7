"""Defines an app, which is a back end with keys and a webhook, and checks the apps' settings."""

import re
from base64 import b64decode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from urllib.parse import urlsplit

from msgspec import Struct

MESSAGES_AT_ONCE = 64  # A worker has at most this many of one app's messages in flight.
_SHORTEST_KEY = 16
# This matches a variable of a named app, and captures the name.
APP_VARIABLE = re.compile(r"RISTIKLAPPI_APP_([A-Z0-9][A-Z0-9_]*?)_(KEYS|WEBHOOK_(URL|SECRETS))")


class App(Struct, frozen=True):
    """Holds one app's settings. A named app hosts its games; the one with no name only creates."""

    name: str = ""
    keys: frozenset[str] = frozenset()
    """The keys of [a named app](operations.md#apps). A name has capitals, digits and `_`."""
    webhook_url: str = ""
    """That app's webhook."""
    webhook_secrets: frozenset[str] = frozenset()
    """The secrets that sign that app's messages."""

    def variable(self, field: str) -> str:
        """Returns the name of the environment variable that holds one of these fields."""
        if self.name:
            return f"RISTIKLAPPI_APP_{self.name}_{field}".upper()
        return f"RISTIKLAPPI_{'api_keys' if field == 'keys' else field}".upper()


def app_names_in(variables: Iterable[str]) -> list[str]:
    matches = filter(None, map(APP_VARIABLE.fullmatch, variables))
    return sorted({match[1].lower() for match in matches})


def check_apps(apps: Sequence[App]) -> None:
    """Raises a ValueError for the operator. It quotes no value, as even a URL can be secret."""
    for app in apps:
        if app.webhook_url or app.webhook_secrets:
            _check_webhook(app)
    for one, other in combinations(apps, 2):
        if one.keys & other.keys:
            raise ValueError(
                f"{one.variable('keys')} and {other.variable('keys')} share a key. "
                "Give each app its own."
            )


def key_in(secret: str) -> bytes:
    """Returns the signing key in a webhook's secret, or no bytes if the secret is malformed."""
    prefix, _, encoded = secret.partition("_")
    if prefix == "whsec":
        with suppress(ValueError):
            return b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    return b""


def is_http_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
        is_url = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(is_url and re.fullmatch("[!-~]+", text))


def _check_webhook(app: App) -> None:
    url, secrets = app.variable("webhook_url"), app.variable("webhook_secrets")
    if not is_http_url(app.webhook_url):
        raise ValueError(f"{url} must be a URL such as https://example.com/hook.")
    if min(map(len, map(key_in, app.webhook_secrets)), default=0) < _SHORTEST_KEY:
        raise ValueError(
            f"{secrets} must be secrets such as `echo whsec_$(openssl rand -base64 32)` makes."
        )
    if not app.keys:
        raise ValueError(f"{url} needs {app.variable('keys')}, or anybody could report a win.")
