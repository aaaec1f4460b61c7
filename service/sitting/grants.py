"""Keeps account of a game's tokens and invites, each of which is known only by its digest."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from service.engine import Refusal, Seat
from service.errors import Code
from service.sitting.credentials import Grant, Role

_MOST_REMEMBERED = 500  # A game remembers this many revoked digests.
# These grants stay when their place passes on, as they are then answered in a way of their own.
_REMAINS = {
    Role.USED_INVITE: Role.SPENT_INVITE,
    Role.SPENT_INVITE: Role.SPENT_INVITE,
    Role.HOST: Role.REPLACED_HOST,
}


class Grants(Struct, frozen=True):
    given: Mapping[str, Grant] = {}
    revoked: tuple[str, ...] = ()

    def admit(self, digest: str, replaying: bool) -> Grant:
        """Returns what a secret grants, or refuses it.

        A used invite and a replaced host's token are good only for replaying what used them up.
        """
        grant = self.given.get(digest)
        if grant is None or (grant.role is Role.REPLACED_HOST and not replaying):
            raise Refusal.of(Code.UNAUTHORIZED, "wrong_token")
        if grant.role is Role.SPENT_INVITE or (grant.role is Role.USED_INVITE and not replaying):
            raise Refusal.of(Code.INVITE_USED)
        return grant

    def holders_of(self, place: str) -> list[str]:
        return [key for key, held in self.unspent.items() if held.place == place]

    @property
    def unspent(self) -> dict[str, Grant]:
        return {key: held for key, held in self.given.items() if not held.is_spent}

    def claimed(self, seat: Seat, digest: str) -> "Grants":
        """Returns the grants with the seat's invite used, and with a token for the seat."""
        invite, used = Grant(Role.INVITE, seat), Grant(Role.USED_INVITE, seat)
        given = {key: used if held == invite else held for key, held in self.given.items()}
        return Grants({**given, digest: Grant(Role.SEAT, seat)}, self.revoked)

    def passed_on(self, grant: Grant, digest: str, revoked_elsewhere: Iterable[str]) -> "Grants":
        """Returns the grants with one new secret in the grant's place, and its others revoked."""
        given = {
            key: Grant(_REMAINS[held.role], held.seat) if held.place == grant.place else held
            for key, held in self.given.items()
            if held.place != grant.place or held.role in _REMAINS
        }
        revoked = dict.fromkeys((*revoked_elsewhere, *self.revoked, *self.holders_of(grant.place)))
        return Grants({**given, digest: grant}, tuple(revoked)[-_MOST_REMEMBERED:])
