"""A sitting: a game together with the people at it, their credentials and the clock."""

from collections.abc import Mapping
from enum import StrEnum, auto
from hashlib import sha256

from msgspec import Struct, field

from service.codes import Code
from service.engine import Cards, Game, Refusal, Result, Round, Seat, Trick
from service.sitting.credentials import Grant, Role, digest


class Kind(StrEnum):
    TOKEN = auto()
    INVITE = auto()
    BOT = auto()


class Player(Struct, frozen=True, omit_defaults=True):
    name: str | None
    kind: Kind
    claimed: bool

    @classmethod
    def new(cls, kind: Kind = Kind.TOKEN, name: str | None = None) -> "Player":
        return cls(name, kind, claimed=kind is not Kind.INVITE)


class Seal(Struct, frozen=True):
    """The promise, made at the deal, that no card will be moved."""

    digest: str
    salt: str
    stacked: bool

    @classmethod
    def of(cls, deck: Cards, salt: str, stacked: bool) -> "Seal":
        return cls(sha256(f"{salt}:{','.join(deck)}".encode()).hexdigest(), salt, stacked)


class Sitting(Struct, frozen=True, omit_defaults=True):
    id: str
    ruleset: str
    first_dealer: Seat
    turn_seconds: int | None
    auto_deal: bool
    players: Mapping[Seat, Player]
    grants: Mapping[str, Grant]  # By digest.
    api_key_digest: str | None = field(name="sponsor")  # A rematch counts against that key.
    game: Game
    version: int = 0
    expires_at: int = 0  # Like every time here, in milliseconds by Redis's clock.
    seal: Seal | None = None
    deadline: int | None = None
    a_player_moved: bool = False  # In this round.
    seat_changes: int = 0
    rematch_id: str | None = None
    rematch_asks: int = 0
    seed: str | None = None

    @property
    def unclaimed(self) -> list[Seat]:
        return [seat for seat, player in self.players.items() if not player.claimed]

    def is_overdue(self, now: int) -> bool:
        return self.deadline is not None and self.deadline <= now

    def admit(self, token: str, replaying: bool = False) -> Grant:
        grant = self.grants.get(digest(token))
        if grant is None:
            raise Refusal.of(Code.UNAUTHORIZED, "wrong_token")
        if grant.role is Role.SPENT_INVITE or (grant.role is Role.USED_INVITE and not replaying):
            raise Refusal.of(Code.INVITE_USED)
        return grant


class PastRound(Struct, frozen=True):
    """A round as it is kept once it is over."""

    dealer: Seat
    seal: Seal
    deck: Cards
    moves: tuple[str, ...]
    tricks: tuple[Trick, ...]
    result: Result | None

    @classmethod
    def of(cls, round: Round, seal: Seal, result: Result | None) -> "PastRound":
        return cls(round.table.dealer, seal, round.deck, round.moves, round.table.tricks, result)
