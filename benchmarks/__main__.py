"""python -m benchmarks [PART ...]: real gunicorn workers and a real Redis, over loopback."""

import asyncio
import sys
from contextlib import ExitStack, closing

from benchmarks import moves, overload, sizes, streams, webhooks

PARTS = {
    "moves": moves.measure,
    "memory": sizes.game_memory,
    "paging": sizes.packed_paging,
    "streams": streams.open_streams,
    "push": streams.push_delay,
    "record": sizes.record_time,
    "overload": overload.measure,
    "webhooks": webhooks.measure,
}
SECONDS_FOR_A_PART = 600


async def run(part):
    with ExitStack() as stack:
        async with asyncio.timeout(SECONDS_FOR_A_PART):
            await part(lambda thing: stack.enter_context(closing(thing)))


names = sys.argv[1:] or PARTS
if not set(names) <= set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}.")
for name in names:
    asyncio.run(run(PARTS[name]))
