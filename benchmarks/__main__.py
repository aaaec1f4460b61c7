"""Runs the benchmarks on real gunicorn workers and a real Redis, over loopback.

Run it as `python -m benchmarks [PART ...]`. With no part named, it runs all of `PARTS`.
"""

import asyncio
import sys
from contextlib import ExitStack, closing

from benchmarks import advice, backups, listing, moves, overload, sizes, streams, traffic, webhooks

PARTS = {
    "moves": moves.measure,
    "bytes": traffic.measure,
    "memory": sizes.game_memory,
    "paging": sizes.packed_paging,
    "list": listing.measure,
    "streams": streams.open_streams,
    "push": streams.push_delay,
    "record": sizes.record_time,
    "advice": advice.measure,
    "overload": overload.measure,
    "webhooks": webhooks.measure,
    "backup": backups.measure,
}
ALONE = {"greed": overload.measure_greed}  # This also runs at the end of `overload`.
SECONDS_FOR_A_PART = 1800


async def run(part):
    """Runs one part, and gives it a function `own` that closes a thing when the part ends."""
    with ExitStack() as stack:
        async with asyncio.timeout(SECONDS_FOR_A_PART):
            await part(lambda thing: stack.enter_context(closing(thing)))


names = sys.argv[1:] or PARTS
if not set(names) <= set(known := PARTS | ALONE):
    sys.exit(f"The parts are: {', '.join(known)}.")
for name in names:
    asyncio.run(run(known[name]))
