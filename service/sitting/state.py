"""Defines a sitting, which is a game together with its players, their credentials and the clock."""

from collections.abc import Mapping
from enum import StrEnum, auto
from hashlib import sha256

from msgspec import Struct, field
from msgspec.structs import replace

from service.engine import Cards, Ending, Game, Refusal, Result, Round, Seat, Team, Trick
from service.engine.levels import Level
from service.engine.trick import TRICKS_IN_A_ROUND
from service.errors import Code, GameNotFound
from service.sitting.clock import Clock
from service.sitting.credentials import HOST, AppKey, Credential, Grant, Role, digest
from service.sitting.cursor import Cursor

# A round turns up at most the fourth king, and a fourth lead in every third trick.
_MOST_TURNED_UP = 5

USUAL_FORMAT = 4  # The previous release reads this stored format, so it can share such a game.
LEAGUE_FORMAT = 5  # A game needs this one for an app, a bank, a ref, or a new call of the host's.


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


class Seal(Struct, frozen=True):
    """Commits to a round's deck at the deal, so that anybody can later check that no card moved."""

    digest: str
    salt: str
    stacked: bool

    @classmethod
    def of(cls, deck: Cards, salt: str, stacked: bool) -> "Seal":
        return cls(seal_digest(deck, salt), salt, stacked)


def seal_digest(deck: Cards, salt: str) -> str:
    return sha256(f"{salt}:{','.join(deck)}".encode()).hexdigest()


class Sitting(Struct, frozen=True, omit_defaults=True):
    """Holds all that is stored of a game, apart from its log, its past rounds and its receipts."""

    id: str
    ruleset: str
    first_dealer: Seat
    turn_seconds: int | None
    auto_deal: bool
    players: Mapping[Seat, Player]
    grants: Mapping[str, Grant]  # The keys are the digests of the tokens and invites.
    api_key_digest: str | None = field(name="sponsor")  # This key created the game.
    game: Game
    version: int = 0
    expires_at: int = 0  # Every time here is in milliseconds by Redis's clock.
    seal: Seal | None = None
    deadline: int | None = None
    # A person has made a move in this round, or has come to the table in a pause after it.
    wants_a_deal: bool = field(default=False, name="a_player_moved")
    seat_changes: int = 0
    rematch_id: str | None = None
    # This counts the writes that left only a receipt.
    idle_writes: int = field(default=0, name="rematch_asks")
    seed: str | None = None
    terms: Terms = USUAL_TERMS
    # These are each seat's clock moves in a row. They are counted only with `away_after`.
    misses: Mapping[Seat, int] = {}
    is_packed: bool = False  # The log and the past rounds are stored compressed.
    log_format: int = USUAL_FORMAT  # No event or write so far needs a higher format.
    starting_points: Mapping[Team, int] | None = None  # A start at 0 to 0 has None.
    # This counts the events since a card was dealt, played or turned up. An older server resets it,
    # which only makes a play's `expected_version` stricter.
    events_since_card: int = 0
    # These three repeat what the log's first and last events say. A snapshot that lacks them is
    # completed from the log when it is read.
    created_at: int = 0
    rematch_of: str | None = None
    stamp: str = ""
    # These are the digests of the tokens and invites that the host has revoked here since the game
    # got its rematch, in which they must stop working too.
    revoked: frozenset[str] = frozenset()
    # If Redis has a cap, the client with this digest was charged for the latest deal.
    payer: str | None = None
    app: str = ""  # The app of this name owns the game. The app with no name owns none.
    banks: Mapping[Seat, int] = {}  # Each seat had this much left when it was last charged.
    is_paused: bool = False
    time_left: int | None = None  # A pause has stopped the turn this long before its deadline.
    last_round: Ending | None = None  # The host has called this ending for after the round.
    host_calls: int = 0  # This counts the pauses, and the calls of a last round.
    finished_seq: int = 0  # An app's finished game has its `game_finished` at this `seq`.

    @property
    def format(self) -> int:
        """Returns the stored format that this game and its log need.

        An older server drops the fields that it does not know when it writes a snapshot. So a
        new field that cannot be lost needs a new format, but only in the games that use it.
        """
        has_refs = any(player.ref for player in self.players.values())
        is_league = self.app or self.banks or has_refs or self.game.host_ending
        return max(self.log_format, LEAGUE_FORMAT if is_league else USUAL_FORMAT)

    @property
    def unclaimed(self) -> list[Seat]:
        return [seat for seat, player in self.players.items() if not player.claimed]

    @property
    def mover(self) -> Seat | None:
        """Returns the seat that may move now. In a pause none may."""
        return None if self.is_paused else self.game.turn

    @property
    def cursor(self) -> Cursor:
        return Cursor(self.version, self.stamp)

    @property
    def clock(self) -> Clock:
        """Returns the clock, whose parts are separate fields in the stored format."""
        turn = (self.turn_seconds or 0) * 1000
        away_after, seat = self.terms.away_after, self.game.turn if self.banks else None
        return Clock(turn, away_after, self.deadline, self.misses, self.banks, seat, self.time_left)

    def with_clock(self, clock: Clock) -> "Sitting":
        return replace(
            self,
            deadline=clock.deadline,
            misses=clock.misses,
            banks=clock.banks,
            time_left=clock.time_left,
        )

    def clock_stops_by(self) -> int | None:
        """Returns the latest time at which the clock can still move, if nobody does anything."""
        round = self.game.round_in_play
        if not (self.deadline and round):
            return None
        timed = sum(not player.is_played_by_bot for player in self.players.values())
        turns = timed * round.table.tricks_left + _MOST_TURNED_UP
        if self.auto_deal and self.wants_a_deal:
            turns += timed * TRICKS_IN_A_ROUND + _MOST_TURNED_UP
        return self.clock.last_deadline(turns, timed)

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
