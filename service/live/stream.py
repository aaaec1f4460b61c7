"""A follower's events, as Server-Sent Events."""

import time
from collections.abc import Iterator

from msgspec import json

from service.engine import Refusal
from service.live.feed import HEARTBEAT_SECONDS, Follower
from service.schemas.answers.events import events_in
from service.store.link import StoreUnavailable
from service.words import Language

_EVENTS_AT_ONCE = 100


def frames(follower: Follower, language: Language) -> Iterator[bytes]:
    yield b"retry: 1000\n\n"
    heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
    while not follower.is_dismissed:
        try:
            yield _next_frames(follower, heartbeat_at - time.monotonic(), language)
        except StoreUnavailable:
            pass  # The follower tries again soon, and misses nothing.
        except Refusal:
            return  # The client learns why when it reconnects.
        if time.monotonic() >= heartbeat_at:
            yield b": still here\n\n"
            heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS


def _next_frames(follower: Follower, patience: float, language: Language) -> bytes:
    page = follower.next_page(patience, _EVENTS_AT_ONCE)
    events = events_in(page, language) if page else []
    return b"".join(b"id: %d\ndata: %b\n\n" % (each.seq, json.encode(each)) for each in events)
