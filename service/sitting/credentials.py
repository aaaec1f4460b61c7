"""Defines tokens and invites, and the roles that they grant. Only their digests are stored."""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from enum import StrEnum, auto
from hashlib import blake2b

from msgspec import Struct

from service.engine import Seat


class Role(StrEnum):
    HOST = auto()
    SPECTATOR = auto()
    SEAT = auto()
    INVITE = auto()
    USED_INVITE = auto()  # A used invite may still replay its claim.
    SPENT_INVITE = auto()  # A spent invite's seat has since changed hands.
    REPLACED_HOST = auto()  # A host's token may still replay the request that replaced it.


class Grant(Struct, frozen=True, array_like=True):
    """Says what a token or an invite stands for."""

    role: Role
    seat: Seat | None = None

    @property
    def own_seat(self) -> Seat | None:
        """Returns the seat whose cards the bearer may see, if any."""
        return self.seat if self.role is Role.SEAT else None

    @property
    def place(self) -> str:
        """Returns what the bearer holds or once held: a seat's name, `host` or `spectator`."""
        return self.seat or (Role.HOST if self.role is Role.REPLACED_HOST else self.role)

    @property
    def is_spent(self) -> bool:
        return self.role in (Role.SPENT_INVITE, Role.REPLACED_HOST)


HOST, SPECTATOR = Grant(Role.HOST), Grant(Role.SPECTATOR)
AT_THE_TABLE = (Role.HOST, Role.SEAT)


class AppKey(Struct, frozen=True):
    """Holds an app's key. A named app's stands for the host in every game of that app."""

    app: str
    key: str
    other_keys: tuple[str, ...] = ()  # The app's first try at a request may have had one of these.


Credential = str | AppKey  # The text is a token or an invite.


def secret_of(credential: Credential) -> str:
    return credential.key if isinstance(credential, AppKey) else credential


class Secrets(Struct, frozen=True):
    """Holds the tokens and invites that an answer hands out, by seat or role."""

    tokens: Mapping[str, str] = {}
    invites: Mapping[str, str] = {}


def digest(text: str) -> str:
    """Returns the hash that is stored for a secret. A fast one will do for long, random secrets."""
    return blake2b(text.encode(), digest_size=16).hexdigest()


def derive(secret: str, purpose: str) -> str:
    """Returns a new secret that only a holder of `secret` can work out again, as a replay must."""
    mac = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return "rk_" + urlsafe_b64encode(mac[:24]).decode()
