"""A follower's events, as Server-Sent Events."""

import time
from collections.abc import Iterator

from msgspec import json

from service.engine import Refusal
from service.live.follower import HEARTBEAT_SECONDS, Follower
from service.referee.view import View
from service.schemas.answers.events import events_in
from service.schemas.answers.fields import moment
from service.store.link import StoreUnavailable
from service.words import Language

_EVENTS_AT_ONCE = 100


def frames(follower: Follower, language: Language, heartbeat: int | None) -> Iterator[bytes]:
    yield b"retry: 1000\n\n"
    period = heartbeat or HEARTBEAT_SECONDS
    heartbeat_at = time.monotonic() + period
    while not follower.is_dismissed:
        try:
            yield _next_frames(follower, heartbeat_at - time.monotonic(), language)
        except StoreUnavailable:
            pass  # The follower tries again soon, and misses nothing.
        except Refusal:
            return  # The client learns why when it reconnects.
        if time.monotonic() >= heartbeat_at:
            yield _heartbeat(follower) if heartbeat else b": still here\n\n"
            heartbeat_at = time.monotonic() + period


def _next_frames(follower: Follower, patience: float, language: Language) -> bytes:
    page = follower.next_page(patience, _EVENTS_AT_ONCE)
    return frames_of(page, language) if page else b""


def frames_of(view: View, language: Language) -> bytes:
    events = events_in(view, language)
    return b"".join(b"id: %d\ndata: %b\n\n" % (each.seq, json.encode(each)) for each in events)


def _heartbeat(follower: Follower) -> bytes:
    data = {"version": follower.version, "now": moment(follower.now)}
    return b"event: heartbeat\ndata: %b\n\n" % json.encode(data)
