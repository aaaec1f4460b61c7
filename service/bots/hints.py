"""Makes a hint, which lists every legal move with its chance, its grade and its facts."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from service.bots.counting import spanning
from service.bots.facts import facts_of
from service.bots.features import row_of
from service.bots.hard import Outlook
from service.bots.levels import hand_on_turn
from service.bots.reasons import Facts, Remark, reason_for, speaks_for
from service.engine import Card, Move, Table, Team
from service.words import LANGUAGES

# A move gets the grade if its `win_chance` is at least this many points below the best move's.
INACCURACY_FROM, MISTAKE_FROM = 2, 8


class Grade(StrEnum):
    BEST = auto()
    AS_GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()


class Decided(StrEnum):
    WON = auto()
    LOST = auto()


class RatedMove(NamedTuple):
    move: Move
    win_chance: float
    grade: Grade
    facts: Facts
    remark: Remark | None
    team: Team

    def reason(self, language: str = "en") -> str:
        """Returns a sentence about the move, in the language of this tag."""
        return reason_for(self.facts, self.remark, self.team, LANGUAGES[language])


class Hint(NamedTuple):
    moves: tuple[RatedMove, ...]  # The best comes first.
    decided: Decided | None


def hint_for(table: Table, hand: Iterable[Card]) -> Hint:
    """Returns every legal move of the seat on turn, each with its chance and its grade."""
    return hint_from(Outlook(table, hand_on_turn(table, hand)))


def hint_from(outlook: Outlook) -> Hint:
    best, chances, bounds = outlook.best, outlook.win_chances(), outlook.bounds
    before, team = spanning(bounds.values()), outlook.table.turn.team
    facts = {move: facts_of(outlook.count, move, before, bounds[move]) for move in outlook.moves}
    grades = {move: _grade(outlook, chances, move) for move in outlook.moves}
    # The facts do not say why these moves are below the best.
    unexplained = [
        move
        for move in outlook.moves
        if grades[move] is not Grade.BEST and not speaks_for(facts[best], facts[move])
    ]

    def remark(move: Move) -> Remark | None:
        if outlook.is_forced:
            return Remark.FORCED
        if grades[move] is Grade.AS_GOOD:
            return Remark.AS_GOOD_AS_BEST
        if grades[move] is not Grade.BEST:
            return Remark.JUDGED_WORSE if move in unexplained else None
        if any(grades[other] is not Grade.AS_GOOD for other in unexplained):
            return Remark.JUDGED_BEST
        return Remark.OTHERS_AS_GOOD if unexplained else None

    moves = sorted(
        outlook.moves, key=lambda move: (move != best, grades[move] != Grade.BEST, -chances[move])
    )
    return Hint(
        tuple(
            RatedMove(move, chances[move], grades[move], facts[move], remark(move), team)
            for move in moves
        ),
        Decided.WON if before.is_won else Decided.LOST if before.is_lost else None,
    )


def _grade(outlook: Outlook, chances: dict[Move, float], move: Move) -> Grade:
    """Grades a move by its cost. Giving up a certain win or the last chance is never `as_good`."""
    if row_of(move) == row_of(outlook.best):
        return Grade.BEST
    cost = round(100 * (chances[outlook.best] - chances[move]))
    if cost >= MISTAKE_FROM:
        return Grade.MISTAKE
    gives_up = cost > 0 and (outlook.bounds[outlook.best].is_won or outlook.bounds[move].is_lost)
    return Grade.INACCURACY if cost >= INACCURACY_FROM or gives_up else Grade.AS_GOOD
