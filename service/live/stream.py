"""Writes a follower's events as Server-Sent Events."""

from collections.abc import Iterator

import gevent
from msgspec import json

from service.engine import Refusal
from service.live.follower import Follower
from service.redis_io.client import StoreUnavailable
from service.referee.view import UnfilteredView
from service.schemas.answers.events import events_in
from service.schemas.answers.fields import moment
from service.schemas.answers.games import Game
from service.sitting.cursor import Cursor
from service.words import Language

_EVENTS_AT_ONCE = 100
_RETRY_SECONDS = 1
# No blank line follows these two, as some libraries would take it for the end of an empty message.
_OPENING, _COMMENT = b"retry: 1000\n", b": still here\n"


def frames(
    follower: Follower, language: Language, with_beats: bool, first_view: UnfilteredView | None
) -> Iterator[bytes]:
    """Yields the bytes of a stream. Given a first view, it also sends a view after each batch.

    Whenever the follower's patience runs out it sends a heartbeat, or a comment if none is wanted.
    """
    with_views = first_view is not None
    yield _OPENING + (_view_frame(first_view, language) if first_view else b"")
    del first_view  # A stream lasts long, and must not keep a whole game in memory.

    def next_frames() -> bytes:
        if page := follower.next_page(_EVENTS_AT_ONCE):
            return frames_of(page, language, with_views)
        if follower.is_dismissed:
            return b""
        return heartbeat_frame(follower.version, follower.feed.now) if with_beats else _COMMENT

    while not follower.is_dismissed:
        try:
            yield next_frames()
        except StoreUnavailable:  # The follower reads again soon, and misses nothing.
            gevent.sleep(_RETRY_SECONDS)
            follower.wake(None)
        except Refusal:
            return  # The client learns why when it reconnects.


def frames_of(view: UnfilteredView, language: Language, with_view: bool = False) -> bytes:
    """Returns a frame for each of the view's events, and one for the game if it is wanted."""
    frames = b"".join(
        b"id: %b\ndata: %b\n\n" % (str(Cursor(event.seq, entry.stamp)).encode(), json.encode(event))
        for entry, event in zip(view.entries, events_in(view, language), strict=True)
    )
    return frames + _view_frame(view, language) if with_view else frames


def _view_frame(view: UnfilteredView, language: Language) -> bytes:
    data = json.encode(Game.of(view, language))
    # The host's metadata may hold these characters, which some clients take for a line's end.
    for character in "\x85\u2028\u2029":
        data = data.replace(character.encode(), b"\\u%04x" % ord(character))
    return b"event: view\ndata: %b\n\n" % data


def heartbeat_frame(version: int, now: int) -> bytes:
    data = {"version": version, "now": moment(now)}
    return b"event: heartbeat\ndata: %b\n\n" % json.encode(data)
