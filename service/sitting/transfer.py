"""Passes a place at the table to a new token, in one game or in each later game of its series."""

from typing import NamedTuple

from msgspec.structs import replace

from service.engine import Seat
from service.sitting.change import Change
from service.sitting.credentials import Grant, Role
from service.sitting.events import By, SeatChanged
from service.sitting.players import Player
from service.sitting.rounds import let_bots_play
from service.sitting.seats import fill_seat
from service.sitting.state import Sitting


def grant_of(seat: Seat, player: Player) -> Grant:
    return Grant(Role.SEAT if player.claimed else Role.INVITE, seat)


class Transfer(NamedTuple):
    """Revokes every secret of a seat, the host or the spectators, and grants one new secret.

    Even a bot gets one, which is never handed out. So any transfer can be told by its digest.
    """

    place: str
    digest: str
    player: Player | None  # Only a seat has a player.
    is_new_token: bool  # The holder stays the same.

    def make(self, change: Change, by: By, origin: Sitting | None = None) -> None:
        """Makes the transfer. In a later game, `origin` is the one where it was asked for."""
        sitting, place = change.sitting, self.place
        grant = grant_of(Seat(place), self.player) if self.player else Grant(Role(place))
        # A later game learns what the origin has revoked, so no slower transfer can undo this one.
        revoked = origin.grants.revoked if origin else ()
        grants = sitting.grants.passed_on(grant, self.digest, revoked)
        change.update(grants=grants, seat_changes=sitting.seat_changes + 1)
        if self.player:
            event = SeatChanged(Seat(place), self.player, by, self.is_new_token)
            fill_seat(change, replace(event, is_carried=origin is not None))

    def carry(self, change: Change, origin: Sitting) -> None:
        """Makes the transfer in a later game of the series."""
        transfer = self
        if self.player and self.is_new_token:
            there = change.sitting.players[Seat(self.place)]
            if (there.kind, there.ref) == (self.player.kind, self.player.ref):
                transfer = self._replace(player=replace(there, claimed=self.player.claimed))
            else:  # The handover that seated this player never reached the later game.
                transfer = self._replace(is_new_token=False)
        change.is_repeatable = True
        transfer.make(change, By.HOST, origin)
        let_bots_play(change)
