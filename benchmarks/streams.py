"""Measures what an open stream costs, and how soon a move reaches one."""

import asyncio
import time
from contextlib import closing
from ipaddress import IPv4Address
from itertools import count

from benchmarks.wire import Line, Table, p50_and_p99, worker_seconds
from service.server.listening import allow_open_files
from tests.support.processes import RedisServer, Server

STREAMS = 10_000
WAYS = {"plain": "", "compressed, with views": "views=true&compress=true"}
SEATS = ("north", "east", "south", "west")
LINES = 20  # So many tables are set up at once.
_NUMBERS = count()


async def stream(server, table, seat, query=""):
    line = await Line.to(server, accepts_gzip=True)
    # Each stream has an address of its own, as no one client may fill a worker.
    line.address = IPv4Address(next(_NUMBERS))
    line.send("GET", f"{table.path}/stream?{query}", table.tokens[seat])
    # A compressed batch ends with the mark of a flush. The opening has one too.
    for end in [b"\0\0\xff\xff"] * 2 if "compress" in query else [b"turn_started"]:
        await line.reader.readuntil(end)
    return line


async def dealt(line, seed):
    table = await Table.new(line)
    await table.deal(line, seed)
    return table


async def open_streams(own):
    allow_open_files(STREAMS + 1000)
    for name, query in WAYS.items():
        print(f"Streams, {name}:")
        with closing(Server(own(RedisServer()).url, trusted_proxies=1)) as server:
            await measure_streams(server, query, own)


async def measure_streams(server, query, own):
    [worker] = server.workers

    async def deal_some():
        with closing(await Line.to(server)) as line:
            return [await dealt(line, seed % 50) for seed in range(STREAMS // 4 // LINES)]

    async def follow(tables):
        streams = [await stream(server, table, seat, query) for table in tables for seat in SEATS]
        # After two moves a compressed stream remembers all that it ever will.
        with closing(await Line.to(server)) as line:
            for table in tables * 2:
                await table.play(line, *table.moves.pop(0))
        return streams

    groups = await asyncio.gather(*(deal_some() for _ in range(LINES)))
    before = worker.memory_info().rss
    streams = [line for lines in await asyncio.gather(*map(follow, groups)) for line in lines]
    total = worker.memory_info().rss
    each = (total - before) / STREAMS / 1000

    cpu = worker_seconds([server])
    await asyncio.sleep(30)
    idle = (worker_seconds([server]) - cpu) / 30

    line, cpu = own(await Line.to(server)), worker_seconds([server])
    seconds = [took for table in groups[0][:24] for took, _ in await table.play_round(line)]
    pushed = (worker_seconds([server]) - cpu) / len(seconds)
    print(
        f"{STREAMS} streams on one worker take {each:.1f} KB each, and {idle:.0%} of a core idle."
    )
    print(f"The worker then takes {total / 2**20:.0f} MiB in all.")
    print(f"Plays meanwhile: {p50_and_p99(seconds)}; {pushed * 1e6:.0f} µs with their four pushes.")
    for line in streams:
        line.close()


async def push_delay(own):
    redis = own(RedisServer("--appendonly", "yes"))
    writing, reading = own(Server(redis.url)), own(Server(redis.url))
    line, delays = own(await Line.to(writing)), []
    cpu = worker_seconds([reading])
    for seed in range(20):
        table = await dealt(line, seed)
        watcher = await stream(reading, table, "spectator")
        for seat, move in table.moves:
            start = time.perf_counter()
            playing = asyncio.create_task(table.play(line, seat, move))
            await watcher.reader.readuntil(b'"by":"player"')
            delays.append(time.perf_counter() - start)
            await playing
            await asyncio.sleep(0.005)
        watcher.close()
    each = (worker_seconds([reading]) - cpu) / len(delays)
    print(f"A push to a lone stream costs its worker {each * 1e6:.0f} µs.")
    print(f"From sending a play to its event on another server: {p50_and_p99(delays)}.")
