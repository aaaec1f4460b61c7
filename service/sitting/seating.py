"""Defines the commands that change who holds a seat."""

from msgspec.structs import replace

from service.engine import Seat
from service.engine.levels import Level
from service.sitting.change import Change
from service.sitting.commands import Command, Mint, require
from service.sitting.credentials import SPECTATOR, Grant, Role, Secrets, digest
from service.sitting.events import By
from service.sitting.revoking import Revocation, grants_for, holders_of, without_holders_of
from service.sitting.state import Kind, Player, Sitting, Terms


class Claim(Command, frozen=True):
    """Uses a seat's invite, and issues the seat's token."""

    seat: Seat
    name: str | None = None

    def permit(self, grant: Grant) -> None:
        is_invite = grant.role in (Role.INVITE, Role.USED_INVITE)
        require(is_invite, "claim")
        require(grant.seat is self.seat, "claim_another", invited=grant.seat, seat=self.seat)

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        sitting = change.sitting
        sitting.game.check_unfinished()
        used = Grant(Role.USED_INVITE, self.seat)
        grants = {key: used if held == grant else held for key, held in sitting.grants.items()}
        grants[digest(mint(self.seat))] = Grant(Role.SEAT, self.seat)
        invited = sitting.players[self.seat]
        player = replace(invited, name=self.name or invited.name, claimed=True, away=False)
        change.update(grants=grants, seat_changes=sitting.seat_changes + 1)
        change.set_player(self.seat, player, By.PLAYER)
        if sitting.turn_seconds and sitting.game.turn is self.seat:
            change.start_turn()  # Nobody could use the time in which the seat was empty.
        change.deal_if_due()

    def viewer(self, grant: Grant) -> Grant:
        return Grant(Role.SEAT, self.seat)

    def secrets(self, mint: Mint) -> Secrets:
        return Secrets(tokens={self.seat: mint(self.seat)})


class HandOver(Revocation, frozen=True):
    """Gives a seat to a new token, a new invite or a bot, and revokes the old token."""

    seat: Seat
    kind: Kind
    name: str | None = None
    level: Level = Level.NORMAL
    ref: str | None = None

    def permit(self, grant: Grant) -> None:
        is_leaving = grant.own_seat is self.seat and self.kind is Kind.BOT
        require(grant.role is Role.HOST or is_leaving, "hand_over")
        is_plain = self.name is None and self.ref is None and self.level is Level.NORMAL
        require(grant.role is Role.HOST or is_plain, "choose_bot")

    def permit_seat(self, terms: Terms) -> None:
        require(not terms.unaided, "unaided_leave")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        if grant.role is not Role.HOST:  # The host must be able to bar somebody from a rematch.
            change.sitting.game.check_unfinished()
        super().apply(change, grant, mint)

    def holders_in(self, sitting: Sitting) -> set[str]:
        return holders_of(self.seat, sitting)

    def new_grants(self, mint: Mint) -> dict[str, Grant]:
        return grants_for(self.seat, self.kind, mint)

    def pass_on(self, change: Change, mint: Mint, by: By) -> None:
        change.charge_bank()
        change.update(grants=without_holders_of(self.seat, change.sitting) | self.new_grants(mint))
        change.set_player(self.seat, Player.new(self.kind, self.name, self.level, self.ref), by)

    def viewer(self, grant: Grant) -> Grant:
        return grant if grant.role is Role.HOST else SPECTATOR

    def secrets(self, mint: Mint) -> Secrets:
        secret: dict[str, str] = {self.seat: mint(self.seat)}
        return Secrets(
            tokens=secret if self.kind is Kind.TOKEN else {},
            invites=secret if self.kind is Kind.INVITE else {},
        )


class Return(Command, frozen=True):
    """Ends a seat's absence, and makes any deal that was held back because nobody played."""

    seat: Seat

    def permit(self, grant: Grant) -> None:
        require(grant.own_seat is self.seat, "return")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        change.welcome_back(self.seat)
        change.deal_if_due()
