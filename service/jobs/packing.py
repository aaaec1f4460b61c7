"""Compresses a finished game in Redis. The game goes on answering exactly as before."""

from collections.abc import Callable, Sequence
from secrets import token_urlsafe

from msgspec.structs import replace

from service.referee.repository import GameRepository
from service.referee.stored import format
from service.referee.stored.decoding import EVENTS_IN_A_STEP
from service.runtime.pacing import in_steps, let_others_in
from service.store.chunks import CHUNK_SIZES, packed_chunk

RETRY_MS = 1000


def pack(games: GameRepository, game_id: str) -> int | None:
    """Packs the game if it is finished. Returns when to try again if a write got in between."""
    loaded, store = games.read(game_id), games.store
    if loaded.sitting.is_packed or not loaded.sitting.game.is_finished:
        return None
    log = _all_of("log", lambda wanted: store.read(game_id, events=wanted).events)
    rounds = _all_of("rounds", lambda wanted: store.read(game_id, rounds=wanted).rounds)
    kept, packed = _split_receipts(store.receipts(game_id))
    fields = {
        "commit": token_urlsafe(9),
        "snapshot": format.write_sitting(replace(loaded.sitting, is_packed=True)),
        "receipts": packed,
        **_in_chunks("log", log),
        **_in_chunks("rounds", rounds),
    }
    return None if store.pack(game_id, loaded.commit, kept, fields) else loaded.now + RETRY_MS


def _all_of(name: str, read: Callable[[range], Sequence[bytes]]) -> list[bytes]:
    """Reads a whole list a chunk at a time, and lets other requests in between chunks."""
    items: list[bytes] = []
    while page := read(range(len(items), len(items) + CHUNK_SIZES[name])):
        items += page
        let_others_in()
    return items


def _in_chunks(name: str, items: list[bytes]) -> dict[str, bytes | int]:
    """Returns the hash fields that hold a list: its length, and its compressed chunks."""
    fields: dict[str, bytes | int] = {name: len(items)}
    for first in range(0, len(items), CHUNK_SIZES[name]):
        fields |= packed_chunk(name, first, items[first : first + CHUNK_SIZES[name]])
        let_others_in()
    return fields


def _split_receipts(receipts: dict[str, bytes]) -> tuple[dict[str, str], bytes]:
    """Splits the receipts into those that are kept whole and those that are packed.

    A receipt whose write issued a secret is kept whole, as its replay needs the nonce.
    """
    kept, packed = {}, []
    for receipt_id, stored in in_steps(list(receipts.items()), EVENTS_IN_A_STEP):
        receipt = format.read_receipt(stored)
        if receipt.has_secrets:
            kept[receipt_id] = stored.decode()
        else:
            packed.append(format.pack_receipt(receipt_id, receipt))
    return kept, b"".join(packed)
