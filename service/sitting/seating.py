"""Defines the commands that change who holds a seat."""

from service.engine import Reason, Refusal, Seat
from service.engine.levels import Level
from service.sitting.change import Change
from service.sitting.commands import Command, Mint, require
from service.sitting.credentials import SPECTATOR, Grant, Role, Secrets, digest
from service.sitting.events import By
from service.sitting.state import Kind, Player, Sitting, Terms

MAX_SEAT_CHANGES = 200
_HOLDING = (Role.SEAT, Role.INVITE, Role.USED_INVITE)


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
        player = Player(self.name or sitting.players[self.seat].name, Kind.INVITE, claimed=True)
        _change_hands(change, self.seat, player, grants, By.PLAYER)
        if sitting.deadline and sitting.game.turn is self.seat:
            change.start_turn()  # Nobody could use the time in which the seat was empty.
        change.deal_if_due()

    def viewer(self, grant: Grant) -> Grant:
        return Grant(Role.SEAT, self.seat)

    def secrets(self, mint: Mint) -> Secrets:
        return Secrets(tokens={self.seat: mint(self.seat)})


class HandOver(Command, frozen=True):
    """Gives a seat to a new token, a new invite or a bot, and revokes the old token."""

    seat: Seat
    kind: Kind
    name: str | None = None
    level: Level = Level.NORMAL

    def permit(self, grant: Grant) -> None:
        is_leaving = grant.own_seat is self.seat and self.kind is Kind.BOT
        require(grant.role is Role.HOST or is_leaving, "hand_over")
        is_plain = self.name is None and self.level is Level.NORMAL
        require(grant.role is Role.HOST or is_plain, "choose_bot")

    def permit_seat(self, terms: Terms) -> None:
        require(not terms.unaided, "unaided_leave")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        sitting = change.sitting
        if grant.role is not Role.HOST:  # The host must be able to bar somebody from a rematch.
            sitting.game.check_unfinished()
        # A claim counts too, but is never refused: that would leave a seat empty for good.
        if sitting.seat_changes >= MAX_SEAT_CHANGES:
            raise Refusal.of(Reason.GAME_TOO_LONG, "seat_changes", limit=MAX_SEAT_CHANGES)
        self.carry_out(change, mint, By.HOST if grant.role is Role.HOST else By.PLAYER)

    def carry_out(self, change: Change, mint: Mint, by: By) -> None:
        """Changes the seat's hands, with no check of who asks or of the limit."""
        sitting = change.sitting
        if sitting.rematch_id:
            change.update(revoked=sitting.revoked | self._holders_in(sitting))
        grants = {}
        for key, held in sitting.grants.items():
            if held.seat is not self.seat:
                grants[key] = held
            elif held.role in (Role.USED_INVITE, Role.SPENT_INVITE):
                grants[key] = Grant(Role.SPENT_INVITE, self.seat)
        grants |= grants_for(self.seat, self.kind, mint)
        _change_hands(change, self.seat, Player.new(self.kind, self.name, self.level), grants, by)

    def stands_in(self, sitting: Sitting, mint: Mint) -> bool:
        """Returns whether the seat is still with whoever this handover gave it to."""
        given = grants_for(self.seat, self.kind, mint)
        return given.keys() == self._holders_in(sitting)

    def is_owed_in(self, rematch: Sitting, earlier: Sitting) -> bool:
        """Returns whether the seat is held there by somebody who lost it in the earlier game."""
        return not earlier.revoked.isdisjoint(self._holders_in(rematch))

    def _holders_in(self, sitting: Sitting) -> set[str]:
        """Returns the digests of the seat's token, and of the invite that leads or led to it."""
        grants = sitting.grants.items()
        return {key for key, held in grants if held.seat is self.seat and held.role in _HOLDING}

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


def grants_for(seat: Seat, kind: Kind, mint: Mint) -> dict[str, Grant]:
    """Returns the grant of a seat's new token or invite, by its digest. A bot needs none."""
    if kind is Kind.BOT:
        return {}
    return {digest(mint(seat)): Grant(Role.SEAT if kind is Kind.TOKEN else Role.INVITE, seat)}


def _change_hands(
    change: Change, seat: Seat, player: Player, grants: dict[str, Grant], by: By
) -> None:
    change.update(grants=grants, seat_changes=change.sitting.seat_changes + 1)
    change.set_player(seat, player, by)
