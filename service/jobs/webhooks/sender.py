"""Sends one signed POST to an app's webhook, as the Standard Webhooks specification says."""

import hmac
import ssl
import time
from base64 import b64encode
from contextlib import suppress
from typing import Any
from urllib.parse import unquote_to_bytes

import gevent
import urllib3
from urllib3.util import Retry, Url, parse_url

from service.jobs.webhooks.proxy import proxy_for
from service.jobs.webhooks.retries import Failure
from service.runtime.certificates import remedy_for
from service.settings.apps import MESSAGES_AT_ONCE, App, key_in

PATIENCE_SECONDS = 10
_MOST_READ = 64 * 1024  # An answer's body is read only so that its connection can be kept.


class Webhook:
    def __init__(self, app: App) -> None:
        url = parse_url(app.webhook_url)
        self._url = url._replace(auth=None, fragment=None).url
        self._keys = list(map(key_in, sorted(app.webhook_secrets)))
        self._connections = _connections_through(proxy_for(app.webhook_url))
        self._headers = {
            "user-agent": "ristiklappi-referee",
            "Content-Type": "application/json",
            **_login("authorization", url),
        }

    def post(self, message_id: str, body: bytes) -> Failure | None:
        """Returns what went wrong, or None if the receiver acknowledged the message."""
        headers = self._headers | self._signed(message_id, body)
        response = None
        try:
            with gevent.Timeout(PATIENCE_SECONDS):
                response = self._connections.urlopen(
                    "POST", self._url, False, body=body, headers=headers, preload_content=False
                )
                try:
                    response.read(_MOST_READ, decode_content=False)
                finally:
                    response.close()  # A connection whose answer was read to its end stays open.
                    response.release_conn()
        except (gevent.Timeout, urllib3.exceptions.HTTPError) as error:
            if response is None:
                return Failure(_cause_of(error))
        if response.status in range(200, 300):
            return None
        return Failure(f"status {response.status}", response.status, _retry_after(response))

    def _signed(self, message_id: str, body: bytes) -> dict[str, str]:
        """Returns the headers that identify and sign a message, with a signature for each key."""
        now = str(int(time.time()))
        signed = f"{message_id}.{now}.".encode() + body
        signatures = (b64encode(hmac.digest(key, signed, "sha256")).decode() for key in self._keys)
        return {
            "webhook-id": message_id,
            "webhook-timestamp": now,
            "webhook-signature": " ".join(f"v1,{signature}" for signature in signatures),
        }


def _cause_of(error: BaseException) -> str:
    """Names a failure for the log. Only the verifier's words are quoted, as others hold the URL."""
    for inner in error.args:
        if isinstance(inner, ssl.SSLCertVerificationError):
            trusting = "SSL_CERT_FILE must hold the CA that signed the receiver's certificate."
            naming = "The webhook's URL must have a name that the certificate has."
            complaint = inner.verify_message.partition(",")[0]
            return f"SSLError: {complaint}. {remedy_for(complaint, trusting, naming)}"
    return type(error).__name__


def _connections_through(proxy: str | None) -> urllib3.PoolManager:
    # All connections share one context, as loading the trusted certificates is slow.
    tls = ssl.create_default_context()
    options: dict[str, Any] = {"maxsize": MESSAGES_AT_ONCE, "retries": False, "ssl_context": tls}
    if proxy is None:
        return urllib3.PoolManager(**options)
    login = _login("proxy-authorization", parse_url(proxy))
    return urllib3.ProxyManager(proxy, proxy_headers=login, proxy_ssl_context=tls, **options)


def _login(header: str, url: Url) -> dict[str, str]:
    """Returns the header for the URL's user name and password, if it has them."""
    if not url.auth:
        return {}
    user, _, password = url.auth.partition(":")
    return {header: f"Basic {b64encode(unquote_to_bytes(f'{user}:{password}')).decode()}"}


def _retry_after(response: urllib3.BaseHTTPResponse) -> float | None:
    """Returns the seconds that Retry-After asks for, or None if it is missing or unreadable."""
    with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return Retry().get_retry_after(response)
    return None
