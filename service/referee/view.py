"""Defines what the referee returns for an answer to be made from."""

from collections.abc import Sequence

from msgspec import Struct

from service.sitting.credentials import Grant
from service.sitting.cursor import Cursor
from service.sitting.events import Entry
from service.sitting.past_round import PastRound
from service.sitting.state import Sitting

PAGE_SIZE = 500


class Summary(Struct, frozen=True):
    """Holds what a list of games shows of one of them."""

    sitting: Sitting
    is_undelivered: bool  # Messages of the game still wait for the webhook.
    finish: Entry | None  # A finished game has its `GameFinished` here.
    failed_tries: int = 0  # The webhook has refused the next message this many times.


class GamePage(Struct, frozen=True):
    games: Sequence[Summary]
    next_cursor: str | None


class UnfilteredView(Struct, frozen=True):
    """Holds a game with every card in it, and the role that it is to be shown to.

    The answer's schema leaves out whatever `viewer` may not see.
    """

    sitting: Sitting
    viewer: Grant
    entries: Sequence[Entry] = ()
    after: int = 0  # The `entries` follow the event with this `seq`.
    rounds: Sequence[PastRound] = ()

    @property
    def last_seq(self) -> int:
        return self.after + len(self.entries)

    @property
    def cursor(self) -> Cursor:
        """Returns the cursor from which the next page starts. An empty page is at the log's end."""
        return (
            Cursor(self.last_seq, self.entries[-1].stamp) if self.entries else self.sitting.cursor
        )

    @property
    def has_more(self) -> bool:
        return self.last_seq < self.sitting.version
