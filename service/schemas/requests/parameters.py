"""Defines what a request may carry in its path, query and headers."""

import re
from typing import Any, Literal, NamedTuple

from marshmallow import fields

from service.engine import Phase, Seat
from service.referee.view import PAGE_SIZE
from service.schemas.requests.body import field_docs
from service.schemas.requests.fields import Choice, Digits, Patterned, Seconds, Switch, Text
from service.sitting.commands.revoking import TokenRole
from service.sitting.cursor import Cursor

MAX_WAIT_SECONDS = 30
_HEX = "[0-9A-Fa-f]"


class Parameter(NamedTuple):
    name: str
    place: Literal["path", "query", "header"]
    argument: str  # The route receives the value under this name.
    field: fields.Field[Any]


def _cursor(description: str) -> Patterned:
    return Patterned(
        r"[0-9]{1,15}(-[0-9a-f]{8}|(\.0+)?([Ee][+ ]?0?[0-9])?)",
        "Must be a cursor just as the service gave it, or a `seq`.",
        post_load=Cursor.parse,
        metadata=field_docs(description),
    )


GAME_ID = Parameter("id", "path", "game_id", fields.String(metadata=field_docs("The game's id.")))
SEAT = Parameter("seat", "path", "seat", Choice(Seat, metadata=field_docs("The seat.")))
ROLE = Parameter(
    "role", "path", "role", Choice(TokenRole, metadata=field_docs("Whose token to replace."))
)
NUMBER = Parameter(
    "number", "path", "number", Digits(metadata=field_docs("Rounds count from 1.", 1))
)

AFTER = Parameter(
    "after",
    "query",
    "after",
    Digits(
        load_default=0,
        metadata=field_docs(
            "The `seq` to start after. Unlike `cursor`, it cannot notice a rewind."
        ),
    ),
)
CURSOR = Parameter(
    "cursor",
    "query",
    "cursor",
    _cursor("The `cursor` of a view or a page, or a frame's `id`. It wins over `after`."),
)
WAIT = Parameter(
    "wait",
    "query",
    "wait",
    Seconds(
        MAX_WAIT_SECONDS,
        load_default=0,
        metadata=field_docs("How many seconds to wait, should there be no event yet."),
    ),
)
LIMIT = Parameter(
    "limit",
    "query",
    "limit",
    Digits(
        1, PAGE_SIZE, load_default=PAGE_SIZE, metadata=field_docs("The most events to answer with.")
    ),
)
HEARTBEAT = Parameter(
    "heartbeat",
    "query",
    "heartbeat",
    Digits(1, 30, metadata=field_docs("Send a frame named `heartbeat` every so many seconds.")),
)
VIEWS = Parameter(
    "views",
    "query",
    "views",
    Switch(
        load_default=False, metadata=field_docs("Also send frames named `view`, with the game.")
    ),
)
COMPRESS = Parameter(
    "compress",
    "query",
    "compress",
    Switch(
        load_default=False,
        metadata=field_docs("Gzip the stream, if `Accept-Encoding` allows that."),
    ),
)
LAST_EVENT_ID = Parameter(
    "Last-Event-ID",
    "header",
    "last_event_id",
    _cursor("A frame's `id`, or a `seq`. It wins over `cursor` and `after`."),
)

PHASE = Parameter(
    "phase", "query", "phase", Choice(Phase, metadata=field_docs("Only games in this phase."))
)
REF = Parameter(
    "ref",
    "query",
    "ref",
    Text(1, 200, metadata=field_docs("Only games in which this person has held a seat.")),
)
GAMES_LIMIT = LIMIT._replace(
    field=Digits(1, 100, load_default=20, metadata=field_docs("The most games to answer with."))
)
GAMES_CURSOR = CURSOR._replace(
    field=Patterned(
        "[0-9]{13}-[0-9a-f]{32}",
        "Must be a `next_cursor` just as the service gave it.",
        metadata=field_docs("The `next_cursor` of the page before."),
    )
)

# These two are declared only for the document. Middleware reads them, before a route is known.
LANGUAGE = (
    Parameter(
        "lang",
        "query",
        "",
        fields.String(metadata=field_docs("`en` or `fi`. It wins over `Accept-Language`.", "fi")),
    ),
    Parameter(
        "Accept-Language",
        "header",
        "",
        fields.String(
            metadata=field_docs("The languages of the text for players. English by default.")
        ),
    ),
)

# This is declared only for the document, on each write that can do without its answer.
PREFER = Parameter(
    "Prefer",
    "header",
    "",
    fields.String(
        metadata=field_docs(
            "`return=minimal` asks for a 204, unless the answer has a token or an invite. It is "
            "for a client that follows the stream."
        )
    ),
)

KEY = Parameter(
    "Idempotency-Key",
    "header",
    "key",
    Patterned(
        "[!-~]{16,255}",
        "Must be 16 to 255 visible ASCII characters, such as a UUID.",
        metadata=field_docs(
            "New for each request and the same for its retries, which change nothing."
        ),
    ),
)
SECRET_KEY = KEY._replace(
    field=Patterned(
        f"{_HEX}{{8}}-{_HEX}{{4}}-4{_HEX}{{3}}-[89abAB]{_HEX}{{3}}-{_HEX}{{12}}",
        "Must be a random (version 4) UUID, as a retry with it gets the game's tokens.",
        metadata=field_docs(
            "A random (version 4) UUID. A retry with it and the same API key gets the same tokens, "
            "until the game has been changed."
        ),
        # The IETF's draft puts the key in quotes.
        pre_load=lambda key: re.sub('^"(.*)"$', r"\1", key),
    )
)
