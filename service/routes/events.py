"""A game's log: paged, long-polled or streamed."""

import time
from collections.abc import Callable, Iterator

from flask import Blueprint, Response
from msgspec import json

from service.codes import Code
from service.engine.refusal import Refusal
from service.live.feed import HEARTBEAT_SECONDS, Follower
from service.referee.views import View
from service.routes.http.connection import on_hang_up
from service.routes.http.context import followers, referee
from service.routes.http.operation import Access, Operation
from service.schemas.answers import EventPage
from service.schemas.parameters import AFTER, GAME_ID, LAST_EVENT_ID, LIMIT, WAIT
from service.sitting.credentials import Grant
from service.store.link import StoreUnavailable

blueprint = Blueprint("events", __name__, url_prefix="/v1/games/<id>")

EVENT_STREAM = "text/event-stream"
_REFUSALS = (Code.STALE_VERSION, Code.TOO_MANY_STREAMS)


@blueprint.get("/events")
@Operation(EventPage, parameters=[GAME_ID, AFTER, WAIT, LIMIT], refusals=_REFUSALS)
def list_events(game_id: str, token: str, after: int, wait: float, limit: int) -> View:
    """List events, or wait for one

    With `wait`, the answer comes as soon as there is an event after `after`, or else with no
    events when the time is up.
    """
    reader = referee().reader
    page = reader.page(game_id, token, after, limit)
    if wait and not page.events:
        follower, release = _follow(game_id, token, page.grant, after)
        try:
            page = follower.next_page(wait, limit) or reader.page(game_id, token, after, limit)
        finally:
            release()
    return page.view()


@blueprint.get("/stream")
@Operation(EVENT_STREAM, Access.TOKEN_OR_QUERY, [GAME_ID, AFTER, LAST_EVENT_ID], refusals=_REFUSALS)
def stream_events(game_id: str, token: str, after: int, last_event_id: int | None) -> Response:
    """Stream events

    Server-Sent Events. Each frame is unnamed; its `id` is the `seq` and its `data` is an `Event`
    as JSON. A comment comes every 15 s. The stream stays open after the finish, for a rematch. It
    closes when the token is revoked, the game is gone or the server stops.
    """
    after = after if last_event_id is None else last_event_id
    page = referee().reader.page(game_id, token, after, limit=0)
    follower, release = _follow(game_id, token, page.grant, after)
    response = Response(_frames(follower), content_type=EVENT_STREAM)
    response.headers["X-Accel-Buffering"] = "no"
    response.call_on_close(release)
    return response


def _follow(
    game_id: str, token: str, grant: Grant, after: int
) -> tuple[Follower, Callable[[], None]]:
    waiting = followers()
    follower = waiting.admit(game_id, token, grant, after)
    stop_watching = on_hang_up(follower.dismiss)

    def release() -> None:
        stop_watching()
        waiting.release(follower)

    return follower, release


def _frames(follower: Follower) -> Iterator[bytes]:
    yield b"retry: 1000\n\n"
    heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
    while not follower.is_dismissed:
        try:
            yield _next_frames(follower, heartbeat_at - time.monotonic())
        except StoreUnavailable:
            pass  # The follower tries again soon, and misses nothing.
        except Refusal:
            return  # The client learns why when it reconnects.
        if time.monotonic() >= heartbeat_at:
            yield b": still here\n\n"
            heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS


def _next_frames(follower: Follower, patience: float) -> bytes:
    page = follower.next_page(patience)
    events = page.events if page else []
    return b"".join(b"id: %d\ndata: %b\n\n" % (each["seq"], json.encode(each)) for each in events)
