"""Keeps a record of the times at which no server could write to Redis.

Workers send a beat to each primary. One node of a Cluster can be down while the others are up, so
each keeps a record of its own, under its hash tag.
"""

from typing import NamedTuple

from msgspec import json

from service.store.games import Store
from service.store.keys import uptime_keys
from service.store.scripts import script

_BEAT = script("beat")
_read_outage = json.Decoder(tuple[int, int]).decode


class Beat(NamedTuple):
    stepped_back: int  # Redis's clock is this many milliseconds behind the beat before, or else 0.
    outages: list[tuple[int, int]]  # Each is a start and an end.


def beat(store: Store, tag: int, shortest: int, *since: int) -> Beat:
    """Notes that writes work now. A gap of `shortest` milliseconds or more is an outage.

    Given `since`, it returns the outages that have ended after that time.
    """
    keys = uptime_keys(tag)
    # A move is not acknowledged until the replicas have it, so neither is a beat.
    store.await_replicas(keys[0], "beat")
    stepped_back, outages = store.run(_BEAT, keys, (shortest, *since))
    return Beat(stepped_back, list(map(_read_outage, outages)))
