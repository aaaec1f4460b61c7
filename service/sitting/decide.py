"""Turns a client's request into a change to the sitting."""

from msgspec import Struct
from msgspec.structs import replace

from service.engine import Refusal
from service.errors import Code
from service.sitting.change import Change
from service.sitting.commands import Command
from service.sitting.credentials import (
    AppKey,
    Credential,
    Grant,
    Secrets,
    derive,
    digest,
    secret_of,
)
from service.sitting.rounds import let_bots_play
from service.sitting.state import Sitting

# A write with a key leaves a receipt even if it changes nothing. A game keeps at most this many
# such receipts, so that they cannot pile up without end.
MAX_IDLE_WRITES = 1000


class WriteRequest(Struct, frozen=True):
    """Holds a command, with the credential and the key that it was sent with."""

    command: Command
    credential: Credential
    key: str  # If the client sent no idempotency key, the nonce stands in for it.
    nonce: str  # The nonce is random, and is kept in the receipt.
    client: str = ""  # The quotas count the request under this name.

    @property
    def has_clients_key(self) -> bool:
        return self.key != self.nonce

    @property
    def receipt_id(self) -> str:
        return digest(f"{secret_of(self.credential)} {self.key}")

    def under_other_keys(self) -> list["WriteRequest"]:
        """Returns the request as its app may first have sent it, with each of its other keys."""
        given = self.credential
        if not (isinstance(given, AppKey) and self.has_clients_key):
            return []
        return [replace(self, credential=AppKey(given.app, key)) for key in given.other_keys]

    def admitted(self, sitting: Sitting, replaying: bool = False) -> Grant:
        """Returns the caller's grant. Refuses a stranger, or a role that may not ask for this."""
        grant = sitting.admit(self.credential, replaying)
        self.command.permit(grant, sitting.terms)
        return grant

    def secrets(self) -> Secrets:
        return self.command.secrets(self.mint)

    def mint(self, name: str) -> str:
        """Derives the secret of this name. A replay of the request derives the same one."""
        return derive(secret_of(self.credential), f"{name} {self.nonce} {self.key}")


def decide(change: Change, request: WriteRequest, grant: Grant) -> None:
    """Applies the command to a new change, and lets the bots answer. It stores nothing."""
    sitting, command = change.sitting, request.command
    expected, version = command.expected_version, sitting.version
    oldest = version - sitting.events_since_card if command.is_for_one_turn else version
    if expected is not None and not oldest <= expected <= version:
        raise Refusal.of(Code.STALE_VERSION, "expected", version=version, expected=expected)
    change.is_repeatable = grant.role not in command.free_for
    command.apply(change, grant, request.mint)
    let_bots_play(change)
    is_idle = change.sitting is sitting and request.has_clients_key
    if is_idle and sitting.idle_writes < MAX_IDLE_WRITES and not change.is_frugal:
        change.update(idle_writes=sitting.idle_writes + 1)
        change.is_repeatable = True


def check_not_overtaken(command: Command, judged: Sitting, latest: Sitting) -> None:
    """Refuses a write that was meant for one turn, if it has lost the race to another card."""
    if command.is_for_one_turn and latest.game.round != judged.game.round:
        raise Refusal.of(Code.STALE_VERSION, "overtaken", version=latest.version)
