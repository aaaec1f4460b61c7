"""Serves a game's log in pages, by long poll or as a stream."""

from collections.abc import Callable

from flask import Blueprint, Response, request

from service.errors import Code
from service.live.follower import Follower
from service.live.stream import frames
from service.routes.http.callers import client_of
from service.routes.http.compression import compress_stream
from service.routes.http.connection import on_hang_up
from service.routes.http.context import language, parts
from service.routes.http.operation import Access, Operation
from service.schemas.answers.outcomes import EventPage
from service.schemas.requests.parameters import (
    AFTER,
    COMPRESS,
    CURSOR,
    GAME_ID,
    HEARTBEAT,
    LAST_EVENT_ID,
    LIMIT,
    VIEWS,
    WAIT,
)
from service.sitting.credentials import Credential
from service.sitting.cursor import Cursor

blueprint = Blueprint("events", __name__, url_prefix="/v1/games/<id>")

EVENT_STREAM = "text/event-stream"
HEARTBEAT_SECONDS = 15
_REFUSALS = (Code.STALE_VERSION, Code.TOO_MANY_STREAMS)


@blueprint.get("/events")
@Operation(EventPage, parameters=[GAME_ID, AFTER, WAIT, LIMIT, CURSOR], refusals=_REFUSALS)
def list_events(
    game_id: str, credential: Credential, cursor: Cursor | None, after: int, wait: float, limit: int
) -> EventPage:
    """List events, or wait for one

    With `wait`, the answer comes as soon as there is an event after the cursor, or else with no
    events when the time is up. A cursor from before a rewind gets `stale_version`.
    """
    reader, start = parts().reader, cursor or Cursor(after)
    page = reader.page(game_id, credential, start, limit)
    if wait and not page.entries:
        follower, release = _follow(game_id, credential, page.cursor, wait)
        try:
            page = follower.next_page(limit) or reader.page(game_id, credential, page.cursor, limit)
        finally:
            release()
    return EventPage.of(page, language())


@blueprint.get("/stream")
@Operation(
    EVENT_STREAM,
    Access.TOKEN_OR_QUERY,
    [GAME_ID, AFTER, LAST_EVENT_ID, HEARTBEAT, VIEWS, CURSOR, COMPRESS],
    refusals=_REFUSALS,
)
def stream_events(
    game_id: str,
    credential: Credential,
    cursor: Cursor | None,
    after: int,
    last_event_id: Cursor | None,
    heartbeat: int | None,
    views: bool,
    compress: bool,
) -> Response:
    """Stream events

    The answer is a stream of Server-Sent Events. An event's frame is unnamed; its `id` is a cursor
    and its `data` is an `Event` as JSON. A comment comes every 15 s. With `heartbeat` a frame of
    that name comes instead, with no `id`, and with the game's `version` and the server's time,
    `now`, as its data. With `views`, a frame named `view` comes on connecting and after each batch
    of events, with no `id`, and with the viewer's `Game` as its data. With `compress`, the stream
    is gzipped, and flushed after each batch. It stays open after the finish, for a rematch. It
    closes when the token is revoked, the game is gone or has been put back to an earlier state, or
    the server stops.
    """
    start = last_event_id or cursor or Cursor(after)
    # A refusal must come here, before the stream has begun.
    view = parts().reader.page(game_id, credential, start, limit=0)
    follower, release = _follow(game_id, credential, start, heartbeat or HEARTBEAT_SECONDS)
    stream = frames(follower, language(), bool(heartbeat), first_view=view if views else None)
    response = Response(stream, content_type=EVENT_STREAM)
    if compress:
        response.response = compress_stream(response, stream)
    # A proxy that buffered or compressed the stream would hold its events back.
    response.headers["X-Accel-Buffering"] = "no"
    response.headers["Cache-Control"] = "no-store, no-transform"
    response.call_on_close(release)
    return response


def _follow(
    game_id: str, credential: Credential, after: Cursor, patience: float
) -> tuple[Follower, Callable[[], None]]:
    """Starts following the game. Returns the follower, and a function that releases it."""
    waiting = parts().followers
    follower = waiting.admit(game_id, credential, after, patience, client_of(request))
    stop_watching = on_hang_up(follower.dismiss)

    def release() -> None:
        stop_watching()
        waiting.release(follower)

    return follower, release
