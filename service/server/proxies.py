"""Fits the server to the proxies in front of it, and warns if the settings do not describe them."""

import mmap
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.runtime import logs
from service.settings import Settings, variable

# Traefik keeps an idle connection for 90 seconds, Google's balancer for 600, and Envoy for 3,600.
_LONGER_THAN_A_PROXY_WAITS = 3700


def idle_seconds(settings: Settings) -> int:
    """Returns how long an idle connection is kept.

    A proxy must be the one that closes it. Otherwise the proxy may send a request just as the
    server closes, and then answer its client with a 502.
    """
    return _LONGER_THAN_A_PROXY_WAITS if settings.trusted_proxies else settings.request_seconds


class ForwardedForWatch:
    """Logs the first request whose X-Forwarded-For is ignored. Make it before the workers fork."""

    def __init__(self, trusted_proxies: int) -> None:
        self._trusted_proxies = trusted_proxies
        self._has_warned = mmap.mmap(-1, 1)  # All the workers share this byte.

    def around(self, app: WSGIApplication) -> WSGIApplication:
        def watched(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            if (header := environ.get("HTTP_X_FORWARDED_FOR")) and not self._has_warned[0]:
                self._check(addresses=header.count(",") + 1)
            return app(environ, start_response)

        return watched

    def _check(self, addresses: int) -> None:
        if 0 < self._trusted_proxies <= addresses:
            return
        self._has_warned[0] = True
        logs.write(
            "warning",
            "X-Forwarded-For is being ignored, so all clients behind a proxy share one quota. "
            f"Set {variable('trusted_proxies')} to the number of addresses that your proxies add.",
            addresses=addresses,
            trusted_proxies=self._trusted_proxies,
        )
