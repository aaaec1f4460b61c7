"""Each kind of overload, beside a quiet table whose plays and probes are timed."""

import multiprocessing
import resource
import time
from contextlib import ExitStack, closing

from benchmarks.loads import LOADS
from service.server.listening import allow_open_files
from tests.support.client import THREE_BOTS, Game, connect, ok
from tests.support.processes import RedisServer, Server

MEMORY_CAP = 640 * 2**20  # A pod's limit in the manifests.


def sit_quietly(server, pipe):
    """Sends the longest play and probe, and the worker's peak memory. Each probe connects anew."""
    [worker], play, probe, memory = server.workers, 0, 0, 0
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
        play, probe = max(play, middle - start), max(probe, time.perf_counter() - middle)
        memory = max(memory, worker.memory_info().rss)
        turns += [(game, view)] if view["phase"] == "playing" else []
    pipe.send((play, probe, memory))


async def measure(_):
    allow_open_files(20_000)
    processes = multiprocessing.get_context("fork")  # The load must not slow the table's client.
    for name, load in LOADS.items():
        with ExitStack() as stack:
            redis = stack.enter_context(closing(RedisServer()))
            server = stack.enter_context(closing(Server(redis.url, request_seconds=75)))
            server.workers[0].rlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
            pipe, its_end = processes.Pipe()
            processes.Process(target=sit_quietly, args=(server, its_end), daemon=True).start()
            its_end.close()
            pipe.recv()
            answers = await load(server)
            pipe.send("stop")
            play, probe, memory = pipe.recv()
            print(
                f"{name}: {memory / 1e6:.0f} MB; longest play {play * 1000:.0f} ms, "
                f"probe {probe * 1000:.0f} ms; answers {dict(answers)}"
            )
