"""How soon the webhook hears of a move, what waiting games cost, and how a backlog drains."""

import asyncio
import time

from benchmarks.moves import SEEDED_GAMES, seed, worker_seconds
from benchmarks.wire import Line, Table, p50_and_p99
from service.store.agenda import SHARDS
from service.store.keys import agenda_key
from tests.support.processes import RedisServer, Server
from tests.support.receiver import Receiver

DAY = 24 * 60 * 60


async def heard(receiver, count):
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


async def idling(line, server, redis):
    table = await Table.new(line, notify=["game_finished"], turn_seconds=DAY)
    await table.deal(line, 0)
    seed(redis, table)
    due_at = round((time.time() + DAY) * 1000)
    for shard in range(SHARDS):
        marks = {
            f"{n:016x}{n:016x}:{due_at}": due_at + n for n in range(shard, SEEDED_GAMES, SHARDS)
        }
        redis.client.zadd(agenda_key("clock", shard), marks)
    cpu = worker_seconds([server])
    await asyncio.sleep(20)
    share = (worker_seconds([server]) - cpu) / 20
    print(f"With {SEEDED_GAMES:,} timed games waiting, a worker takes {share:.1%} of a core.")


async def backlog(own, size):
    """It is stored by a server that is gone before it has delivered any."""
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
    server = own(Server(redis.url, **receiver.settings))
    line = own(await Line.to(server))
    await delay(line, receiver)
    await idling(line, server, redis)
    for size in (2500, 5000, 10_000):
        await backlog(own, size)
