"""Lays a sitting out as it is stored, so that the model is free to change.

A field here is never retyped, and its stored name never changes. A new field has a default that
means what was so before it. An older server drops the fields that it does not know, so a new one
must either follow from the log or come with a new format.
"""

from collections.abc import Mapping
from operator import attrgetter

from msgspec import Struct, field

from service.engine import Ending, Game, Seat, Team
from service.sitting.clock import Clock, Stop
from service.sitting.credentials import Grant
from service.sitting.seals import Seal
from service.sitting.state import USUAL_FORMAT, USUAL_TERMS, Player, Sitting, Terms


class Snapshot(Struct, kw_only=True, omit_defaults=True):
    # The sitting has each of these fields under the same name.
    id: str
    ruleset: str
    first_dealer: Seat
    auto_deal: bool
    players: Mapping[Seat, Player]
    grants: Mapping[str, Grant]
    game: Game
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

    # These make up the sitting's clock.
    turn_seconds: int | None
    banks: Mapping[Seat, int] = {}
    deadline: int | None = None
    time_left: int | None = None
    is_paused: bool = False
    is_waiting: bool = False

    sponsor: str | None  # Nothing reads this, but formats up to 5 require it.


_SHARED = [name for name in Sitting.__struct_fields__ if name != "clock"]
_shared_values = attrgetter(*_SHARED)


def snapshot_of(sitting: Sitting) -> Snapshot:
    clock = sitting.clock
    return Snapshot(
        **dict(zip(_SHARED, _shared_values(sitting), strict=True)),
        turn_seconds=sitting.turn_seconds,
        banks=clock.banks,
        deadline=clock.deadline,
        time_left=clock.time_left,
        is_paused=sitting.is_paused,
        is_waiting=sitting.is_waiting,
        sponsor=None,
    )


def sitting_in(snapshot: Snapshot) -> Sitting:
    shared = dict(zip(_SHARED, _shared_values(snapshot), strict=True))
    return Sitting(**shared, clock=_clock_in(snapshot))


def _clock_in(snapshot: Snapshot) -> Clock:
    reasons = {Stop.PAUSE: snapshot.is_paused, Stop.RESTORE: snapshot.is_waiting}
    stops = frozenset(reason for reason, holds in reasons.items() if holds)
    turn, seat = (snapshot.turn_seconds or 0) * 1000, snapshot.game.turn
    if not (turn and seat) or snapshot.players[seat].is_played_by_bot:
        return Clock(turn, snapshot.banks, stops=stops)
    spender = seat if snapshot.players[seat].claimed else None
    return Clock(turn, snapshot.banks, spender, snapshot.deadline, snapshot.time_left, stops)
