"""Defines the message that the webhook is sent."""

from datetime import datetime
from typing import Annotated, Self

from msgspec import Struct

from service.referee.view import UnfilteredView
from service.schemas.answers.events import Event, events_in
from service.schemas.answers.fields import (
    GameId,
    Metadata,
    RematchOf,
    RestoredAt,
    about,
    moment_or_none,
)
from service.words import ENGLISH


class WebhookData(Struct):
    """Holds an event, and names the game that it belongs to."""

    game_id: GameId
    metadata: Metadata
    event: Annotated[Event, about("The event as the host sees it, in English.")]
    rematch_of: RematchOf
    restored_at: RestoredAt


class WebhookMessage(Struct):
    """Tells of one event whose type is in its game's `notify`."""

    type: Annotated[str, about("The type of the event.", "turn_started")]
    timestamp: Annotated[datetime, about("When the event happened.")]
    data: WebhookData

    @classmethod
    def of(cls, view: UnfilteredView) -> Self:
        [entry], [event], sitting = view.entries, events_in(view, ENGLISH), view.sitting
        restored_at = moment_or_none(sitting.restored_at)
        data = WebhookData(
            sitting.id, sitting.terms.metadata, event, sitting.rematch_of, restored_at
        )
        return cls(entry.type, event.at, data)
