"""Defines a sitting, which is a game together with its players, their credentials and the clock."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct

from service.engine import MAX_ROUNDS, Ending, Game, Refusal, Seat, Team
from service.errors import Code, GameNotFound
from service.sitting.clock import Clock, Stop
from service.sitting.credentials import HOST, AppKey, Credential, Grant, digest
from service.sitting.cursor import Cursor
from service.sitting.grants import Grants
from service.sitting.players import Player
from service.sitting.seals import Seal
from service.sitting.terms import Terms

USUAL_FORMAT = 5  # The previous release reads this stored format, so it can share such a game.


class Wait(Enum):
    """Says what must happen before a game can go on."""

    NOTHING = auto()  # The game is over.
    RESUME = auto()
    PERSON = auto()  # Somebody must go on with a game that has been restored.
    MOVE = auto()
    ENDING = auto()  # The game has had all the rounds that it may.
    CLAIM = auto()
    DEAL = auto()


class Sitting(Struct, frozen=True):
    """Holds all that is known of a game, apart from its log, its past rounds and its receipts.

    Every time here is in milliseconds by Redis's clock.
    """

    id: str
    game: Game
    players: Mapping[Seat, Player]
    grants: Grants
    clock: Clock

    # These are fixed when the game is created.
    app: str  # The app of this name owns the game. The app with no name owns none.
    ruleset: str
    first_dealer: Seat
    auto_deal: bool
    terms: Terms
    seed: str | None
    starting_points: Mapping[Team, int] | None = None  # A start at 0 to 0 has None.
    rematch_of: str | None = None
    created_at: int = 0

    # These say how the play stands.
    seal: Seal | None = None
    misses: Mapping[Seat, int] = {}  # With `away_after`, this counts clock moves in a row.
    is_deal_owed: bool = False  # A person has earned the next automatic deal by being there.
    last_round: Ending | None = None  # The host has called this ending for after the round.
    rematch_id: str | None = None

    # These sum up the log.
    version: int = 0
    stamp: str = ""  # This marks the latest event.
    events_since_card: int = 0  # A card was dealt, played or turned up this many events ago.
    finished_seq: int = 0  # The log has `game_finished` here. An earlier release may not say.

    # These count the writes that have a limit.
    seat_changes: int = 0
    pauses: int = 0
    idle_writes: int = 0  # Such a write left only a receipt.

    # These say how the game is kept.
    format: int = USUAL_FORMAT  # No event so far needs a higher format.
    expires_at: int = 0
    restored_at: int | None = None
    is_packed: bool = False  # The log and the past rounds are stored compressed.
    payer: str | None = None  # If Redis has a cap, this client was charged for the latest deal.

    @property
    def turn_seconds(self) -> int | None:
        return self.clock.turn // 1000 or None

    @property
    def is_paused(self) -> bool:
        return Stop.PAUSE in self.clock.stops

    @property
    def is_waiting(self) -> bool:
        return Stop.RESTORE in self.clock.stops

    @property
    def unclaimed(self) -> list[Seat]:
        return [seat for seat, player in self.players.items() if not player.claimed]

    @property
    def waits_for(self) -> Wait:
        if self.game.is_finished:
            return Wait.NOTHING
        if self.clock.stops:
            return Wait.RESUME if self.is_paused else Wait.PERSON
        if self.game.round_in_play:
            return Wait.MOVE
        if self.game.round_number >= MAX_ROUNDS:
            return Wait.ENDING
        return Wait.CLAIM if self.unclaimed else Wait.DEAL

    @property
    def mover(self) -> Seat | None:
        """Returns the seat that may move now. In a pause none may."""
        return None if self.is_paused else self.game.turn

    @property
    def cursor(self) -> Cursor:
        return Cursor(self.version, self.stamp)

    def check_present(self, seat: Seat) -> None:
        """Refuses a seat that is away during a round, as it gets no turn until it returns."""
        if self.players[seat].away and self.game.round_in_play:
            raise Refusal.of(Code.SEAT_AWAY, seat=seat)

    def check_unpaused(self) -> None:
        if self.is_paused:
            raise Refusal.of(Code.GAME_PAUSED)

    def is_hosted_by(self, credential: Credential) -> bool:
        if isinstance(credential, AppKey):
            return credential.app == self.app
        return self.grants.given.get(digest(credential)) == HOST

    def admit(self, credential: Credential, replaying: bool = False) -> Grant:
        """Returns what the credential grants, or refuses it."""
        if not isinstance(credential, AppKey):
            return self.grants.admit(digest(credential), replaying)
        if not self.is_hosted_by(credential):
            raise GameNotFound()
        return HOST
