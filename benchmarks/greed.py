"""Defines loads in which a client asks for one slow answer after another, on six connections.

Setting a load up returns a function that runs it for some seconds and counts its answers.
"""

import asyncio
import time
from collections import Counter
from contextlib import closing
from functools import partial

from benchmarks.loads import long_game
from benchmarks.wire import Line, Table
from tests.support.client import SEATS

CONNECTIONS, SECONDS = 6, 6
HARD_BOTS = {seat: {"kind": "bot", "level": "hard"} for seat in SEATS}
_DEALS_THAT_CANNOT_END_A_GAME = 20


async def repeat(ask, server):
    answers, give_up = Counter(), time.monotonic() + SECONDS

    async def on_one_connection():
        with closing(await Line.to(server, accepts_gzip=True)) as line:
            while time.monotonic() < give_up:
                answers["2xx"] += await ask(line, give_up)

    await asyncio.gather(*(on_one_connection() for _ in range(CONNECTIONS)))
    return answers


async def deals_to_bots(server):
    async def deal(line, give_up):
        table, count = await Table.new(line, players=HARD_BOTS), 0
        while count < _DEALS_THAT_CANNOT_END_A_GAME and time.monotonic() < give_up:
            await line.call("POST", f"{table.path}/rounds", table.tokens["host"])
            count += 1
        return count

    return partial(repeat, deal, server)


async def reads(path, server, is_packed=False):
    with closing(await Line.to(server)) as line:
        table = await long_game(line, 200)
        if is_packed:
            await line.call("POST", f"{table.path}/resignation", table.tokens["north"])
            await asyncio.sleep(6)

    async def read(line, _):
        await line.call("GET", table.path + path, table.tokens["north"])
        return 1

    return partial(repeat, read, server)


GREEDY_LOADS = {
    "deals to four hard bots": deals_to_bots,
    "the record of 200 rounds": partial(reads, "/record"),
    "the same, packed": partial(reads, "/record", is_packed=True),
    "their certificate": partial(reads, "/certificate", is_packed=True),
    "the awards of 200 rounds": partial(reads, "/awards"),
    "pages of their log": partial(reads, "/events?after=12000"),
    "reviews": partial(reads, "/rounds/1/review"),
}
