"""The pack, and the moves that can be made with it."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import Final, Literal

from service.words import ENGLISH

SUITS = {suit: ENGLISH.word(suit, "suit") for suit in "SHDC"}
PACK_POINTS = 120


class Rank(StrEnum):
    """No rank beats another. Their order here is only the order of a sorted hand."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    @cached_property
    def points(self) -> int:
        return _POINTS.get(self, 0)

    @property
    def spoken(self) -> str:
        return ENGLISH.word(self, "rank")

    @property
    def plural(self) -> str:
        return ENGLISH.word(self, "ranks")


_POINTS = {Rank.ACE: 11, Rank.TEN: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}


class Card(StrEnum):
    """One of the 52 cards, written as rank and suit: `Card("TH")` is the ten of hearts."""

    _ignore_ = "code"
    for code in [rank + suit for rank in Rank for suit in SUITS]:
        vars()[code] = code

    @cached_property
    def rank(self) -> Rank:
        return Rank(self[0])

    @property
    def spoken(self) -> str:
        return ENGLISH.word(self, "card")


STOCK: Final = "stock"

Cards = tuple[Card, ...]
Move = Card | Literal["stock"]

PACK: Cards = tuple(Card)
_PLACE_IN_PACK = {card: place for place, card in enumerate(PACK)}


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted by rank, then suit, so that a hand tells nothing of the order of the deck."""
    return tuple(sorted(cards, key=_PLACE_IN_PACK.__getitem__))
