"""Makes a page of a game's events, for a client that says where in the log it has got to."""

from msgspec.structs import replace

from service.engine import Refusal
from service.errors import Code
from service.referee.stored.decoding import EVENTS_IN_A_STEP
from service.referee.stored.loaded import LoadedGame
from service.referee.view import UnfilteredView
from service.runtime.pacing import in_steps
from service.sitting.credentials import Credential
from service.sitting.cursor import Cursor


def around(cursor: Cursor, limit: int) -> range:
    """Returns the places in the log of the cursor's own event, and of `limit` events after it."""
    return range(max(cursor.seq - 1, 0), cursor.seq + limit)


def page_after(loaded: LoadedGame, credential: Credential, cursor: Cursor) -> UnfilteredView:
    """Makes a page of the events read `around` the cursor. Refuses a cursor of another past."""
    own = loaded.entries[: min(cursor.seq, 1)]
    page = page_of(replace(loaded, entries=loaded.entries[len(own) :]), credential, cursor.seq)
    if cursor.stamp and [entry.stamp for entry in own] != [cursor.stamp]:
        raise Refusal.of(Code.STALE_VERSION, "rewound", version=loaded.sitting.version)
    return page


def page_of(loaded: LoadedGame, credential: Credential, after: int) -> UnfilteredView:
    """Returns the loaded events as a page, after checking the credential against the same game."""
    sitting, grant = loaded.sitting, loaded.sitting.admit(credential)
    if after > sitting.version:
        raise Refusal.of(Code.STALE_VERSION, "past_the_log", version=sitting.version, after=after)
    return UnfilteredView(sitting, grant, in_steps(loaded.entries, EVENTS_IN_A_STEP), after)
