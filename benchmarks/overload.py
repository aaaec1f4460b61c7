"""Runs each kind of overload beside a quiet table, and times that table's plays and probes."""

import asyncio
import multiprocessing
import resource
import time
from contextlib import closing, contextmanager
from functools import partial
from statistics import median

from benchmarks.greed import CONNECTIONS, GREEDY_LOADS, SECONDS
from benchmarks.loads import LOADS
from service.server.listening import allow_open_files
from tests.support.client import THREE_BOTS, Game, connect, ok
from tests.support.processes import RedisServer, Server

MEMORY_CAP = 640 * 2**20  # A pod in the manifests has this limit.


def sit_quietly(server, pipe):
    """Plays and probes until told to stop. It then sends the times and the worker's peak memory."""
    [worker], plays, probes, memory = server.workers, [], [], 0
    api, prober = (connect(server, holds_to_spec=False) for _ in range(2))
    prober.headers["Connection"] = "close"
    games = [Game.dealt(api, players=THREE_BOTS) for _ in range(100)]
    turns = [(game, game.view("south")) for game in games]
    pipe.send("ready")
    while not pipe.poll(0.1):
        game, view = turns.pop(0)
        start = time.perf_counter()
        view = ok(game.play("south", view["you"]["legal_moves"][0]))["game"]
        middle = time.perf_counter()
        ok(prober.get("/healthz"))
        plays.append((middle - start) * 1000)
        probes.append((time.perf_counter() - middle) * 1000)
        memory = max(memory, worker.memory_info().rss)
        turns += [(game, view)] if view["phase"] == "playing" else []
    pipe.send((plays, probes, memory))


async def beside_a_quiet_table(server, load):
    """Returns the load's answers, and what `sit_quietly` measured meanwhile."""
    processes = multiprocessing.get_context("fork")  # The load must not slow the table's client.
    pipe, its_end = processes.Pipe()
    processes.Process(target=sit_quietly, args=(server, its_end), daemon=True).start()
    its_end.close()
    pipe.recv()
    answers = await load()
    pipe.send("stop")
    return answers, *pipe.recv()


@contextmanager
def capped_server():
    options = {"request_seconds": 75, "pack_after_seconds": 1}
    with closing(RedisServer()) as redis, closing(Server(redis.url, **options)) as server:
        server.workers[0].rlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        yield server


async def measure(own):
    allow_open_files(20_000)
    for name, load in LOADS.items():
        with capped_server() as server:
            answers, plays, probes, memory = await beside_a_quiet_table(
                server, partial(load, server)
            )
            print(
                f"{name}: {memory / 1e6:.0f} MB; longest play {max(plays):.0f} ms, "
                f"probe {max(probes):.0f} ms; answers {dict(answers)}"
            )
    await measure_greed(own)


async def measure_greed(_):
    for name, set_up in GREEDY_LOADS.items():
        with capped_server() as server:
            load = await set_up(server)
            _, idle, *_ = await beside_a_quiet_table(server, partial(asyncio.sleep, SECONDS))
            answers, plays, *_ = await beside_a_quiet_table(server, load)
            print(
                f"{CONNECTIONS} connections, {name}: the median play takes {median(plays):.1f} ms, "
                f"{median(plays) / median(idle):.1f} times its idle {median(idle):.1f} ms; "
                f"longest {max(plays):.0f} ms; answers {dict(answers)}"
            )
