"""Measures the time and memory of the commands that go through every game."""

import subprocess
import time
from tempfile import TemporaryDirectory

from benchmarks.wire import Line, dealt
from tests.support.backups import clone, peak_megabytes
from tests.support.processes import BIN, RedisServer, Server

COMMANDS = {
    "A backup to a new file": "backup file",
    "A backup over that file": "backup file",
    "A restore that finds every game": "restore file",
    "A list in JSON": "games list --json",
}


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
        with TemporaryDirectory() as folder:
            for name, arguments in COMMANDS.items():
                start = time.perf_counter()
                command = [BIN / "ristiklappi", *arguments.split(), "--redis-url", source.url]
                process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
                [peak] = peak_megabytes([process])
                print(f"  {name} takes {time.perf_counter() - start:.1f} s, with {peak:.0f} MB.")
