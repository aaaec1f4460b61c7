"""Measures the bytes that one phone of four sends and receives for each card, and gzip's cost."""

import asyncio
import json
from pathlib import Path
from statistics import median
from uuid import uuid4

from benchmarks.moves import play_at_once
from benchmarks.wire import Line, dealt, length_in
from tests.support.processes import ROOT, RedisServer, Server, run

SEAT, ROUNDS = "south", 6
# These are the headers that OkHttp, which most Android apps use, sends by itself.
HEADERS = "Host: api.example.com\r\nConnection: Keep-Alive\r\nUser-Agent: okhttp/4.12.0\r\n"
# Each way to follow a game has the query of its stream, and says whether it prefers no answers.
WAYS = {
    "polling": (None, False),
    "a stream": ("", True),
    "a stream, with whole answers": ("", False),
    "a stream with views": ("&views=true", True),
    "a compressed stream with views": ("&views=true&compress=true", True),
}


class Phone:
    """Plays one seat, and counts every byte of HTTP in both directions, but not of TCP or TLS."""

    def __init__(self, table, accepts_gzip, is_minimal):
        self.table, self.bytes = table, 0
        self._headers = HEADERS + f"Authorization: Bearer {table.tokens[SEAT]}\r\n"
        self._headers += "Accept-Encoding: gzip\r\n" * accepts_gzip
        self._preference = "Prefer: return=minimal\r\n" * is_minimal

    def send(self, line, method, path, rest="\r\n"):
        request = f"{method} {self.table.path}{path} HTTP/1.1\r\n{self._headers}{rest}".encode()
        self.bytes += len(request)
        line.writer.write(request)

    async def call(self, line, *request):
        self.send(line, *request)
        head = await line.reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 20"), head
        body = await line.reader.readexactly(length_in(head))
        self.bytes += len(head) + len(body)

    async def play(self, line, move, version):
        body = json.dumps({"move": move, "expected_version": version}, separators=(",", ":"))
        headers = f"Idempotency-Key: {uuid4()}\r\nContent-Type: application/json\r\n"
        headers += self._preference
        await self.call(
            line, "POST", "/plays", f"{headers}Content-Length: {len(body)}\r\n\r\n{body}"
        )

    async def drain(self, stream):
        try:
            while True:
                self.bytes += len(await asyncio.wait_for(stream.reader.read(1 << 16), 0.02))
        except TimeoutError:
            pass


async def bytes_for_a_card(server, own, stream_query, is_minimal, accepts_gzip):
    """Returns the mean bytes for a card. Without a stream, the phone polls after every move."""
    total, others, line = 0, own(await Line.to(server)), own(await Line.to(server))
    for table in (await dealt(server))[:ROUNDS]:
        phone, version, stream = (
            Phone(table, accepts_gzip, is_minimal),
            table.version,
            own(await Line.to(server)),
        )
        if stream_query is not None:
            phone.send(stream, "GET", f"/stream?after={version}{stream_query}")
        for seat, move in table.moves:
            await (
                phone.play(line, move, version) if seat == SEAT else table.play(others, seat, move)
            )
            if stream_query is None:
                await phone.call(line, "GET", f"/events?after={version}&wait=25")
            else:
                await phone.drain(stream)
            version = json.loads(await others.call("GET", table.path, table.tokens["host"]))[
                "version"
            ]
        total += phone.bytes
    return total / ROUNDS / 52


def measure_the_client(server):
    run("scripts/javascript/setup", cwd=ROOT)
    script = Path(__file__).with_name("traffic.mjs")
    each = float(run("node", script, str(server.port), str(ROUNDS)))
    print(f"Bytes for each card, the JavaScript client in Node: {each:.0f}.")


async def measure(own):
    redis = own(RedisServer())
    server = own(Server(redis.url))
    measure_the_client(server)
    for name, way in WAYS.items():
        small, plain = [await bytes_for_a_card(server, own, *way, each) for each in (True, False)]
        print(f"Bytes for each card, {name}: {small:.0f}, and {plain:.0f} without gzip.")

    costs = []
    for _ in range(11):
        cpu = []
        for accepts_gzip in (True, False):
            tables = await dealt(server)
            cpu.append(
                (await play_at_once(tables, [server], redis, accepts_gzip=accepts_gzip))["cpu"]
            )
        costs.append((cpu[0] - cpu[1], cpu[0] / cpu[1] - 1))
    extra, share = map(median, zip(*costs, strict=True))
    print(f"gzip adds {extra * 1e6:.0f} µs to a move, which is {share:.0%}.")
