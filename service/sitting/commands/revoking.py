"""Defines the commands that take a token away: a handover, and a new token for the same holder."""

from collections.abc import Sequence
from enum import StrEnum
from typing import ClassVar

from service.engine import Reason, Refusal, Seat
from service.engine.levels import Level
from service.errors import Code
from service.sitting.change import Change
from service.sitting.commands import Command, Mint, require
from service.sitting.credentials import AT_THE_TABLE, HOST, SPECTATOR, Grant, Role, Secrets, digest
from service.sitting.events import By, Entry, SeatChanged
from service.sitting.players import Kind, Player
from service.sitting.state import Sitting
from service.sitting.terms import Terms
from service.sitting.transfer import Transfer

MAX_SEAT_CHANGES = 200

# Each of these has a token that the host can replace.
TokenRole = StrEnum("TokenRole", [*(seat.value for seat in Seat), "host", "spectator"])  # type: ignore[misc]


class _Revocation(Command, frozen=True):
    """Makes a transfer in this game, and owes the same to the later games of its series."""

    keeps_the_holder: ClassVar[bool]

    @property
    def place(self) -> str:
        raise NotImplementedError

    def next_player(self, sitting: Sitting, grant: Grant) -> Player | None:
        """Returns who has the seat afterwards, if the place is a seat, or refuses."""
        raise NotImplementedError

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        player = self.next_player(change.sitting, grant)
        # A claim counts too, but is never refused: that would leave a seat empty for good.
        if change.sitting.seat_changes >= MAX_SEAT_CHANGES:
            raise Refusal.of(Reason.GAME_TOO_LONG, "seat_changes", limit=MAX_SEAT_CHANGES)
        self._transfer(player, mint).make(change, By.HOST if grant == HOST else By.PLAYER)

    def follow_up(self, entries: Sequence[Entry], mint: Mint) -> Transfer:
        return self._transfer(player_seated_by(entries), mint)

    def _transfer(self, player: Player | None, mint: Mint) -> Transfer:
        return Transfer(self.place, digest(mint(self.place)), player, self.keeps_the_holder)


class HandOver(_Revocation, frozen=True):
    """Gives a seat to a new token, a new invite or a bot."""

    action, roles = "hand_over", AT_THE_TABLE
    free_for = (Role.SEAT,)
    keeps_the_holder = False

    seat: Seat
    kind: Kind
    name: str | None = None
    level: Level = Level.NORMAL
    ref: str | None = None

    @property
    def place(self) -> str:
        return self.seat

    def permit(self, grant: Grant, terms: Terms) -> None:
        super().permit(grant, terms)
        if grant != HOST:
            require(grant.seat is self.seat and self.kind is Kind.BOT, self.action)
            require(self._newcomer == Player.new(Kind.BOT), "choose_bot")
            require(not terms.unaided, "unaided_leave")

    def next_player(self, sitting: Sitting, grant: Grant) -> Player:
        if grant != HOST:  # The host must be able to bar somebody from a rematch.
            sitting.game.check_unfinished()
        return self._newcomer

    def viewer(self, grant: Grant) -> Grant:
        return HOST if grant == HOST else SPECTATOR

    def secrets(self, mint: Mint) -> Secrets:
        secret: dict[str, str] = {self.seat: mint(self.seat)}
        return Secrets(
            tokens=secret if self.kind is Kind.TOKEN else {},
            invites=secret if self.kind is Kind.INVITE else {},
        )

    @property
    def _newcomer(self) -> Player:
        return Player.new(self.kind, self.name, self.level, self.ref)


class ReplaceToken(_Revocation, frozen=True):
    """Gives a seat, the host or the spectators a new token. An unclaimed seat's is an invite."""

    action, roles = "replace_token", (Role.HOST,)
    keeps_the_holder = True

    role: TokenRole

    @property
    def place(self) -> str:
        return self.role

    def permit(self, grant: Grant, terms: Terms) -> None:
        # The host's old token may still replay the request that replaced it.
        if not (grant.role is Role.REPLACED_HOST and self.place == Role.HOST):
            super().permit(grant, terms)

    def next_player(self, sitting: Sitting, grant: Grant) -> Player | None:
        if self.place in (Role.HOST, Role.SPECTATOR):
            return None
        player = sitting.players[seat := Seat(self.place)]
        if player.kind is Kind.BOT:
            raise Refusal.of(Code.SEAT_HAS_NO_TOKEN, seat=seat)
        return player

    def viewer(self, grant: Grant) -> Grant:
        return HOST

    def secrets(self, mint: Mint) -> Secrets:
        return Secrets(tokens={self.role: mint(self.role)})


def player_seated_by(entries: Sequence[Entry]) -> Player | None:
    """Returns the player whom a handover or a new token left in the seat, given its events."""
    event = entries[0].event if entries else None
    return event.player if isinstance(event, SeatChanged) else None
