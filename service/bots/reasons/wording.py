"""Puts a reason's sentences into a language, and into the present or the past."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from service.engine import Card, Move, Rank
from service.words import LANGUAGES, Mood


class Sentence(NamedTuple):
    """Names a sentence's clauses by their keys in the catalogues, and holds what they tell."""

    keys: tuple[str, ...]
    points: int = 0
    unseen: int = 0
    is_own: bool = False  # The move itself brings the queen or the king into the trick.


def in_words(
    language: str,
    sentences: Sequence[Sentence],
    move: Move,
    rival: Move | None,
    played: Move | None,
) -> str:
    """Words a reason as advice, or, given the move that was played, as a look back."""
    if played is None:
        mood, rival_mood = Mood.DOES, Mood.WOULD
    else:
        mood = Mood.DID if move == played else Mood.WOULD_HAVE
        rival_mood = Mood.DID if rival == played else Mood.WOULD_HAVE
    rank = move.rank if isinstance(move, Card) else None
    deed, verdict = sentences
    first = _said(language, deed, rank, mood)
    return f"{first} {_said(language, verdict, rank, mood, rival, rival_mood)}"


@lru_cache(maxsize=4096)
def _said(
    language: str,
    sentence: Sentence,
    card: Rank | None,
    mood: Mood,
    rival: Move | None = None,
    rival_mood: Mood | None = None,
) -> str:
    facts = dict(sentence._asdict(), card=card, mood=mood, rival=rival, rival_mood=rival_mood)
    said = ""
    for key in sentence.keys:
        said = LANGUAGES[language].say(key, said=said, **facts)
    return f"{said}."
