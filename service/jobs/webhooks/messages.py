"""Decides which of a game's events go to the webhook."""

from collections.abc import Sequence

from service.sitting.events import By, CardPlayed, CardTurnedUp, Entry, TurnStarted
from service.sitting.terms import Terms


def places_to_send(entries: Sequence[Entry], terms: Terms) -> list[int]:
    """Returns the places of the entries that the game's `notify` asks for."""
    return [
        place
        for place, entry in enumerate(entries)
        if entry.type in terms.notify and not _is_over_at_once(entries[place : place + 2])
    ]


def _is_over_at_once(pair: Sequence[Entry]) -> bool:
    """Returns whether the pair is a turn and a move that a bot or the host made at once."""
    match [entry.event for entry in pair]:
        case [TurnStarted(), CardPlayed(by=by) | CardTurnedUp(by=by)]:
            return by in (By.BOT, By.HOST)
    return False
