"""Defines the pack of cards, and the moves that can be made with it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Final, Literal, TypeVar

from service.engine.refusal import Reason, Refusal

_T = TypeVar("_T")

SUITS = "SHDC"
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


_POINTS = {Rank.ACE: 11, Rank.TEN: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}


class Card(StrEnum):
    """A card is written as its rank and suit: `Card("TH")` is the ten of hearts."""

    _ignore_ = "code"
    for code in [rank + suit for rank in Rank for suit in SUITS]:
        vars()[code] = code

    @cached_property
    def rank(self) -> Rank:
        return Rank(self[0])


STOCK: Final = "stock"

Cards = tuple[Card, ...]
Move = Card | Literal["stock"]

PACK: Cards = tuple(Card)
_PLACE_IN_PACK = {card: place for place, card in enumerate(PACK)}


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorts cards by rank and then suit, so that a hand tells nothing of the order of the deck."""
    return tuple(sorted(as_cards(cards), key=_PLACE_IN_PACK.__getitem__))


# The functions below read plain text such as "TH", and refuse any that names no card.
_CARDS: dict[str, Card] = {card: card for card in PACK}
_MOVES: dict[str, Move] = {**_CARDS, STOCK: STOCK}
_RANKS: dict[str, Rank] = {text: Rank(text[0]) for text in (*PACK, *Rank)}


def as_card(text: str) -> Card:
    return _look_up(_CARDS, (text,))[0]


def as_cards(texts: Iterable[str]) -> Cards:
    return _look_up(_CARDS, texts)


def as_move(text: str) -> Move:
    return _look_up(_MOVES, (text,))[0]


def as_ranks(texts: Iterable[str]) -> tuple[Rank, ...]:
    """Returns the rank of each text, which may be a card or a bare rank."""
    return _look_up(_RANKS, texts)


def _look_up(known: Mapping[str, _T], texts: Iterable[str]) -> tuple[_T, ...]:
    try:
        return tuple([known[text] for text in texts])
    except KeyError as error:
        raise Refusal.of(Reason.IMPOSSIBLE_CARDS, "not_a_card", text=str(error)) from None
