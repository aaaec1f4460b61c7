"""Lays a sitting out as it is stored, so that the model is free to change.

A field here is never retyped, and its stored name never changes. A new field has a default that
means what was so before it. An older server drops the fields that it does not know, so a new one
must either follow from the log or come with a new format.
"""

from collections.abc import Mapping
from itertools import compress
from operator import attrgetter

from msgspec import Struct, field

from service.engine import Ending, Game, Seat, Team
from service.sitting.clock import Clock, Stop
from service.sitting.credentials import Grant
from service.sitting.grants import Grants
from service.sitting.players import Player
from service.sitting.seals import Seal
from service.sitting.state import USUAL_FORMAT, Sitting
from service.sitting.terms import USUAL_TERMS, Terms


class Snapshot(Struct, omit_defaults=True):
    sponsor: str | None  # Nothing reads this, but formats up to 5 require it.
    id: str
    ruleset: str
    first_dealer: Seat
    turn_seconds: int | None
    auto_deal: bool
    players: Mapping[Seat, Player]
    game: Game
    given: Mapping[str, Grant] = field(name="grants")
    version: int = 0
    expires_at: int = 0
    seal: Seal | None = None
    is_deal_owed: bool = field(default=False, name="a_player_moved")
    seat_changes: int = 0
    rematch_id: str | None = None
    idle_writes: int = field(default=0, name="rematch_asks")
    seed: str | None = None
    terms: Terms = USUAL_TERMS
    misses: Mapping[Seat, int] = {}
    is_packed: bool = False
    format: int = field(default=USUAL_FORMAT, name="log_format")
    starting_points: Mapping[Team, int] | None = None
    events_since_card: int = 0
    created_at: int = 0
    rematch_of: str | None = None
    stamp: str = ""
    revoked: tuple[str, ...] = ()
    payer: str | None = None
    app: str = ""
    last_round: Ending | None = None
    pauses: int = field(default=0, name="host_calls")
    finished_seq: int = 0
    restored_at: int | None = None
    banks: Mapping[Seat, int] = {}
    deadline: int | None = None
    time_left: int | None = None
    is_paused: bool = False
    is_waiting: bool = False

    @property
    def grants(self) -> Grants:
        return Grants(self.given, self.revoked)

    @property
    def clock(self) -> Clock:
        stops = frozenset(compress((Stop.PAUSE, Stop.RESTORE), (self.is_paused, self.is_waiting)))
        turn, seat = (self.turn_seconds or 0) * 1000, self.game.turn
        if not (turn and seat) or self.players[seat].is_played_by_bot:
            return Clock(turn, self.banks, stops=stops)
        spender = seat if self.players[seat].claimed else None
        return Clock(turn, self.banks, spender, self.deadline, self.time_left, stops)


# A sitting has these fields inside its values. It has all others, but the sponsor, by their names.
_PATHS = {
    "given": "grants.given",
    "revoked": "grants.revoked",
    "banks": "clock.banks",
    "deadline": "clock.deadline",
    "time_left": "clock.time_left",
}
_stored_fields = attrgetter(*(_PATHS.get(name, name) for name in Snapshot.__struct_fields__[1:]))
_sitting_fields = attrgetter(*Sitting.__struct_fields__)


def snapshot_of(sitting: Sitting) -> Snapshot:
    return Snapshot(None, *_stored_fields(sitting))


def sitting_in(snapshot: Snapshot) -> Sitting:
    return Sitting(*_sitting_fields(snapshot))
