"""Measures how much `Prefer: return=minimal` takes off a live move.

A machine's speed can drift by more than that within a round. So two sets of tables play the same
rounds on the same workers, with the preference and without it, and take turns every few moves.
"""

import asyncio
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev

from benchmarks.live import seated
from benchmarks.wire import dealt, worker_seconds

ROUNDS = 20
PARTS_OF_A_ROUND = [slice(*ends) for ends in pairwise([*range(0, 52, 4), None])]


async def saving_in_a_round(servers, accepts_gzip, number):
    """Returns the share of the workers' CPU time that the preference saves."""
    seats = {
        is_minimal: await seated(await dealt(servers[0]), servers, accepts_gzip, is_minimal)
        for is_minimal in (False, True)
    }
    seconds = dict.fromkeys(seats, 0.0)
    for turn, part in enumerate(PARTS_OF_A_ROUND, start=number):
        for is_minimal in (False, True) if turn % 2 else (True, False):
            before = worker_seconds(servers)
            await asyncio.gather(*(seat.play(part) for seat in seats[is_minimal]))
            seconds[is_minimal] += worker_seconds(servers) - before
    for seat in (*seats[False], *seats[True]):
        seat.close()
    return 1 - seconds[True] / seconds[False]


async def measure(servers):
    print(f"`Prefer: return=minimal` on a live move, in {ROUNDS} rounds, with its 95% interval:")
    for accepts_gzip, client in ((True, "accepts gzip"), (False, "does not")):
        savings = [await saving_in_a_round(servers, accepts_gzip, each) for each in range(ROUNDS)]
        error = 1.96 * stdev(savings) / sqrt(ROUNDS)
        print(f"  {fmean(savings):.1%} ± {error:.1%} cheaper for a client that {client}")
