"""The server behind a proxy."""

import time
from http.client import HTTPConnection

import pytest

from tests.support.client import ok
from tests.support.forking import ForkedServer


@pytest.mark.parametrize(
    ("trusted", "header", "warnings"),
    [
        (0, None, 0),
        (0, "192.0.2.7", 1),
        (1, "192.0.2.7", 0),
        (1, "198.51.100.1, 192.0.2.7", 0),
        (2, "192.0.2.7", 1),
    ],
)
def test_the_log_says_once_that_forwarded_for_is_ignored(api_with, trusted, header, warnings):
    api = api_with(trusted_proxies=trusted, workers=2)
    headers = {"Connection": "close"} | ({"X-Forwarded-For": header} if header else {})
    for _ in range(20):
        ok(api.get("/healthz", headers=headers))
    assert api.server.log.count("RISTIKLAPPI_TRUSTED_PROXIES") == warnings
    assert "192.0.2.7" not in api.server.log


@pytest.mark.slow
def test_behind_a_proxy_an_idle_connection_outlasts_the_time_for_a_request(redis, own):
    def status_on(line):
        line.request("GET", "/healthz")
        with line.getresponse() as response:
            response.read()
            return response.status

    servers = [own(ForkedServer(redis.url, request_seconds=1, trusted_proxies=n)) for n in (1, 0)]
    proxied, direct = (own(HTTPConnection("127.0.0.1", each.port, timeout=60)) for each in servers)
    assert (status_on(proxied), status_on(direct)) == (200, 200)
    assert direct.sock.recv(1) == b""  # This waits until that server has closed its connection.
    time.sleep(2)
    assert status_on(proxied) == 200
