"""What a finished game takes in Redis, and what a long record takes to rule on."""

import asyncio
import time
from statistics import median

from benchmarks.wire import Line, Table
from tests.support.cases import CASES
from tests.support.processes import RedisServer, Server


async def game_memory(own):
    redis = own(RedisServer())
    line = own(await Line.to(own(Server(redis.url))))
    table = await Table.new(line)
    for seed in range(12):
        await table.deal(line, seed)
        await table.play_round(line)
    await line.call("POST", f"{table.path}/resignation", table.tokens["north"])
    keys = sorted(redis.client.keys(f"*{table.id[16:]}*"))
    sizes = [redis.client.memory_usage(key, samples=0) / 1000 for key in keys]
    parts = "snapshot {:.0f}, log {:.0f}, receipts {:.0f}, rounds {:.0f}".format(*sizes)
    print(f"A finished game of 12 rounds takes {sum(sizes):.0f} KB in Redis ({parts}).")


async def record_time(own):
    server = own(Server(own(RedisServer()).url))
    line, bystander = own(await Line.to(server)), own(await Line.to(server))
    draw = CASES["sixty_all_is_drawn"]
    record = {"format": 1, "ruleset": draw["ruleset"], "first_dealer": draw["dealer"]}

    async def timed(call):
        start = time.perf_counter()
        await call
        return (time.perf_counter() - start) * 1000

    for count in (50, 100, 200):
        body = record | {"rounds": [{"deck": draw["deck"], "moves": draw["moves"]}] * count}
        rulings, waits = [], []
        for _ in range(5):
            ruling = asyncio.create_task(timed(line.call("POST", "/v1/rulings/record", body=body)))
            while not ruling.done():
                waits.append(await timed(bystander.call("GET", "/readyz")))
                await asyncio.sleep(0.005)
            rulings.append(await ruling)
        print(
            f"A record of {count} rounds takes {median(rulings):.0f} ms; "
            f"another request meanwhile takes at most {max(waits):.0f} ms."
        )
