"""Defines what it means to take a token away, and the command that only swaps it for a new one."""

from enum import StrEnum

from service.engine import Reason, Refusal, Seat
from service.errors import Code
from service.sitting.change import Change
from service.sitting.commands import Command, Mint, require
from service.sitting.credentials import HOST, Grant, Role, Secrets, digest
from service.sitting.events import By, SeatChanged
from service.sitting.state import LEAGUE_FORMAT, Kind, Sitting

MAX_SEAT_CHANGES = 200
_HOLDING = (Role.SEAT, Role.INVITE, Role.USED_INVITE)
_REPLACED_HOST = Grant(Role.REPLACED_HOST)

# Each of these has a token that the host can replace.
TokenRole = StrEnum("TokenRole", [*(seat.value for seat in Seat), "host", "spectator"])  # type: ignore[misc]


class Revocation(Command, frozen=True):
    """Takes a role from those who hold it. The referee repeats the host's in later rematches."""

    def holders_in(self, sitting: Sitting) -> set[str]:
        """Returns the digests of the tokens and invites that hold the role."""
        raise NotImplementedError

    def new_grants(self, mint: Mint) -> dict[str, Grant]:
        """Returns the grant of the role's new token or invite, if it gets one, by its digest."""
        raise NotImplementedError

    def pass_on(self, change: Change, mint: Mint, by: By) -> None:
        """Replaces the role's grants, and announces that if everybody must know."""
        raise NotImplementedError

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        # A claim counts too, but is never refused: that would leave a seat empty for good.
        if change.sitting.seat_changes >= MAX_SEAT_CHANGES:
            raise Refusal.of(Reason.GAME_TOO_LONG, "seat_changes", limit=MAX_SEAT_CHANGES)
        self.carry_out(change, mint, By.HOST if grant.role is Role.HOST else By.PLAYER)

    def carry_out(self, change: Change, mint: Mint, by: By) -> None:
        """Revokes the role and passes it on, with no check of who asks or of the limit."""
        sitting = change.sitting
        change.update(seat_changes=sitting.seat_changes + 1)
        if sitting.rematch_id:
            change.update(revoked=sitting.revoked | self.holders_in(sitting))
        self.pass_on(change, mint, by)

    def stands_in(self, sitting: Sitting, mint: Mint) -> bool:
        """Returns whether the role is still with whoever this command gave it to."""
        return self.new_grants(mint).keys() == self.holders_in(sitting)

    def is_owed_in(self, rematch: Sitting, earlier: Sitting) -> bool:
        """Returns whether the role is held there by somebody who lost it in the earlier game."""
        return not earlier.revoked.isdisjoint(self.holders_in(rematch))


class ReplaceToken(Revocation, frozen=True):
    """Gives a seat, the host or the spectators a new token. The player stays the same."""

    role: TokenRole

    @property
    def replaces_the_host(self) -> bool:
        return self._grant == HOST

    def permit(self, grant: Grant) -> None:
        require(grant.role is Role.HOST, "replace_token")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        if self._grant not in change.sitting.grants.values():
            raise Refusal.of(Code.SEAT_HAS_NO_TOKEN, seat=self._grant.seat)
        super().apply(change, grant, mint)

    def holders_in(self, sitting: Sitting) -> set[str]:
        return {key for key, held in sitting.grants.items() if held == self._grant}

    def new_grants(self, mint: Mint) -> dict[str, Grant]:
        return {digest(mint(self.role)): self._grant}

    def pass_on(self, change: Change, mint: Mint, by: By) -> None:
        sitting = change.sitting
        if seat := self._grant.seat:
            grants, bank = without_holders_of(seat, sitting), sitting.banks.get(seat)
            change.announce(SeatChanged(seat, sitting.players[seat], by, True, bank))
        else:
            gone = (HOST, _REPLACED_HOST) if self.replaces_the_host else (self._grant,)
            grants = {key: held for key, held in sitting.grants.items() if held not in gone}
        if self.replaces_the_host:
            grants |= dict.fromkeys(self.holders_in(sitting), _REPLACED_HOST)
        # An older server would take this for a handover, or pack its receipt too small to replay.
        format = max(sitting.log_format, LEAGUE_FORMAT)
        change.update(grants=grants | self.new_grants(mint), log_format=format)

    def secrets(self, mint: Mint) -> Secrets:
        return Secrets(tokens={self.role: mint(self.role)})

    @property
    def _grant(self) -> Grant:
        if self.role in ("host", "spectator"):
            return Grant(Role(self.role))
        return Grant(Role.SEAT, Seat(self.role))


def grants_for(seat: Seat, kind: Kind, mint: Mint) -> dict[str, Grant]:
    """Returns the grant of a seat's new token or invite, by its digest. A bot needs none."""
    if kind is Kind.BOT:
        return {}
    return {digest(mint(seat)): Grant(Role.SEAT if kind is Kind.TOKEN else Role.INVITE, seat)}


def holders_of(seat: Seat, sitting: Sitting) -> set[str]:
    """Returns the digests of the seat's token, and of the invite that leads or led to it."""
    grants = sitting.grants.items()
    return {key for key, held in grants if held.seat is seat and held.role in _HOLDING}


def without_holders_of(seat: Seat, sitting: Sitting) -> dict[str, Grant]:
    """Returns the grants without the seat's. Its used invites stay, only to be refused as used."""
    grants = {}
    for key, held in sitting.grants.items():
        if held.seat is not seat:
            grants[key] = held
        elif held.role in (Role.USED_INVITE, Role.SPENT_INVITE):
            grants[key] = Grant(Role.SPENT_INVITE, seat)
    return grants
