"""Measures what a page of an app's list costs, among few games and among many."""

import json
import time
from functools import partial
from statistics import median

from benchmarks.wire import Line, Table
from tests.support.apps import App
from tests.support.backups import clone
from tests.support.processes import RedisServer, Server

SIZES, REPEATS = (10_000, 100_000), 50
# This gives each copy of a game its own id and age, and its entry in the index.
_LIST_COPIES = """
    for n = ARGV[1], ARGV[2] do
      local id, at = string.format('%016x%016x', n, n), ARGV[3] - 1 - n
      local game = string.format('ristiklappi:{%016x}%016x', n, n)
      local snapshot = redis.call('HGET', game, 'snapshot'):gsub(ARGV[4], id)
      snapshot = snapshot:gsub('"created_at":%d+', string.format('"created_at":%d', at))
      redis.call('HSET', game, 'snapshot', snapshot)
      redis.call('ZADD', KEYS[1], 0, string.format('%013d-%s', at, id))
    end"""


async def app_with(count, own):
    """Returns the functions that time the app's pages of each kind, in milliseconds."""
    app, redis = App(), own(RedisServer())
    line = own(await Line.to(own(Server(redis.url, request_seconds=600, **app.settings))))
    table = Table(json.loads(await line.call("POST", "/v1/games", key=app.key)))
    await table.deal(line, seed=0)
    clone(table, redis, count)
    index, now = f"ristiklappi:games:{app.name}", int(time.time() * 1000) - 3_600_000
    for first in range(0, count, 1000):
        redis.client.eval(_LIST_COPIES, 1, index, first, first + 999, now, table.id)
    [middle] = redis.client.zrange(index, count // 2, count // 2)

    pages = {
        "The first page of 20": ("", 20),
        "A middle page of 20": (f"?cursor={middle.decode()}", 20),
        "A page for a phase that no game is in": ("?phase=finished", 0),
        "A page for a ref that no game has": ("?ref=nobody", 0),
    }

    async def timed(query, length):
        start = time.perf_counter()
        page = await line.call("GET", f"/v1/games{query}", key=app.key)
        milliseconds = (time.perf_counter() - start) * 1000
        assert len(json.loads(page)["games"]) == length
        return milliseconds

    return {name: partial(timed, *page) for name, page in pages.items()}


async def measure(own):
    timers = [await app_with(count, own) for count in SIZES]
    for name in timers[0]:
        # The sizes take turns, because a machine's speed drifts.
        times = [[await each[name]() for each in timers] for _ in range(REPEATS)]
        for count, each in zip(SIZES, zip(*times, strict=True), strict=True):
            print(f"{name}, among {count:,} games, takes {median(each):.1f} ms.")
