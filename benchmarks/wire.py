"""Provides a minimal HTTP client, so that the benchmark itself takes little of the machine."""

import asyncio
import json
import time
from statistics import quantiles
from uuid import uuid4

from service.engine.seats import Seat
from tests.support.receiver import API_KEY
from tests.support.rounds import random_round

TABLES = 24


def length_in(head):
    return 0 if head.startswith(b"HTTP/1.1 204") else int(head.split(b"Length: ")[1].split()[0])


class Line:
    """Holds one kept-alive connection. It returns a compressed answer without unpacking it."""

    prefers_minimal = False
    address = None  # This is the client's address, as a proxy would tell it.

    def __init__(self, reader, writer, accepts_gzip):
        self.reader, self.writer, self.accepts_gzip = reader, writer, accepts_gzip

    @classmethod
    async def to(cls, server, accepts_gzip=False):
        return cls(*await asyncio.open_connection("127.0.0.1", server.port), accepts_gzip)

    def send(self, method, path, token, body=None, key=None):
        content = b"" if body is None else json.dumps(body).encode()
        login = f"X-API-Key: {key}" if key else f"Authorization: Bearer {token}"
        login += "\r\nAccept-Encoding: gzip" if self.accepts_gzip else ""
        login += "\r\nPrefer: return=minimal" if self.prefers_minimal else ""
        login += f"\r\nX-Forwarded-For: {self.address}" if self.address else ""
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{login}\r\n"
            f"Idempotency-Key: {uuid4()}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n".encode()
            + content
        )

    async def call(self, method, path, token="", body=None, key=None):
        self.send(method, path, token, body, key)
        head = await self.reader.readuntil(b"\r\n\r\n")
        content = await self.reader.readexactly(length_in(head))
        assert head.startswith(b"HTTP/1.1 20"), content
        return content

    def close(self):
        self.writer.close()


class Table:
    """Plays a game whose rounds are worked out beforehand, so that no answer need be parsed."""

    def __init__(self, created):
        self.id, self.tokens = created["game"]["id"], created["tokens"]
        self.path = f"/v1/games/{self.id}"
        self.moves = []

    @classmethod
    async def new(cls, line, **options):
        body = {"rules": {"target": 21}, **options}
        return cls(json.loads(await line.call("POST", "/v1/games", body=body, key=API_KEY)))

    async def deal(self, line, seed):
        states = random_round({}, seed)
        deal = {"deck": states[0].deck}
        dealt = json.loads(
            await line.call("POST", f"{self.path}/rounds", self.tokens["host"], deal)
        )
        self.version = dealt["game"]["version"]
        # The same deck and moves are legal under any dealer, with the seats turned.
        ours = states[0].table.dealer.clockwise
        theirs = Seat(dealt["game"]["round"]["dealer"]).clockwise
        seats = [theirs[ours.index(state.table.turn)] for state in states[:-1]]
        self.moves = list(zip(seats, states[-1].moves, strict=True))
        # Only a game with a clock needs the version, and reading it would slow the driver.
        self.is_timed = dealt["game"]["turn_seconds"] is not None

    async def play(self, line, seat, move):
        """Makes the move, and returns the seconds that it took and the answer's length."""
        start = time.perf_counter()
        body = {"move": move, "expected_version": self.version} if self.is_timed else {"move": move}
        answer = await line.call("POST", f"{self.path}/plays", self.tokens[seat], body)
        seconds = time.perf_counter() - start
        if self.is_timed:
            self.version = json.loads(answer)["game"]["version"]
        return seconds, len(answer)

    async def play_round(self, *lines):
        return [
            await self.play(lines[index % len(lines)], *move)
            for index, move in enumerate(self.moves)
        ]


async def dealt(server, tables=None):
    line = await Line.to(server)
    tables = tables or [await Table.new(line) for _ in range(TABLES)]
    # A table gets the same deck each time, so its teams win by turns and its game goes on.
    for seed, table in enumerate(tables):
        await table.deal(line, seed)
    line.close()
    return tables


def worker_seconds(servers):
    return sum(sum(worker.cpu_times()[:2]) for server in servers for worker in server.workers)


def p50_and_p99(seconds):
    cuts = quantiles(seconds, n=100)
    return f"p50 {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms"
