"""Makes a hint, which lists every legal move with its chances, its grade and its reason."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from service.bots.contrasts import OF_THE_RESULT, Comparison, Contrast
from service.bots.counting import LOSS, NO_WINNER, WIN, spanning
from service.bots.facts import Fact, facts_of
from service.bots.features import row_of
from service.bots.hard import Outlook
from service.bots.levels import hand_on_turn
from service.engine import Card, Move, Table
from service.words import LANGUAGES

# These are costs, in points. A move's cost is half of its fall in `win_chance` less `loss_chance`.
AS_GOOD_UP_TO, MISTAKE_FROM = 1, 8


class Grade(StrEnum):
    BEST = auto()
    AS_GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()


class Decided(StrEnum):
    WON = auto()
    LOST = auto()
    NO_WINNER = auto()


_DECIDED = {WIN: Decided.WON, LOSS: Decided.LOST, NO_WINNER: Decided.NO_WINNER}
_PLACE = {grade: place for place, grade in enumerate(Grade)}


class RatedMove(NamedTuple):
    """Rates a move. Its rival is the best move, or for that one the next best of another rank."""

    move: Move
    win_chance: float
    loss_chance: float
    grade: Grade
    facts: tuple[Fact, ...]
    rival: Move | None
    contrasts: tuple[Contrast, ...]

    def reason(self, language: str = "en") -> str:
        """Says what tells the move from its rival, in the language of this tag."""
        pair = (self.move, self.rival) if self.grade is Grade.BEST else (self.rival, self.move)
        return " ".join(_said(language, key, *pair) for key in self._sentences())

    def _sentences(self) -> list[str]:
        if self.facts[0].startswith("already_"):
            return [f"reasons.{self.facts[0]}"]
        if not self.rival:
            return ["reasons.forced"]
        # After the first contrast, another about the result would only say the same again.
        causes = [contrast for contrast in self.contrasts[1:] if contrast not in OF_THE_RESULT]
        told = [f"contrasts.{contrast}" for contrast in (*self.contrasts[:1], *causes[:1])]
        if self.grade is Grade.AS_GOOD:
            return [told[0], "reasons.small"] if told else ["reasons.as_good"]
        return told or ["reasons.judged"]


class Hint(NamedTuple):
    moves: tuple[RatedMove, ...]  # The best comes first.
    decided: Decided | None


def hint_for(table: Table, hand: Iterable[Card]) -> Hint:
    """Returns every legal move of the seat on turn, each with its chances and its grade."""
    return hint_from(Outlook(table, hand_on_turn(table, hand)))


def hint_from(outlook: Outlook) -> Hint:
    best, odds, bounds = outlook.best, outlook.odds, outlook.bounds
    before, comparison = spanning(bounds.values()), Comparison(outlook)
    grades = {move: _grade(outlook, move) for move in outlook.moves}
    moves = sorted(grades, key=lambda move: (move != best, _PLACE[grades[move]], -odds[move].edge))
    next_best = next((move for move in moves if grades[move] is not Grade.BEST), None)

    def rated(move: Move) -> RatedMove:
        rival, worse = (next_best, next_best) if grades[move] is Grade.BEST else (best, move)
        facts = facts_of(outlook.count, move, before, bounds[move])
        contrasts = comparison.contrasts(best, worse) if worse else ()
        return RatedMove(move, *odds[move], grades[move], facts, rival, contrasts)

    return Hint(tuple(map(rated, moves)), _DECIDED[before.best] if before.is_settled else None)


def _grade(outlook: Outlook, move: Move) -> Grade:
    """Grades a move by its cost. Giving up a certainty or a last chance is never `as_good`."""
    if row_of(move) == row_of(outlook.best):
        return Grade.BEST
    cost = round(50 * (outlook.odds[outlook.best].edge - outlook.odds[move].edge), 1)
    if cost >= MISTAKE_FROM:
        return Grade.MISTAKE
    ours, bests = outlook.bounds[move], outlook.bounds[outlook.best]
    gives_up = cost > 0 and (ours.worst < bests.worst or ours.best < bests.best)
    return Grade.INACCURACY if cost > AS_GOOD_UP_TO or gives_up else Grade.AS_GOOD


@lru_cache(maxsize=4096)
def _said(language: str, key: str, better: Move | None, worse: Move | None) -> str:
    return LANGUAGES[language].say(key, better=better, worse=worse)
