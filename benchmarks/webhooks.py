"""Measures the webhook's delay, the cost of moves and waiting games, and how a backlog drains."""

import asyncio
import time

from benchmarks.moves import SEEDED_GAMES, redis_counts
from benchmarks.wire import Line, Table, p50_and_p99, worker_seconds
from service.jobs.webhooks.covers import COVER_MS
from service.store.keys import queue_key
from service.store.queue import SHARDS
from service.store.scripts import script
from tests.support.backups import clone
from tests.support.processes import RedisServer, Server
from tests.support.receiver import Receiver, marks_of, scripts_of

DAY = 24 * 60 * 60
QUIET_SECONDS = COVER_MS / 1000 + 2
_POLL = script("take")


async def heard(receiver, count):
    """Waits until the receiver has accepted this many messages, and returns when that was."""
    while len(receiver.accepted) < count:
        await asyncio.sleep(0.002)
    return receiver.accepted[count - 1][0]


async def delay(line, receiver):
    delays = []
    for number in range(10):
        table = await Table.new(line, notify=["card_played", "card_turned_up"])
        await table.deal(line, number)
        for seat, move in table.moves:
            start = time.monotonic()
            await table.play(line, seat, move)
            delays.append(await heard(receiver, len(delays) + 1) - start)
    print(f"From sending a play to its message: {p50_and_p99(delays)}.")


async def cost(line, server, receiver, redis):
    """Measures a move that has one message. Every script counts, the queues' polls included."""
    tables = [await timed_table(line, number) for number in range(20)]
    count, most_marks = len(receiver.accepted), 0
    moves = [(table, *move) for table in tables for move in table.moves]
    cpu, scripts = worker_seconds([server]), redis_counts(redis)[1]
    for number, (table, seat, move) in enumerate(moves, start=1):
        await table.play(line, seat, move)
        await heard(receiver, count + number)
        most_marks = max(most_marks, len(marks_of(table, redis)))
    cpu, scripts = worker_seconds([server]) - cpu, redis_counts(redis)[1] - scripts
    print(
        f"A timed move with one message runs {scripts / len(moves):.2f} scripts and takes "
        f"{cpu / len(moves) * 1e6:.0f} µs of a worker. A game had at most {most_marks} marks."
    )


async def lone_cost(line, redis):
    """Counts the scripts of a move that shares no mark. It leaves out the constant polls."""
    table = await timed_table(line, 0)
    await asyncio.sleep(QUIET_SECONDS)
    with scripts_of(table, redis) as scripts:
        await table.play(line, *table.moves[0])
        await asyncio.sleep(QUIET_SECONDS)
    ours = [each for each in scripts if _POLL.sha not in each]
    print(f"With no other move near it, it runs {len(ours)}.")


async def timed_table(line, seed):
    table = await Table.new(line, notify=["card_played", "card_turned_up"], turn_seconds=DAY)
    await table.deal(line, seed)
    return table


async def idling(line, server, redis):
    """Measures a worker's load while many timed games wait for their deadlines."""
    table = await Table.new(line, notify=["game_finished"], turn_seconds=DAY)
    await table.deal(line, 0)
    clone(table, redis, SEEDED_GAMES)
    due_at = round((time.time() + DAY) * 1000)
    for shard in range(SHARDS):
        marks = {f"{n:016x}{n:016x}:": due_at + n for n in range(shard, SEEDED_GAMES, SHARDS)}
        redis.client.zadd(queue_key("clock", shard), marks)
    cpu = worker_seconds([server])
    await asyncio.sleep(20)
    share = (worker_seconds([server]) - cpu) / 20
    print(f"With {SEEDED_GAMES:,} timed games waiting, a worker takes {share:.1%} of a core.")


async def backlog(own, size):
    """Times the delivery of a backlog, which a server with no webhook has stored."""
    redis, receiver = own(RedisServer()), own(Receiver())
    server = own(Server(redis.url, **receiver.settings))
    line = own(await Line.to(server))
    tables = [await Table.new(line, notify=["card_played"]) for _ in range(-(-size // 52))]
    server.stop()
    server = own(Server(redis.url))
    line = own(await Line.to(server))
    for number, table in enumerate(tables):
        await table.deal(line, number % 20)
        await table.play_round(line)
    own(Server(redis.url, **receiver.settings))
    seconds = await heard(receiver, size) - await heard(receiver, 1)
    print(f"A backlog of {size:,} messages drains in {seconds:.1f} s.")


async def measure(own):
    redis, receiver = own(RedisServer()), own(Receiver())
    server = own(Server(redis.url, request_seconds=60, **receiver.settings))
    line = own(await Line.to(server))
    await delay(line, receiver)
    await cost(line, server, receiver, redis)
    await lone_cost(line, redis)
    await idling(line, server, redis)
    for size in (2500, 5000, 10_000):
        await backlog(own, size)
