"""Passes a place at the table to a new token, in one game or in each later game of its series."""

from typing import NamedTuple

from msgspec.structs import replace

from service.engine import Seat
from service.sitting.change import Change
from service.sitting.credentials import Grant, Role
from service.sitting.events import By, SeatChanged
from service.sitting.rounds import let_bots_play
from service.sitting.seats import fill_seat
from service.sitting.state import Player, Sitting

_MOST_REMEMBERED = 500  # A game remembers this many revoked digests.
# These grants stay when their place passes on, as they are then answered in a way of their own.
_REMAINS = {
    Role.USED_INVITE: Role.SPENT_INVITE,
    Role.SPENT_INVITE: Role.SPENT_INVITE,
    Role.HOST: Role.REPLACED_HOST,
}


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
        sitting = change.sitting
        kept = {
            key: Grant(_REMAINS[held.role], held.seat) if held.place == self.place else held
            for key, held in sitting.grants.items()
            if held.place != self.place or held.role in _REMAINS
        }
        # A later game learns what the origin has revoked, so no slower transfer can undo this one.
        revoked = *(origin.revoked if origin else ()), *sitting.revoked, *self._holders_in(sitting)
        change.update(
            grants={**kept, self.digest: self._grant},
            revoked=tuple(dict.fromkeys(revoked))[-_MOST_REMEMBERED:],
            seat_changes=sitting.seat_changes + 1,
        )
        if self.player:
            seat, is_carried = Seat(self.place), origin is not None
            fill_seat(
                change, SeatChanged(seat, self.player, by, self.is_new_token, is_carried=is_carried)
            )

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

    def stands_in(self, origin: Sitting) -> bool:
        """Returns whether the place is still with whoever this transfer gave it to."""
        return self.digest in self._holders_in(origin)

    def finds_revoked_holder(self, later: Sitting, origin: Sitting) -> bool:
        """Returns whether the place is held there with a secret that no longer works here."""
        return not set(self._holders_in(later)).isdisjoint(origin.revoked)

    @property
    def _grant(self) -> Grant:
        return grant_of(Seat(self.place), self.player) if self.player else Grant(Role(self.place))

    def _holders_in(self, sitting: Sitting) -> list[str]:
        grants = sitting.grants.items()
        return [key for key, held in grants if held.place == self.place and not held.is_spent]
