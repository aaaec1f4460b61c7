"""Defines what every write declares of itself. The referee needs to know nothing else of one."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from msgspec import Struct

from service.engine import Refusal
from service.errors import Code
from service.sitting.change import Change
from service.sitting.credentials import Grant, Role, Secrets
from service.sitting.events import Entry
from service.sitting.terms import Right, Terms
from service.sitting.transfer import Transfer

# A `Mint` derives the token or invite that a request issues for a given seat or role. It derives
# the same secret again when the request is replayed.
Mint = Callable[[str], str]


class Command(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    """Describes one write that a client asks for.

    Receipts store a hash of the command, so a new field must go last and have a default.
    """

    roles: ClassVar[tuple[Role, ...]]  # Only these roles may send the command.
    action: ClassVar[str]  # This names the sentence that refuses every other role.
    right: ClassVar[Right | None] = None  # A seat also needs this right, if there is one.
    # A write is charged to its client's share of Redis. These roles are not charged for it, as
    # they can make it only a few times in a game.
    free_for: ClassVar[tuple[Role, ...]] = ()
    # A write that loses a race is judged again. One that is meant for one turn is refused instead
    # if a card got in first, and nothing but a card makes its `expected_version` stale.
    is_for_one_turn: ClassVar[bool] = False

    expected_version: int | None = None

    def permit(self, grant: Grant, terms: Terms) -> None:
        """Refuses a bearer who may not ask for this in a game with these terms."""
        if grant.role is Role.REPLACED_HOST:
            raise Refusal.of(Code.UNAUTHORIZED, "wrong_token")
        require(grant.role in self.roles, self.action)
        if self.right and grant.role is Role.SEAT:
            require(self.right in terms.seats_may, f"host_must_{self.right}")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        """Makes the command's changes and announces its events, or raises a `Refusal`."""
        raise NotImplementedError

    def follow_up(self, entries: Sequence[Entry], mint: Mint) -> Transfer | None:
        """Returns what later games of the series are owed, given the write's events."""
        return None

    def viewer(self, grant: Grant) -> Grant:
        """Returns the role for which the answer is made."""
        return grant

    def secrets(self, mint: Mint) -> Secrets:
        """Returns the tokens and invites that the answer hands out."""
        return Secrets()


def require(is_allowed: bool, action: str, **facts: object) -> None:
    """Refuses with `forbidden` unless the action is allowed. `action` names the sentence to use."""
    if not is_allowed:
        raise Refusal.of(Code.FORBIDDEN, action, **facts)
