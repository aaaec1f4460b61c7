"""The operator's webhook: one signed POST, as the Standard Webhooks specification has it."""

import hmac
import time
from base64 import b64encode
from urllib.parse import unquote

import gevent
import urllib3

from service.settings import Settings, key_in

PATIENCE_SECONDS = 10
AT_ONCE = 64
_MOST_READ = 64 * 1024  # Of an answer, which is read only so that its connection can be kept.


class Webhook:
    def __init__(self, settings: Settings) -> None:
        url = urllib3.util.parse_url(settings.webhook_url)
        self._path = url.request_uri
        self._keys = list(map(key_in, sorted(settings.webhook_secrets)))
        self._pool = urllib3.connection_from_url(url.url, maxsize=AT_ONCE, retries=False)
        login = unquote(url.auth) if url.auth else None
        self._headers = urllib3.make_headers(user_agent="ristiklappi-referee", basic_auth=login)

    def post(self, message_id: str, body: bytes) -> str | None:
        """Gives what went wrong, if anything, in words that hold nothing of the URL."""
        now = str(int(time.time()))
        signed = f"{message_id}.{now}.".encode() + body
        signatures = (b64encode(hmac.digest(key, signed, "sha256")).decode() for key in self._keys)
        headers = self._headers | {
            "Content-Type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": now,
            "webhook-signature": " ".join(f"v1,{signature}" for signature in signatures),
        }
        status = None
        try:
            with gevent.Timeout(PATIENCE_SECONDS):
                response = self._pool.urlopen(
                    "POST", self._path, body, headers, redirect=False, preload_content=False
                )
                status = response.status
                try:
                    response.read(_MOST_READ, decode_content=False)
                finally:
                    response.close()  # This spares a connection whose answer has ended.
                    response.release_conn()
        except (gevent.Timeout, urllib3.exceptions.HTTPError) as error:
            if status is None:
                return type(error).__name__
        return None if status in range(200, 300) else f"status {status}"
