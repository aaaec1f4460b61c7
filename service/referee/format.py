"""The stored format: JSON, laid out by the structs that it is read into.

Their fields are never renamed, retyped or reordered. A new one goes last, with a default that means
what was so before it.
"""

import struct
from collections.abc import Callable
from hashlib import blake2b

from msgspec import Raw, Struct, json

from service.bots.levels import Level
from service.codes import Code
from service.engine import Refusal
from service.sitting.commands import Command
from service.sitting.events import Entry
from service.sitting.sitting import USUAL_TERMS, PastRound, Sitting

# The formats after the first, each with the test of whether a game uses what it added. A game is
# written in the lowest that it needs, so older servers share every game that they understand.
_LATER_FORMATS: dict[int, Callable[[Sitting], object]] = {
    2: lambda sitting: (
        sitting.seed
        or sitting.terms != USUAL_TERMS
        or any(player.level is not Level.NORMAL for player in sitting.players.values())
    ),
    3: lambda sitting: sitting.is_packed,
}
NEWEST_FORMAT = max(_LATER_FORMATS, default=1)


class Receipt(Struct, frozen=True, array_like=True):
    """The trace of one write. It points into the log instead of copying it."""

    fingerprint: str
    nonce: str
    after: int
    version: int


class _Snapshot(Struct):
    format: int
    sitting: Raw = Raw()  # Left unread until the format is known.


_PACKED_RECEIPT = struct.Struct(">8s8sIH")
_encode = json.Encoder().encode
_encode_canonically = json.Encoder(order="deterministic").encode
_read_snapshot = json.Decoder(_Snapshot).decode
_read_sitting = json.Decoder(Sitting).decode
read_entry = json.Decoder(Entry).decode
read_past_round = json.Decoder(PastRound).decode
read_receipt = json.Decoder(Receipt).decode


def read_sitting(stored: bytes | str) -> Sitting:
    snapshot = _read_snapshot(stored)
    if snapshot.format > NEWEST_FORMAT:
        raise Refusal.of(Code.NEWER_FORMAT)
    return _read_sitting(snapshot.sitting)


def write_sitting(sitting: Sitting) -> bytes:
    needed = [format for format, is_needed in _LATER_FORMATS.items() if is_needed(sitting)]
    return _encode({"format": max(needed, default=1), "sitting": sitting})


def write(value: Entry | PastRound | Receipt) -> str:
    return _encode(value).decode()


def pack_receipt(receipt_id: str, receipt: Receipt) -> bytes:
    digests = bytes.fromhex(receipt_id), bytes.fromhex(receipt.fingerprint)
    return _PACKED_RECEIPT.pack(*digests, receipt.after, receipt.version - receipt.after)


def find_receipt(receipt_id: str, packed: bytes) -> Receipt | None:
    wanted = bytes.fromhex(receipt_id)
    for start_of_id, fingerprint, after, count in _PACKED_RECEIPT.iter_unpack(packed):
        if wanted.startswith(start_of_id):
            return Receipt(fingerprint.hex(), "", after, after + count)
    return None


def fingerprint(command: Command) -> str:
    return blake2b(_encode_canonically(command.as_asked()), digest_size=8).hexdigest()
