"""Which events a back end is told of."""

from collections.abc import Iterator, Sequence

from service.sitting.events import By, CardPlayed, CardTurnedUp, Entry, TurnStarted
from service.sitting.sitting import Terms


def noticed_in(entries: Sequence[Entry], terms: Terms) -> Iterator[int]:
    """Their places. A bot's move is always the next entry after its turn, which tells nobody."""
    for place, entry in enumerate(entries):
        match [each.event for each in entries[place : place + 2]]:
            case [TurnStarted(), CardPlayed(by=By.BOT) | CardTurnedUp(by=By.BOT)]:
                pass
            case _ if entry.type in terms.notify:
                yield place
