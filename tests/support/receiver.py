"""Runs a webhook's receiver on loopback, which can be told to fail or hang."""

import json
import ssl
import time
from base64 import b64encode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from standardwebhooks import Webhook

from tests.support.client import connect, is_cursor_of
from tests.support.contract import validator
from tests.support.processes import eventually

SECRET = "whsec_" + b64encode(b"a secret that only these tests know").decode()
API_KEY = "the-key-of-these-tests"
HANG = None
OLDEST = "ristiklappi_webhook_oldest_due_seconds"  # This metric is the backlog's age.


def as_back_end(server, key=API_KEY, **options):
    api = connect(server, **options)
    api.headers["X-API-Key"] = key
    return api


class Receiver(ThreadingHTTPServer):
    request_queue_size = 512
    holds_to_spec = True

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook?from=referee"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, certificate.with_name("key.pem"))
            self.socket = context.wrap_socket(self.socket, server_side=True)
            self.url = self.url.replace("http://127.0.0.1", "https://localhost")
        self.settings = {"webhook_url": self.url, "webhook_secrets": SECRET, "api_keys": API_KEY}
        self.status_for = lambda message: 204
        self.answer_headers = {"Location": "/elsewhere"}
        self.tries, self.accepted = [], []  # Each is a time, the headers and the body.
        self.is_closed = Event()
        Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()

    def messages(self, game):
        """Returns the game's accepted messages, after checking their signatures and schema."""
        ours = [(headers, body) for _, headers, body in self.accepted if game.id.encode() in body]
        messages = [Webhook(SECRET).verify(body, headers) for headers, body in ours]
        for message, (headers, _) in zip(messages, ours, strict=True):
            if self.holds_to_spec:
                validator("WebhookMessage").validate(message)
            data = message["data"]
            game_id, _, cursor = headers["webhook-id"].partition("_")
            assert game_id == data["game_id"]
            assert is_cursor_of(data["event"], cursor) or not self.holds_to_spec
        return [message for message in messages if message["data"]["game_id"] == game.id]

    def events(self, game):
        """Returns the game's events in the order of first arrival. A repeat must be the same."""
        first_of_each = {}
        for message in self.messages(game):
            event = message["data"]["event"]
            first = first_of_each.setdefault(event["seq"], event)
            assert first == event or not self.holds_to_spec  # Two releases may have sent it.
        return list(first_of_each.values())

    def await_events(self, game, expected, seconds=60):
        with suppress(AssertionError):
            eventually(lambda: len(self.events(game)) >= len(expected), seconds)
        assert self.events(game) == expected

    def handle_error(self, *_):
        """Ignores the error, as a server that is killed leaves its requests unfinished."""

    def close(self):
        self.is_closed.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.tries.append(heard := (time.monotonic(), dict(self.headers), body))
        status = self.server.status_for(json.loads(body))
        if status is HANG:
            self.server.is_closed.wait(600)
            return
        if status < 300:
            self.server.accepted.append(heard)
        self.send_response(status)
        for name, value in self.server.answer_headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


def told_of(log, notify):
    """Returns the events of a spectator's log that the webhook must get."""
    movers = [event.get("by") if "card" in event else None for event in log[1:]]
    return [
        event
        for event, mover in zip(log, [*movers, None], strict=True)
        if event["type"] in notify and not (event["type"] == "turn_started" and mover == "bot")
    ]


@contextmanager
def scripts_of(game, redis):
    """Yields a list, which after the block holds each script call that named the game."""
    scripts = []
    with redis.client.monitor() as monitor:
        yield scripts
        redis.client.echo("end")
        commands = iter(lambda: monitor.next_command()["command"], "ECHO end")
        scripts += [each for each in commands if each.startswith("EVAL") and game.id[16:] in each]


def marks_of(game, redis):
    """Returns the game's marks in every queue."""
    queues = redis.client.keys("ristiklappi:due:*")
    marks = (mark for queue in queues for mark in redis.client.zrange(queue, 0, -1))
    return [mark for mark in marks if mark.startswith(game.id.encode())]
