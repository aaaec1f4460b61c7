"""Reads and writes the stored format, which is JSON laid out by the structs that it is read into.

The fields of those structs are never renamed, retyped or reordered. A new field goes last, with a
default that means what was so before it. A game names its own format, which is the previous
release's unless one of its events needs a newer one. Every older format is read as it is.
"""

import struct
from collections.abc import Callable
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct, ValidationError, json

from service.engine import Refusal, Seat
from service.errors import Code
from service.referee.stored.snapshot import Snapshot, sitting_in, snapshot_of
from service.sitting.commands import Command
from service.sitting.events import EVENTS, Entry
from service.sitting.past_round import PastRound
from service.sitting.state import Sitting

T = TypeVar("T")

NEWEST_FORMAT = max(event.format for event in EVENTS)


class Receipt(Struct, frozen=True, array_like=True):
    """Records one write, so that a retry of it is answered without writing again.

    `fingerprint` identifies the command, and `nonce` lets a replay derive the same secrets. The
    write's events are those in the log from `after`, not included, up to `version`.
    """

    fingerprint: str
    nonce: str
    after: int
    version: int
    has_secrets: bool = True  # The write granted a token or an invite, or may have.


class Tombstone(Struct, frozen=True):
    """Stands in for a deleted game, so that nothing revives it and a transfer can get past it."""

    deleted_at: int
    rematch_id: str | None
    # The game handed these seats over itself. Of an earlier release's game, that is not known.
    handed_over: frozenset[Seat] = frozenset(Seat)
    revoked: tuple[str, ...] = ()


class _Envelope(Struct):
    format: int
    sitting: Snapshot


def _reader_of(kind: type[T]) -> Callable[[bytes | str], T]:
    """Returns a decoder for the type, which refuses with `newer_format` what does not fit."""
    decode = json.Decoder(kind).decode

    def read(stored: bytes | str) -> T:
        try:
            return decode(stored)
        # The JSON is valid, but has a type or a value that a later release added.
        except ValidationError:
            raise Refusal.of(Code.NEWER_FORMAT) from None

    return read


_PACKED_RECEIPT = struct.Struct(">8s8sIH")
_encode = json.Encoder().encode
_encode_canonically = json.Encoder(order="deterministic").encode
_read_envelope = _reader_of(_Envelope)
read_entry = _reader_of(Entry)
read_past_round = _reader_of(PastRound)
read_receipt = _reader_of(Receipt)
read_tombstone = _reader_of(Tombstone)


def read_sitting(stored: bytes | str) -> Sitting:
    envelope = _read_envelope(stored)
    if envelope.format > NEWEST_FORMAT:
        raise Refusal.of(Code.NEWER_FORMAT)
    return sitting_in(envelope.sitting)


def write_sitting(sitting: Sitting) -> bytes:
    return _encode(_Envelope(sitting.format, snapshot_of(sitting)))


def write(value: Entry | PastRound | Receipt | Tombstone) -> str:
    return _encode(value).decode()


def pack_receipt(receipt_id: str, receipt: Receipt) -> bytes:
    """Returns the receipt in the 22 bytes that a packed game keeps of it. The nonce is lost."""
    digests = bytes.fromhex(receipt_id), bytes.fromhex(receipt.fingerprint)
    return _PACKED_RECEIPT.pack(*digests, receipt.after, receipt.version - receipt.after)


def find_receipt(receipt_id: str, packed: bytes) -> Receipt | None:
    """Looks for a receipt among the packed receipts of a finished game."""
    wanted = bytes.fromhex(receipt_id)
    for start_of_id, fingerprint, after, count in _PACKED_RECEIPT.iter_unpack(packed):
        if wanted.startswith(start_of_id):
            return Receipt(fingerprint.hex(), "", after, after + count)
    return None


def fingerprint(command: Command) -> str:
    """Returns a hash of the command, by which a retry is told from another use of its key."""
    return blake2b(_encode_canonically(command), digest_size=8).hexdigest()
