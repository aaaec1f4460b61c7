"""Measures the time and memory that a backup takes, piped from one Redis into another."""

import subprocess
import time

import psutil

from benchmarks.wire import Line, dealt
from tests.support.backups import clone
from tests.support.processes import BIN, RedisServer, Server


def peak_megabytes(processes):
    """Waits for the processes to succeed, and returns the most memory that each was seen to hold.

    The kernel's own peak will not do, because a child inherits its parent's.
    """
    peaks = dict.fromkeys(processes, 0)
    while running := [each for each in processes if each.poll() is None]:
        for each in running:
            peaks[each] = max(peaks[each], psutil.Process(each.pid).memory_info().rss / 1e6)
        time.sleep(0.02)
    assert all(each.returncode == 0 for each in processes)
    return peaks.values()


async def measure(own):
    source = own(RedisServer("--save", ""))
    server = own(Server(source.url))
    table = (await dealt(server))[0]
    await table.play_round(own(await Line.to(server)))
    for count in (5000, 10_000, 20_000):
        clone(table, source, count)
        target, start = own(RedisServer("--save", "")), time.perf_counter()
        saving = subprocess.Popen(
            [BIN / "ristiklappi", "backup", "-", "--redis-url", source.url],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        restoring = subprocess.Popen(
            [BIN / "ristiklappi", "restore", "-", "--redis-url", target.url],
            stdin=saving.stdout,
            stdout=subprocess.DEVNULL,
        )
        saving.stdout.close()
        memory = " and ".join(f"{peak:.0f}" for peak in peak_megabytes([saving, restoring]))
        seconds = time.perf_counter() - start
        print(f"{count:,} games of one round are piped in {seconds:.1f} s, with {memory} MB.")
