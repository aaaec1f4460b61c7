"""Defines the commands with which a person comes to their seat: a claim and a return."""

from msgspec.structs import replace

from service.engine import Seat
from service.sitting.change import Change
from service.sitting.clock import Stop
from service.sitting.commands import Command, Mint, require
from service.sitting.credentials import Grant, Role, Secrets, digest
from service.sitting.events import By, SeatChanged
from service.sitting.rounds import deal_if_due
from service.sitting.seats import fill_seat, welcome_back
from service.sitting.terms import Terms
from service.sitting.turns import start_clock


class Claim(Command, frozen=True):
    """Uses a seat's invite, and issues the seat's token."""

    action, roles = "claim", (Role.INVITE, Role.USED_INVITE)
    free_for = roles

    seat: Seat
    name: str | None = None

    def permit(self, grant: Grant, terms: Terms) -> None:
        super().permit(grant, terms)
        require(grant.seat is self.seat, "claim_another", invited=grant.seat, seat=self.seat)

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        sitting = change.sitting
        sitting.game.check_unfinished()
        grants = sitting.grants.claimed(self.seat, digest(mint(self.seat)))
        invited = sitting.players[self.seat]
        player = replace(invited, name=self.name or invited.name, claimed=True, away=False)
        change.update(grants=grants, seat_changes=sitting.seat_changes + 1)
        fill_seat(change, SeatChanged(self.seat, player, By.PLAYER))
        _go_on(change)

    def viewer(self, grant: Grant) -> Grant:
        return Grant(Role.SEAT, self.seat)

    def secrets(self, mint: Mint) -> Secrets:
        return Secrets(tokens={self.seat: mint(self.seat)})


class Return(Command, frozen=True):
    """Ends a seat's absence, and goes on with a game that was waiting for a person."""

    action, roles = "return", (Role.SEAT,)
    free_for = roles

    seat: Seat

    def permit(self, grant: Grant, terms: Terms) -> None:
        super().permit(grant, terms)
        require(grant.seat is self.seat, self.action)

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        welcome_back(change, self.seat)
        _go_on(change)


def _go_on(change: Change) -> None:
    """Goes on with a game that was only waiting for somebody to come to the table."""
    start_clock(change, Stop.RESTORE)
    sitting = change.sitting
    is_between_rounds = sitting.game.result and not sitting.game.is_finished
    if sitting.auto_deal and is_between_rounds and not sitting.is_deal_owed:
        change.update(is_deal_owed=True)
    deal_if_due(change)
