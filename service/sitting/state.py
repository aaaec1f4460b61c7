"""Defines a sitting, which is a game together with its players, their credentials and the clock."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from service.engine import (
    MAX_ROUNDS,
    Cards,
    Ending,
    Game,
    Refusal,
    Result,
    Round,
    Seat,
    Team,
    Trick,
)
from service.engine.levels import Level
from service.engine.trick import TRICKS_IN_A_ROUND
from service.errors import Code, GameNotFound
from service.sitting.clock import Clock, Stop
from service.sitting.credentials import HOST, AppKey, Credential, Grant, Role, digest
from service.sitting.cursor import Cursor
from service.sitting.seals import Seal

# A round turns up at most the fourth king, and a fourth lead in every third trick.
_MOST_TURNED_UP = 5

USUAL_FORMAT = 5  # The previous release reads this stored format, so it can share such a game.


class Kind(StrEnum):
    """Says how a seat is filled: by a token, by an invite that is claimed for one, or by a bot."""

    TOKEN = auto()
    INVITE = auto()
    BOT = auto()


class Player(Struct, frozen=True, omit_defaults=True):
    name: str | None
    kind: Kind
    claimed: bool
    away: bool = False
    level: Level = Level.NORMAL  # The clock also plays at this level when it moves for a person.
    ref: str | None = None  # This is the app's own id for the person.

    @property
    def is_played_by_bot(self) -> bool:
        return self.kind is Kind.BOT or self.away

    @property
    def is_present(self) -> bool:
        """Returns whether a person is in the seat, and could make its move."""
        return self.claimed and not self.is_played_by_bot

    @classmethod
    def new(
        cls,
        kind: Kind = Kind.TOKEN,
        name: str | None = None,
        level: Level = Level.NORMAL,
        ref: str | None = None,
    ) -> "Player":
        return cls(name, kind, claimed=kind is not Kind.INVITE, level=level, ref=ref)


class Right(StrEnum):
    """Names something that a seat may do beside playing, unless the host has withheld it."""

    DEAL = auto()
    RESIGN = auto()
    REMATCH = auto()


class Terms(Struct, frozen=True, omit_defaults=True):
    """Holds the options that a back end set for a game. A rematch inherits them."""

    metadata: Mapping[str, str] = {}
    notify: tuple[str, ...] = ()  # Events of these types go to the webhook.
    seats_may: tuple[Right, ...] = tuple(Right)
    away_after: int | None = None
    unaided: bool = False  # A seat may not ask for a hint, or leave its seat to a bot.
    bank_seconds: int | None = None  # Each seat starts with this much in its bank.


USUAL_TERMS = Terms()


class Wait(Enum):
    """Says what must happen before a game can go on."""

    NOTHING = auto()  # The game is over.
    RESUME = auto()
    PERSON = auto()  # Somebody must go on with a game that has been restored.
    MOVE = auto()
    ENDING = auto()  # The game has had all the rounds that it may.
    CLAIM = auto()
    DEAL = auto()


class Sitting(Struct, frozen=True, kw_only=True):
    """Holds all that is known of a game, apart from its log, its past rounds and its receipts.

    Every time here is in milliseconds by Redis's clock.
    """

    # These are fixed when the game is created.
    id: str
    app: str  # The app of this name owns the game. The app with no name owns none.
    ruleset: str
    first_dealer: Seat
    auto_deal: bool
    terms: Terms
    seed: str | None
    starting_points: Mapping[Team, int] | None = None  # A start at 0 to 0 has None.
    rematch_of: str | None = None
    created_at: int = 0

    # These say who is at the table.
    players: Mapping[Seat, Player]
    grants: Mapping[str, Grant] = {}  # The keys are the digests of the tokens and invites.
    revoked: tuple[str, ...] = ()  # These are the latest digests that have been revoked here.
    misses: Mapping[Seat, int] = {}  # With `away_after`, this counts clock moves in a row.

    # These say how the play stands.
    game: Game
    clock: Clock
    seal: Seal | None = None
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

    def clock_for_a_new_turn(self) -> Clock:
        """Returns the clock wound for the seat on turn. A bot's turn is not timed."""
        seat = self.game.turn
        if seat is None or self.players[seat].is_played_by_bot:
            return self.clock
        return self.clock.wound(seat if self.players[seat].claimed else None)

    def waiting_for_a_person(self) -> "Sitting":
        """Returns a restored game, whose turn on hand costs nothing and will start afresh."""
        clock = self.clock_for_a_new_turn()
        return replace(self, clock=replace(clock, stops=clock.stops | {Stop.RESTORE}))

    def clock_stops_by(self) -> int | None:
        """Returns the latest time at which the clock can still move, if nobody does anything."""
        if self.clock.deadline is None or not (round := self.game.round_in_play):
            return None
        timed = sum(not player.is_played_by_bot for player in self.players.values())
        turns = timed * round.table.tricks_left + _MOST_TURNED_UP
        if self.auto_deal and self.is_deal_owed:
            turns += timed * TRICKS_IN_A_ROUND + _MOST_TURNED_UP
        if self.terms.away_after:
            turns = min(turns, timed * self.terms.away_after)
        return self.clock.last_deadline(turns)

    def may_reveal(self, round: "PastRound", viewer: Grant) -> bool:
        """Returns whether the viewer may see the round's hidden cards.

        A round that was cut short is shown once the game is over. But other tables may still be
        playing the cards of a duplicate deal, so only the host sees those.
        """
        if round.result:
            return True
        is_duplicate = self.seed or (self.terms.unaided and round.seal.stacked)
        return self.game.is_finished and (viewer.role is Role.HOST or not is_duplicate)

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
        return self.grants.get(digest(credential)) == HOST

    def admit(self, credential: Credential, replaying: bool = False) -> Grant:
        """Returns what the credential grants, or refuses it.

        A used invite and a replaced host's token are good only for replaying what used them up.
        """
        if isinstance(credential, AppKey):
            if not self.is_hosted_by(credential):
                raise GameNotFound()
            return HOST
        grant = self.grants.get(digest(credential))
        if grant is None or (grant.role is Role.REPLACED_HOST and not replaying):
            raise Refusal.of(Code.UNAUTHORIZED, "wrong_token")
        if grant.role is Role.SPENT_INVITE or (grant.role is Role.USED_INVITE and not replaying):
            raise Refusal.of(Code.INVITE_USED)
        return grant


class PastRound(Struct, frozen=True):
    """Holds what is kept of a round once it is over."""

    dealer: Seat
    seal: Seal
    deck: Cards
    moves: tuple[str, ...]
    tricks: tuple[Trick, ...]
    result: Result | None

    @classmethod
    def of(cls, round: Round, seal: Seal, result: Result | None) -> "PastRound":
        return cls(round.table.dealer, seal, round.deck, round.moves, round.table.tricks, result)
