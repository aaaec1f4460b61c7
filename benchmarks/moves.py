"""Measures what a move costs, beside a bare Flask route."""

import asyncio
import os
from collections import defaultdict
from contextlib import ExitStack, closing
from statistics import fmean, median, stdev
from typing import NamedTuple

from benchmarks import preference
from benchmarks.live import seated
from benchmarks.wire import TABLES, Line, dealt, p50_and_p99, worker_seconds
from tests.support.backups import clone
from tests.support.processes import BIN, ROOT, RedisServer, Server
from tests.support.release import Release
from tests.support.topologies import NO_DELAY, replicas_of

REPEATS = 11
SETS_OF_SERVERS, REPEATS_ON_A_SET = 10, 4
SEEDED_GAMES = 100_000
BESIDE = os.environ.get("BESIDE")  # It may name a commit to compare with.


class Case(NamedTuple):
    servers: list
    redis: RedisServer
    tables: list | None = None  # With None, each repeat gets new tables.
    is_live: bool = False


def redis_counts(redis):
    info = redis.client.info()
    scripts = redis.client.info("commandstats")["cmdstat_evalsha"]["calls"]
    return info["used_cpu_sys"] + info["used_cpu_user"], scripts


async def play_at_once(tables, servers, redis, is_live=False, accepts_gzip=False):
    """Plays one whole round at every table, and returns what a move cost.

    With no streams, the moves go to each server in turn.
    """
    if is_live:
        to_close = await seated(tables, servers, accepts_gzip)
        playing = [seat.play_round() for seat in to_close]
    else:
        lines = [[await Line.to(server, accepts_gzip) for server in servers] for _ in tables]
        to_close = [line for at in lines for line in at]
        playing = [table.play_round(*at) for table, at in zip(tables, lines, strict=True)]
    before = worker_seconds(servers), *redis_counts(redis)
    rounds = await asyncio.gather(*playing)
    after = worker_seconds(servers), *redis_counts(redis)
    for each in to_close:
        each.close()
    await asyncio.sleep(0.05)  # This keeps the closing from being counted in the next case.
    seconds, lengths = zip(*(move for round in rounds for move in round), strict=True)
    cpu, redis_cpu, trips = ((b - a) / len(seconds) for a, b in zip(before, after, strict=True))
    return {"cpu": cpu, "redis": redis_cpu, "trips": trips, "seconds": seconds, "length": lengths}


def bare_flask(length):
    command = [BIN / "gunicorn", "--no-control-socket", "--keep-alive", "10"]
    command += ["-k", "gevent", f"benchmarks.baseline:create_app({length})"]
    # gunicorn would take PORT to mean every address.
    command = ["sh", "-c", 'exec "$@" --bind "127.0.0.1:$PORT"', "sh", *command]
    return Server(command=command, popen={"cwd": ROOT})


async def measure(own):
    on_disk = ("--save", "")
    redis, full_redis = (own(RedisServer(*on_disk)) for _ in range(2))
    replicated = own(RedisServer(*on_disk, *NO_DELAY))
    replicas_of(replicated, own, 1)
    server, second, on_full, on_replicated = (
        own(Server(each.url, pack_after_seconds=5))
        for each in (redis, redis, full_redis, replicated)
    )
    await play_at_once(await dealt(on_replicated), [on_replicated], replicated)
    empty = full_redis.client.info()["used_memory"]
    clone((await dealt(on_full))[0], full_redis, SEEDED_GAMES)
    fresh_game = (full_redis.client.info()["used_memory"] - empty) / SEEDED_GAMES

    old = None
    for _ in range(14):
        old = await dealt(server, old)
        warm_up = await play_at_once(old, [server], redis)
    length = round(fmean(warm_up["length"]))
    bare = own(bare_flask(length))

    cases = {
        "bare Flask": Case([bare], redis),
        "round 1": Case([server], redis),
        "round 15 and later": Case([server], redis, tables=old),
        f"among {SEEDED_GAMES:,} games": Case([on_full], full_redis),
        "with a replica": Case([on_replicated], replicated),
        "two workers in turn": Case([server, second], redis),
        "live, one worker": Case([server], redis, is_live=True),
        "live, two workers": Case([server, second], redis, is_live=True),
    }
    if BESIDE:
        earlier = own(Release(BESIDE))
        theirs = [own(earlier.server(redis, pack_after_seconds=5)) for _ in range(2)]
        await play_at_once(await dealt(theirs[0]), theirs, redis)
        cases[f"{BESIDE}: round 1"] = Case(theirs[:1], redis)
        cases[f"{BESIDE}: live, two workers"] = Case(theirs, redis, is_live=True)

    runs = defaultdict(list)
    for _ in range(REPEATS):
        for name, (servers, store, tables, is_live) in cases.items():
            tables = await dealt(server if servers == [bare] else servers[0], tables)
            runs[name].append(await play_at_once(tables, servers, store, is_live))

    report(runs)
    print(f"An answer is {length} bytes. A freshly dealt game takes {fresh_game / 1000:.1f} KB.")
    for name in (name for name in cases if name.endswith("round 1")):
        megabytes = cases[name].servers[0].workers[0].memory_info().rss / 1e6
        print(f"{name}: the worker's resident memory is {megabytes:.0f} MB.")
    await preference.measure([server, second])
    if BESIDE:
        await compare(earlier)


async def compare(earlier):
    """Compares a live move with the other commit's, on several sets of new servers.

    Two processes of the same code can differ by a few per cent, so one set would mislead.
    """
    ratios = [await side_by_side(earlier) for _ in range(SETS_OF_SERVERS)]
    margin = 2.26 * stdev(ratios) / len(ratios) ** 0.5  # Student's t gives 95% for ten sets.
    print(f"Side by side with {BESIDE}, a live move costs {fmean(ratios) - 1:+.1%} ± {margin:.1%}.")


async def side_by_side(earlier):
    """Plays on both commits at the same time, so that the same noise hits both."""
    with ExitStack() as stack:
        redis = stack.enter_context(closing(RedisServer("--save", "")))
        ours, theirs = (
            [stack.enter_context(closing(start())) for _ in range(2)]
            for start in (lambda: Server(redis.url), lambda: earlier.server(redis))
        )
        ratios = []
        for repeat in range(1 + REPEATS_ON_A_SET):
            order = 1 if repeat % 2 else -1
            sides = [(await dealt(servers[0]), servers) for servers in (ours, theirs)[::order]]
            playing = (play_at_once(*side, redis, is_live=True) for side in sides)
            our_cost, their_cost = (await asyncio.gather(*playing))[::order]
            ratios.append(our_cost["cpu"] / their_cost["cpu"])
        return fmean(ratios[1:])  # The first round only warms the servers up.


def report(runs):
    def middle(name, figure):
        return median(run[figure] for run in runs[name])

    def ratio(name, other):
        """Compares two cases within each repeat, because a machine's speed drifts."""
        return median(a["cpu"] / b["cpu"] for a, b in zip(runs[name], runs[other], strict=True))

    print(f"Medians of {REPEATS} rounds at {TABLES} tables:")
    for name in runs:
        cpu = middle(name, "cpu")
        line = f"  {name:22} {1 / cpu:5.0f} moves a CPU second, {cpu * 1e6:4.0f} µs"
        line += f", {ratio('bare Flask', name):.2f} of bare"
        if name != "bare Flask":
            line += f", {ratio(name, 'round 1') - 1:+4.0%} on round 1"
            line += (
                f"; Redis {middle(name, 'redis') * 1e6:.0f} µs, {middle(name, 'trips'):.2f} calls"
            )
        print(f"{line}; {p50_and_p99([each for run in runs[name] for each in run['seconds']])}")
