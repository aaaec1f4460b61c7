"""Measures what an open stream costs, and how soon a move reaches one."""

import asyncio
import time

from benchmarks.wire import Line, Table, p50_and_p99, worker_seconds
from service.server.listening import allow_open_files
from tests.support.processes import RedisServer, Server

STREAMS = 5000


async def stream(server, table, seat):
    line = await Line.to(server)
    line.send("GET", f"{table.path}/stream", table.tokens[seat])
    await line.reader.readuntil(b"turn_started")
    return line


async def dealt(line, seed):
    table = await Table.new(line)
    await table.deal(line, seed)
    return table


async def open_streams(own):
    allow_open_files(STREAMS + 1000)
    server = own(Server(own(RedisServer()).url))
    [worker], line = server.workers, await Line.to(server)
    tables = [await dealt(line, seed % 50) for seed in range(STREAMS // 4)]
    line.close()

    before, streams = worker.memory_info().rss, []
    for table in tables:
        seats = ("north", "east", "south", "west")
        streams += await asyncio.gather(*(stream(server, table, seat) for seat in seats))
    each = (worker.memory_info().rss - before) / STREAMS / 1000

    cpu = worker_seconds([server])
    await asyncio.sleep(30)
    idle = (worker_seconds([server]) - cpu) / 30

    line, cpu = own(await Line.to(server)), worker_seconds([server])
    seconds = [took for table in tables[:24] for took, _ in await table.play_round(line)]
    pushed = (worker_seconds([server]) - cpu) / len(seconds)
    print(
        f"{STREAMS} streams on one worker take {each:.1f} KB each, and {idle:.0%} of a core idle."
    )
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
