"""A private CA as plain `openssl req -x509` makes it, which Python 3.13 and later do not accept."""

import re
import subprocess

import pytest

from tests.support.client import Game
from tests.support.processes import (
    ROOT,
    UV,
    RedisServer,
    Server,
    clean_environment,
    eventually,
    free_port,
    run,
)
from tests.support.receiver import Receiver, as_back_end


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python-3.13")
    run(UV, "venv", "--python", ROOT / ".tools/python-3.13/bin/python", folder)
    run(UV, "pip", "install", "--python", folder, "-r", ROOT / "requirements/run.txt", ROOT)
    return [folder / "bin/ristiklappi", "serve"]


def certificates(folder, *advice):
    """Makes a CA, and with it a certificate for localhost. Returns the two."""
    folder.mkdir()
    new_key = ("openssl", "req", "-newkey", "rsa:2048", "-nodes")
    run(
        *new_key,
        "-x509",
        "-subj",
        "/CN=ca",
        "-keyout",
        "ca.key",
        "-out",
        "ca.pem",
        *advice,
        cwd=folder,
    )
    run(
        *(*new_key, "-x509", "-subj", "/CN=localhost", "-CA", "ca.pem", "-CAkey", "ca.key"),
        *("-addext", "subjectAltName=DNS:localhost", "-addext", "basicConstraints=CA:FALSE"),
        *("-keyout", "key.pem", "-out", "server.pem"),
        cwd=folder,
    )
    return folder / "ca.pem", folder / "server.pem"


def advice_in(message):
    assert "does not include key usage extension" in message
    return re.search("`(-addext [^`]+)`", message)[1].split()


def test_redis_is_refused_in_the_verifiers_words_with_advice_that_works(command, own, tmp_path):
    def url_of_a_redis(ca, certificate):
        port = free_port()
        files = ("--tls-cert-file", certificate, "--tls-key-file", certificate.with_name("key.pem"))
        own(RedisServer("--tls-port", port, "--tls-auth-clients", "no", *files))
        return f"rediss://localhost:{port}?ssl_ca_certs={ca}&socket_connect_timeout=60"

    url = url_of_a_redis(*certificates(tmp_path / "plain"))
    variables = clean_environment(REDIS_URL=url, PORT="0")
    refused = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=60)
    url = url_of_a_redis(*certificates(tmp_path / "advised", *advice_in(refused.stderr)))
    Game.dealt(own(as_back_end(own(Server(url, command=command))))).move()


def test_the_webhook_logs_the_verifiers_words_with_advice_that_works(command, redis, own, tmp_path):
    def tell(ca, certificate):
        receiver = own(Receiver(certificate))
        trusting = {"env": clean_environment(SSL_CERT_FILE=str(ca))}
        server = own(Server(redis.url, command=command, popen=trusting, **receiver.settings))
        Game(own(as_back_end(server)), notify=["game_created"])
        return server, receiver

    server, _ = tell(*certificates(tmp_path / "plain"))
    [line] = eventually(lambda: [each for each in server.log_lines if "error" in each][:1])
    server.stop()
    _, receiver = tell(*certificates(tmp_path / "advised", *advice_in(line["error"])))
    eventually(lambda: receiver.accepted)
