"""Answers as a later release might give them."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.client import connect

NEW_EVENT = {"type": "seat_swapped", "seq": 10**6, "at": "2030-01-01T00:00:00Z", "with": "east"}
NEW_VALUES = {"kind": "alien", "by": "wind", "loss": "rout", "stock_play": "odd", "phase": "nap"}


def from_a_later_release(answer):
    """Every object has a new field, every enum a new value, and every page a new type of event."""
    if isinstance(answer, list):
        return list(map(from_a_later_release, answer))
    if not isinstance(answer, dict):
        return answer
    later = {name: from_a_later_release(value) for name, value in answer.items()}
    if "metadata" in answer:  # Its keys are the host's, and not fields.
        later["metadata"] = answer["metadata"]
    later |= {name: NEW_VALUES[name] for name in NEW_VALUES.keys() & answer}
    if "events" in answer:
        later["events"].insert(0, NEW_EVENT)
    return later | {"brand_new": {"nested": [1]}}


class LaterRelease:
    """A proxy in front of a real server."""

    def __init__(self, server):
        api = self._api = connect(server)

        class Handler(BaseHTTPRequestHandler):
            def relay(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                kept = {n: v for n in ("Authorization", "Content-Type") if (v := self.headers[n])}
                response = api.request(self.command, self.path, content=body, headers=kept)
                self.send_response(response.status_code)
                self.send_header("Content-Type", response.headers["Content-Type"])
                self.end_headers()
                self.wfile.write(json.dumps(from_a_later_release(response.json())).encode())

            do_GET = do_POST = do_PUT = relay  # noqa: N815

        self._proxy = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._proxy.server_port}"
        Thread(target=self._proxy.serve_forever, daemon=True).start()

    def close(self):
        self._proxy.shutdown()
        self._proxy.server_close()
        self._api.close()
