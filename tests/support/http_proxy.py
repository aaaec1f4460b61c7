"""Provides proxies that read HTTP: one that serves under a path, and one that misbehaves."""

import math
import random
import time
from collections import Counter
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread, Timer

WHOLE_ANSWER = math.inf  # No stream gets through a buffer of this size.


class Proxy(ThreadingHTTPServer):
    """Passes on the requests under `prefix`, without it, and refuses all others.

    With a `buffer`, it passes on a stream only in pieces of that many bytes.
    """

    request_queue_size = 128
    # While this is a status, a content type and a body, the proxy itself answers with them.
    own_answer = None
    # While this is set, each piece runs on to the end of a frame, as any piece may do by chance.
    ends_at_frames = False

    def __init__(self, server, prefix="", buffer=0, headers=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port, self.prefix, self.buffer = server.port, prefix, buffer
        self.added_headers = headers or {}
        self.requests = []  # Each is a method, a path and the headers.
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.seen = Counter()  # This counts each fate, each status, and the replays.
        Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()

    def fate_of(self, *choices):
        return None

    def handle_error(self, *_):
        """Ignores the error, as either side may hang up at any time."""

    def close(self):
        self.shutdown()
        self.server_close()


class UnrulyProxy(Proxy):
    """Drops, delays and repeats requests, loses their answers, and cuts streams in mid-frame."""

    def __init__(self, server, buffer=0):
        self._chance = random.Random(0)
        super().__init__(server, buffer=buffer)

    def fate_of(self, *choices):
        fate = self._chance.choice(choices) if self._chance.random() < 0.04 * len(choices) else None
        self.seen[fate] += 1
        return fate


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def relay(self):
        proxy, self.close_connection = self.server, True
        if not f"{self.path.partition('?')[0]}/".startswith(f"{proxy.prefix}/"):
            return self.send_error(404)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = "/" + self.path.removeprefix(proxy.prefix).removeprefix("/")
        request = (self.command, path, body, dict(self.headers) | proxy.added_headers)
        proxy.requests.append((self.command, path, self.headers))
        # A browser does not ask again for a module that it failed to load.
        is_spared = self.command == "OPTIONS" or self.path.endswith(".js")
        if (own_answer := proxy.own_answer) and not is_spared:
            return self._answer(*own_answer)
        fate = not is_spared and proxy.fate_of(
            "dropped", "delayed", "repeated", "late", "unanswered"
        )
        if fate in ("repeated", "late"):
            Timer(0.7 if fate == "late" else 0, self._send_and_forget, [request]).start()
        if fate in ("dropped", "late"):
            return None
        time.sleep(0.3 * (fate == "delayed"))
        response = self._send(request)
        proxy.seen.update(
            [response.status, *["replayed"] * ("Idempotent-Replayed" in response.headers)]
        )
        return None if fate == "unanswered" else self._pass_back(response)

    do_GET = do_POST = do_PUT = do_DELETE = do_OPTIONS = relay  # noqa: N815

    def _answer(self, status, content_type, body):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body.encode())

    def _send(self, request):
        connection = HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        method, path, body, headers = request
        connection.request(method, path, body, headers | {"Connection": "close"})
        return connection.getresponse()

    def _send_and_forget(self, request):
        with suppress(OSError, HTTPException):
            self._send(request).close()

    def _pass_back(self, response):
        self.send_response_only(response.status)
        for name, value in response.headers.items():
            self.send_header(name, value)
        self.end_headers()
        with response:
            if not response.chunked:
                return self.wfile.write(response.read())
            for data in self._pieces_of(response):
                chunk = b"%x\r\n%b\r\n" % (len(data), data)
                if self.server.fate_of("cut"):
                    return self.wfile.write(chunk[: len(chunk) // 2])
                self.wfile.write(chunk)
        return self.wfile.write(b"0\r\n\r\n")

    def _pieces_of(self, response):
        held = b""
        while data := response.read1():
            held += data
            size = self.server.buffer or len(held)
            while len(held) >= size:
                end = len(held) if self.server.ends_at_frames else size
                yield held[:end]
                held = held[end:]
        if held:
            yield held

    def log_message(self, *_):
        pass
