"""Defines the field types that several answers share."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from operator import itemgetter
from typing import Annotated, Any

from msgspec import Meta

from service.engine import Ending, Seat, Team
from service.sitting.seals import DealSource

# These return a mapping's values in the order in which an answer names the seats or the teams.
by_seat, by_team = itemgetter(*Seat), itemgetter(*Team)


def about(description: str, example: Any = None, **keywords: Any) -> Meta:
    """Returns what the OpenAPI document says of a field. The keywords are JSON Schema's."""
    examples = None if example is None else [example]
    return Meta(description=description, examples=examples, extra_json_schema=keywords)


def moment(milliseconds: int) -> datetime:
    """Returns the time, in UTC, that is this many milliseconds after the Unix epoch."""
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def moment_or_none(milliseconds: int | None) -> datetime | None:
    return None if milliseconds is None else moment(milliseconds)


Card = Annotated[str, about("Rank and suit.", "TH", pattern="^[A2-9TJQK][SHDC]$")]
Move = Annotated[str, about("A card, or `stock`.", "TH", pattern="^(?:[A2-9TJQK][SHDC]|stock)$")]
Moves = Annotated[Sequence[Move], Meta(examples=[["7D", "QS", "stock"]])]
RuleCode = Annotated[str, about("The rule. Later releases may add codes.", "fourth_king")]

_Effect = Annotated[
    str,
    about(
        "`dirtied` or `cleaned`: the winning team's state changed. `king_voided`: a king would "
        "have cleaned it, but a queen led. Later releases may add effects.",
        "dirtied",
    ),
]
Effects = Sequence[_Effect]

GameId = Annotated[str, Meta(examples=["5f0c1d9e7a3b48c2a6e4d8b01f7c3a95"])]
RematchOf = Annotated[GameId | None, about("The game of which this one is the rematch, if any.")]
Version = Annotated[int, about("The `seq` of the latest event.", 17)]
Cursor = Annotated[
    str,
    about("Send it as `cursor` for the events that follow. Do not take it apart.", "17-9f3a1c07"),
]
TurnSeconds = Annotated[int | None, about("Null without a clock.", 30)]
Deadline = Annotated[
    datetime | None,
    about(
        "When the bot moves for the seat on turn, whose bank is then used up. Null without a "
        "clock, in a pause, and while the game is `waiting`."
    ),
]

BankSeconds = Annotated[int | None, about("Each seat's reserve at the start. Null if none.", 300)]
Winner = Annotated[Team | None, about("Null until the finish, and if the host named nobody.")]
GameEnding = Annotated[Ending | None, about("Null until the game is finished.")]
Ref = Annotated[
    str | None,
    about("The app's own id for the person. Null for all but the host and the webhook.", "user-17"),
]

RestoredAt = Annotated[
    datetime | None, about("When the game was last restored from a backup. Null if never.")
]
Waiting = Annotated[
    bool,
    about(
        "The game was restored in mid-round. Its clock and its bots stand still until a play, a "
        "claim, a return or a resume."
    ),
]

Metadata = Mapping[str, str]
Notify = Annotated[Sequence[str], about("The types of event that go to the webhook.", [])]
SeatsMay = Annotated[
    Sequence[str], about("Which of `deal`, `resign` and `rematch` a seat may do.", ["resign"])
]
AwayAfter = Annotated[
    int | None, about("After so many clock moves in a row a seat is away. Null if never.", 2)
]

RoundNumber = Annotated[int, about("Rounds count from 1.", 1)]
Stacked = Annotated[bool, about("The host chose the order of the deck, or a `seed` did.")]
Source = Annotated[
    DealSource | None,
    about("`chosen` if the host picked any card or move. Null if an old round does not say."),
]
Seal = Annotated[
    str, about('The hex SHA-256 of `salt + ":" + ",".join(deck)`, published at the deal.')
]
Salt = Annotated[str, about("With the deck, it gives the seal.")]
Unaided = Annotated[bool, about("A seat may not ask for a hint, or leave its seat to a bot.")]
