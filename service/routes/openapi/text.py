"""Holds the parts of the OpenAPI document that come from no route or schema."""

from importlib.resources import files
from typing import Any

from service.routes.openapi.example_games import GAME_ID, START
from service.schemas.requests.new_game import METADATA_KEY_LENGTH, METADATA_KEYS, METADATA_LENGTH

INTRODUCTION = """\
Referees Ristiklappi, a Finnish card game for two teams of two, so that a front end needs no rule.

To make a first move on `/docs`, with **Try it out** and **Execute**:

1. `POST /v1/games`, as the example is: you sit South among three bots. The page then authorizes \
with `tokens.south`. Copy `game.id`.
2. `POST /v1/games/{id}/rounds` deals. The answer has your `legal_moves`.
3. `POST /v1/games/{id}/plays` with one of them. Only a seat's token can play, not the host's.

For every route:

- Version 1 only grows. Ignore fields, event types and codes that you do not know.
- A `required` field of an answer is null where it does not apply. Others, such as a bot's \
entry in `tokens`, are then absent. In a request, null \
stands for a field or a body left out, and an unknown field is refused. An empty parameter or \
header counts as left out.
- A card is a rank (`A 2-9 T J Q K`) and a suit (`S H D C`), such as `TH`. A move is a card or \
`stock`.
- Indexes count from 0 and rounds from 1. Times are RFC 3339, in UTC.
- Every error is a `Problem` with a stable `code`, and has no effect. Only after a 500 or 503 is a \
write's outcome unknown: retry it with the same `Idempotency-Key`.
- Checks run in this order: a token is present, the request's form, the game exists, the token and \
its role, a replayed key, `expected_version`, the game's state, the rules.
- Text for players is in English or Finnish, by `?lang=` or else `Accept-Language`.
- A body may be up to 256 KiB, or 1 MiB if it is a game's record. A whole number in a URL or a \
header may be written as `1` or `1.0`.
- With `Accept-Encoding: gzip`, answers of 500 bytes or more come compressed. Errors, and answers \
that may carry a token or an invite, never do.

The document is served at `/openapi.yaml` and `/openapi.json`. Generate clients from \
`/openapi-3.0.json`.
"""


def _guide(name: str) -> str:
    return (files("service.routes.openapi") / "guides" / f"{name}.md").read_text("utf-8")


TAGS = {
    "games": "A game from its creation to its end.",
    "rounds": "Dealing and playing, and what has come of it.",
    "events": _guide("events"),
    "seats": "Who holds a seat.",
    "hosting": "What the host can call in a match.",
    "advice": _guide("advice"),
    "certificates": "Results that anybody can check.",
    "rulings": _guide("rulings"),
    "health": "For whoever runs the service.",
    "pages": "What a browser opens.",
}

ENUMS = {
    "By": "Who caused an event.",
    "Ending": "How a game ended: played out, resigned, or ended by the host in one of four ways.",
    "HostEnding": "Why the host ends a game: time is up, a no-show, a forfeit, or it is void.",
    "TokenRole": "A seat, the host or the spectators.",
    "EventType": "The `type` of an event.",
    "Kind": (
        "`token`: the host gets the seat's token. `invite`: the host gets a one-time invite to "
        "pass on. `bot`: the service plays the seat."
    ),
    "Level": "How well a bot plays.",
    "Loss": "How a team lost a round, from mildest to worst.",
    "Phase": "What a game is waiting for.",
    "Right": "What a seat may do beside playing.",
    "RulesetName": "The rulesets that a request may name.",
    "Seat": "In clockwise order. Partners sit opposite.",
    "StockPlay": "Who may play from the stock: the leader, anybody or nobody.",
    "Team": "Two partners.",
}

METADATA = {
    "description": "The back end's own text, such as its users' ids, for the host and the webhook.",
    "type": "object",
    "maxProperties": METADATA_KEYS,
    "propertyNames": {"minLength": 1, "maxLength": METADATA_KEY_LENGTH},
    "additionalProperties": {"type": "string", "maxLength": METADATA_LENGTH},
}


def _signing(name: str, description: str, example: str) -> dict[str, Any]:
    """Describes one of the headers that sign a webhook message."""
    place = {"name": f"webhook-{name}", "in": "header", "required": True}
    return place | {"description": description, "schema": {"type": "string"}, "example": example}


WEBHOOK = {
    "operationId": "receive_event",
    "tags": ["events"],
    "security": [],  # A receiver checks the signature, which OpenAPI has no scheme for.
    "parameters": [
        _signing("id", "Names one event, and is the same for each try.", f"{GAME_ID}_127-9f3a1c07"),
        _signing("timestamp", "When this try was sent, in Unix seconds.", str(START // 1000)),
        _signing(
            "signature",
            "One for each of the app's secrets, with spaces between them.",
            "v1,QHRlMSZ3vxkFoTfpTYV0cS0nWUzyJXGeAeAt1hBmXh4=",
        ),
    ],
    "summary": "An event of a game with `notify`",
    "description": (
        "Sent to the app's URL, at least once and in order within a game, and signed as the "
        "Standard Webhooks specification says. It is tried until the game expires, even if the "
        "game is deleted."
    ),
    "responses": {
        "2XX": {"description": "Within 10 s, this acknowledges the message."},
        "4XX": {"description": "As after any other answer, it is sent again later."},
    },
}

SECURITY_SCHEMES = {
    "tokenInQuery": {
        "type": "apiKey",
        "in": "query",
        "name": "access_token",
        "description": "Only a spectator's token, for `EventSource`, which cannot send a header.",
    },
    "apiKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-API-Key",
        "description": (
            "Needed to create a game where the operator has set API keys. With no token, a named "
            "app's key also acts as the host of that app's games."
        ),
    },
    # This scheme comes last, because /docs scrolls to the last one.
    "token": {
        "type": "http",
        "scheme": "bearer",
        "description": "The token of a seat, the host or a spectator, or an unused invite.",
    },
}


def _header(description: str, example: str | int, required: bool = True) -> dict[str, Any]:
    schema = {"type": "integer" if isinstance(example, int) else "string"}
    return {"description": description, "required": required, "schema": schema, "example": example}


HEADERS = {
    "X-Request-Id": _header("Names this request in the service's log.", "3f9a1c07b2d45e68"),
    "Content-Language": _header("The language of the answer's text.", "en"),
    "Location": _header("The path of what was made.", f"/v1/games/{GAME_ID}"),
    "Round-Location": _header("The path of the round.", f"/v1/games/{GAME_ID}/rounds/1"),
    "Idempotent-Replayed": _header("`true` if this key was used before.", "true", required=False),
    "Retry-After": _header("The seconds to wait.", 2),
    "Allow": _header("The methods that the path takes.", "OPTIONS, POST"),
    "WWW-Authenticate": _header(
        "The kind of credential that is wanted.", 'Bearer realm="ristiklappi"'
    ),
    "API-Key-Authenticate": _header("An API key is wanted.", 'ApiKey realm="ristiklappi"'),
}
# In these answers a header has another example. Each row is a status, the header and its component.
OWN_HEADERS = {
    "create_game": [(401, "WWW-Authenticate", "API-Key-Authenticate")],
    "list_games": [(401, "WWW-Authenticate", "API-Key-Authenticate")],
    "deal": [(status, "Location", "Round-Location") for status in (201, 204)],
}

_SAME_GAME = {"id": "$response.body#/game/id"}

LINKS = {
    "create_game": dict.fromkeys(
        (
            *("get_game", "deal", "list_events", "claim_seat"),
            *("hand_over_seat", "resign", "delete_game", "finish"),
        ),
        _SAME_GAME,
    ),
    "deal": {
        "list_legal_moves": _SAME_GAME,
        "play": _SAME_GAME,
        "get_round": {**_SAME_GAME, "number": "$response.body#/game/round/number"},
    },
    "play": {
        "play": _SAME_GAME,
        "list_events": {**_SAME_GAME, "cursor": "$response.body#/game/cursor"},
        "get_hint": _SAME_GAME,
        "get_awards": _SAME_GAME,
        "get_record": _SAME_GAME,
    },
    "pause": {"resume": _SAME_GAME},
    "finish": {"rematch": _SAME_GAME, "get_record": _SAME_GAME, "get_certificate": _SAME_GAME},
    "resign": {"rematch": _SAME_GAME},
    "rematch": {"get_game": {"id": "$response.body#/game/rematch_id"}},
}
