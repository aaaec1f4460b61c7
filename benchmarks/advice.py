"""Measures what bots, hints and reviews cost a worker, beside the latest release."""

from collections import defaultdict
from contextlib import closing, contextmanager
from statistics import median

from benchmarks.wire import Line, Table, worker_seconds
from tests.support.client import SEATS
from tests.support.processes import RedisServer, Server

REPEATS, ROUNDS = 7, 10


@contextmanager
def timed(server, costs, name, count):
    """Notes the worker's CPU time for each of the `count` requests that the block makes."""
    start = worker_seconds([server])
    yield
    costs[name].append((worker_seconds([server]) - start) / count)


async def rounds_of_bots(server, line, costs, level):
    """Deals rounds to four bots, and returns their table."""
    table = await Table.new(line, players={seat: {"kind": "bot", "level": level} for seat in SEATS})
    with timed(server, costs, f"A round of four {level} bots", ROUNDS):
        for _ in range(ROUNDS):
            await line.call("POST", f"{table.path}/rounds", table.tokens["host"])
    return table


async def reviews(server, line, costs, table):
    with timed(server, costs, "A review", ROUNDS):
        for number in range(1, ROUNDS + 1):
            await line.call("GET", f"{table.path}/rounds/{number}/review", table.tokens["host"])


async def hints(server, line, costs, seed):
    """Asks for a hint at every turn of one round. Each turn is set up first, in its own game."""
    turns, first = [], await Table.new(line)
    await first.deal(line, seed)
    for turn in range(len(first.moves)):
        table = await Table.new(line)
        await table.deal(line, seed)
        for move in table.moves[:turn]:
            await table.play(line, *move)
        turns.append((f"{table.path}/hint", table.tokens[table.moves[turn][0]]))
    with timed(server, costs, "A hint", 3 * len(turns)):
        for path, token in 3 * turns:
            await line.call("GET", path, token)


async def measure(own):
    redis = own(RedisServer())
    server, costs = own(Server(redis.url)), defaultdict(list)
    for seed in range(REPEATS):
        with closing(await Line.to(server)) as line:
            await rounds_of_bots(server, line, costs, "easy")
            table = await rounds_of_bots(server, line, costs, "hard")
            await reviews(server, line, costs, table)
            await hints(server, line, costs, seed)

    for name, seconds in costs.items():
        print(f"{name} takes {median(seconds) * 1000:.1f} ms of a worker.")
