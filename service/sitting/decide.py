"""Turns a client's request into a change to the sitting."""

from msgspec import Struct

from service.engine import Refusal
from service.errors import Code
from service.sitting.change import Change
from service.sitting.commands import Command, MakeMove
from service.sitting.credentials import HOST, Credential, Grant, Role, Secrets, derive, secret_of
from service.sitting.state import Sitting
from service.sitting.world import World


class WriteRequest(Struct, frozen=True):
    """Holds a command, with the credential and the key that it was sent with."""

    command: Command
    credential: Credential
    key: str  # If the client sent no idempotency key, the nonce stands in for it.
    nonce: str  # The nonce is random, and is kept in the receipt.
    receipt_id: str
    client: str = ""  # The quotas count the request under this name.

    @property
    def has_clients_key(self) -> bool:
        return self.key != self.nonce

    def admitted(self, sitting: Sitting, replaying: bool = False) -> Grant:
        """Returns the caller's grant. Refuses a stranger, or a role that may not ask for this."""
        grant = sitting.admit(self.credential, replaying)
        if grant.role is Role.REPLACED_HOST:
            if not self.command.replaces_the_host:
                raise Refusal.of(Code.UNAUTHORIZED, "wrong_token")
            return HOST
        self.command.permit(grant)
        if grant.role is Role.SEAT:
            self.command.permit_seat(sitting.terms)
        return grant

    def secrets(self) -> Secrets:
        return self.command.secrets(self.mint)

    def mint(self, name: str) -> str:
        """Derives the secret of this name. A replay of the request derives the same one."""
        return derive(secret_of(self.credential), f"{name} {self.nonce} {self.key}")


def decide(
    sitting: Sitting,
    request: WriteRequest,
    grant: Grant,
    now: int,
    world: World,
    is_frugal: bool = False,
) -> Change:
    """Applies the command, lets the bots answer, and returns the change. It stores nothing."""
    expected, oldest = (
        request.command.expected_version,
        request.command.oldest_good_version(sitting),
    )
    if expected is not None and not oldest <= expected <= sitting.version:
        raise Refusal.of(Code.STALE_VERSION, "expected", version=sitting.version, expected=expected)
    change = Change(sitting, now, world, is_frugal)
    request.command.apply(change, grant, request.mint)
    change.let_bots_play()
    if change.sitting is sitting and request.has_clients_key:
        change.count_idle_write()
    return change


def check_not_overtaken(command: Command, judged: Sitting, latest: Sitting) -> None:
    """Refuses a play that lost the race to another card, so it cannot count for a later turn."""
    if isinstance(command, MakeMove) and latest.game.round != judged.game.round:
        raise Refusal.of(Code.STALE_VERSION, "overtaken", version=latest.version)
