"""How one message is sent: proxies, logins, TLS and what the receiver answers."""

import ssl
import time
from base64 import b64encode
from email.utils import formatdate

import pytest

from service.jobs.webhooks.proxy import proxy_for
from service.jobs.webhooks.sender import Webhook
from service.settings import BadSetting
from service.settings.apps import App
from tests.support.receiver import SECRET, Receiver
from tests.support.tunnel import Tunnel

PROXY = "http://127.0.0.1:3128"


@pytest.fixture(autouse=True)
def no_proxy_variables(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


def webhook_at(url):
    return Webhook(App(webhook_url=url, webhook_secrets=frozenset({SECRET})))


def basic(login):
    return f"Basic {b64encode(login.encode()).decode()}"


@pytest.mark.parametrize(
    ("url", "variables", "proxy"),
    [
        ("https://a.test/", {}, None),
        ("https://a.test/", {"HTTPS_PROXY": PROXY}, PROXY),
        ("https://a.test/", {"https_proxy": "127.0.0.1:3128"}, PROXY),
        ("https://a.test/", {"HTTP_PROXY": PROXY}, None),
        ("http://a.test/", {"HTTP_PROXY": PROXY}, PROXY),
        ("http://a.test/", {"ALL_PROXY": PROXY}, PROXY),
        ("http://a.test/", {"HTTP_PROXY": PROXY, "NO_PROXY": "*"}, None),
        ("http://u:p@b.a.test/", {"HTTP_PROXY": PROXY, "NO_PROXY": "x, .A.test"}, None),
        ("http://ba.test/", {"HTTP_PROXY": PROXY, "NO_PROXY": "a.test"}, PROXY),
        ("https://a.test/", {"HTTPS_PROXY": PROXY, "no_proxy": "a.test:443"}, None),
        ("https://a.test:8/", {"HTTPS_PROXY": PROXY, "no_proxy": "a.test:443"}, PROXY),
        ("http://127.0.0.9/", {"HTTP_PROXY": PROXY, "NO_PROXY": "x, 127.0.0.0/8"}, None),
        ("http://[::1]:9/", {"HTTP_PROXY": PROXY, "NO_PROXY": "::1"}, None),
    ],
)
def test_the_usual_variables_choose_the_proxy(monkeypatch, url, variables, proxy):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert proxy_for(url) == proxy


def test_a_proxy_that_cannot_be_used_is_refused_without_being_quoted(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks5://user:secret@127.0.0.1:1080")
    with pytest.raises(BadSetting, match=r"^ALL_PROXY must be a URL") as refused:
        proxy_for("https://a.test/")
    assert "secret" not in str(refused.value)


def test_a_plain_message_goes_to_the_proxy_with_both_logins(monkeypatch, receiver):
    monkeypatch.setenv("HTTP_PROXY", f"http://me:p%40ss@127.0.0.1:{receiver.server_port}")
    assert webhook_at("http://you:%E2%82%AC@localhost:9/hook").post("id", b"{}") is None
    [(_, headers, _)] = receiver.accepted
    assert headers["Host"] == "localhost:9"
    assert headers["proxy-authorization"] == basic("me:p@ss")
    assert headers["authorization"] == basic("you:€")


def test_tls_goes_through_a_tunnel_and_loads_the_trusted_certificates_once(
    monkeypatch, certificate, own
):
    receiver, tunnel, loads = own(Receiver(certificate)), own(Tunnel()), []
    receiver.answer_headers = {"Connection": "close"}
    monkeypatch.setenv("HTTPS_PROXY", tunnel.url)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    load = ssl.SSLContext.load_default_certs
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *a: loads.append(load(*a)))
    webhook = webhook_at(receiver.url)
    assert [webhook.post("id", b"{}") for _ in range(3)] == [None] * 3
    assert (tunnel.targets, len(loads)) == ([f"localhost:{receiver.server_port}"] * 3, 1)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("60", 60), (" 7 ", 7), ("soon", None), ("-5", None), ("Sun, 06 Nov 1994 08:49:37 GMT", 0)],
)
def test_retry_after_is_read_or_ignored(receiver, header, seconds):
    receiver.status_for, receiver.answer_headers = lambda _: 429, {"Retry-After": header}
    assert webhook_at(receiver.url).post("id", b"{}") == ("status 429", 429, seconds)


def test_retry_after_may_be_a_date(receiver):
    receiver.status_for = lambda _: 503
    receiver.answer_headers = {"Retry-After": formatdate(time.time() + 600, usegmt=True)}
    assert 500 < webhook_at(receiver.url).post("id", b"{}").retry_after <= 600
