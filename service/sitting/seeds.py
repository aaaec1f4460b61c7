"""Derives decks and dealers from a seed. Apps' tests rely on them, so they may never change."""

from hashlib import sha256
from unicodedata import normalize

from service.engine import PACK, Cards, Seat


def stored_seed(text: str) -> str:
    """Returns the hash that is stored in place of a seed. The functions below take that hash."""
    return _hashed(normalize("NFC", text))


def rematch_seed(seed: str) -> str:
    return _hashed(f"{seed} rematch")


def seeded_dealer(seed: str) -> Seat:
    return min(Seat, key=lambda seat: _hashed(f"{seed} dealer {seat}"))


def seeded_deck(seed: str, round_number: int) -> Cards:
    return tuple(sorted(PACK, key=lambda card: _hashed(f"{seed} {round_number} {card}")))


def _hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()
