"""Runs the backup commands in a shell, as an operator would."""

import os
import subprocess
import time

import psutil

from tests.support.processes import BIN, clean_environment


def shell(script, folder, **variables):
    """Returns the exit status, and all that was printed."""
    environment = clean_environment(PATH=f"{BIN}:{os.environ['PATH']}", **variables)
    options = {"cwd": folder, "env": environment, "capture_output": True, "text": True}
    done = subprocess.run(["bash", "-o", "pipefail", "-c", script], timeout=120, **options)
    return done.returncode, done.stdout + done.stderr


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


def as_if_never_restored(answer):
    """Leaves out the fields that tell of a restore, at any depth."""
    if isinstance(answer, dict):
        names = answer.keys() - {"restored_at", "waiting"}
        return {name: as_if_never_restored(answer[name]) for name in names}
    return list(map(as_if_never_restored, answer)) if isinstance(answer, list | tuple) else answer


def clone(game, redis, count):
    """Copies the game under other ids. The copies serve only as bulk."""
    keys = redis.client.keys(f"*{game.id[16:]}*")
    script = """
        for n = ARGV[1], ARGV[2] do
          local game = string.format('ristiklappi:{%016x}%016x', n, n)
          for _, key in ipairs(KEYS) do redis.call('COPY', key, game .. key:sub(#game + 1)) end
          local id = string.format('%016x%016x', n, n)
          local snapshot = redis.call('HGET', game, 'snapshot')
          redis.call('HSET', game, 'snapshot', (snapshot:gsub(ARGV[3], id)))
        end"""
    for first in range(0, count, 500):
        redis.client.eval(script, len(keys), *keys, first, min(first + 500, count) - 1, game.id)
