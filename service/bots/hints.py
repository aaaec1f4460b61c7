"""Makes a hint, which lists every legal move with its chances, its grade and its reason."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from service.bots.contrasts import Comparison, Contrast
from service.bots.counting import LOSS, NO_WINNER, WIN, spanning
from service.bots.facts import Fact, facts_of
from service.bots.features import row_of
from service.bots.hard import Outlook
from service.bots.levels import hand_on_turn
from service.bots.reasons.comparison import how_it_compares
from service.bots.reasons.deed import what_it_does
from service.bots.reasons.wording import Sentence, in_words
from service.engine import Card, Move, Table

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


class Figure(StrEnum):
    """Names a figure of a `RatedMove`."""

    WIN_CHANCE = auto()
    LOSS_CHANCE = auto()
    COST = auto()


_DECIDED = {WIN: Decided.WON, LOSS: Decided.LOST, NO_WINNER: Decided.NO_WINNER}
_PLACE = {grade: place for place, grade in enumerate(Grade)}
_CLEARLY_WORSE = (Grade.INACCURACY, Grade.MISTAKE)


class RatedMove(NamedTuple):
    """Rates a move, and compares it with a rival.

    The rival is the best move. For that one it is the best move that is clearly worse, or else the
    next best of another rank.
    """

    move: Move
    win_chance: float
    loss_chance: float
    grade: Grade
    facts: tuple[Fact, ...]
    rival: Move | None
    contrasts: tuple[Contrast, ...]
    cost: float
    sentences: tuple[Sentence, Sentence]

    def reason(self, language: str = "en", played: Move | None = None) -> str:
        """Says what the move does and how it compares, in the language of this tag.

        Given the move that was `played`, it speaks of the past.
        """
        return in_words(language, self.sentences, self.move, self.rival, played)


class Hint(NamedTuple):
    moves: tuple[RatedMove, ...]  # The best comes first.
    decided: Decided | None

    @property
    def figure(self) -> Figure | None:
        """Returns the figure to show on every move, or None if the choice changes none."""
        return figure_of(self.moves[0], self.moves)


def figure_of(best: RatedMove, moves: Sequence[RatedMove]) -> Figure | None:
    """Returns the plainest figure that shows what these moves cost against the best.

    A chance will do if no move looks better by it, and it shows at least a third of each clear
    harm. One of the two chances always does for a single move.
    """
    if not any(move.cost for move in moves):
        return None
    harms = {
        Figure.WIN_CHANCE: [best.win_chance - move.win_chance for move in moves],
        Figure.LOSS_CHANCE: [move.loss_chance - best.loss_chance for move in moves],
    }
    least = [2 * move.cost / 3 if move.grade in _CLEARLY_WORSE else 0 for move in moves]
    for figure, shown in harms.items():
        if any(shown) and all(100 * harm >= at for harm, at in zip(shown, least, strict=True)):
            return figure
    return Figure.COST


def hint_for(table: Table, hand: Iterable[Card]) -> Hint:
    """Returns every legal move of the seat on turn, each with its chances and its grade."""
    ratings = Ratings(Outlook(table, hand_on_turn(table, hand)))
    return Hint(tuple(map(ratings.of, ratings.moves)), ratings.decided)


class Ratings:
    """Rates the moves of one position. Cards of one rank are rated once, and only if asked for."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._comparison = outlook, Comparison(outlook)
        self._before = before = spanning(outlook.bounds.values())
        best_edge = outlook.odds[outlook.best].edge
        self._costs = costs = {
            move: round(50 * (best_edge - outlook.odds[move].edge), 1) for move in outlook.moves
        }
        self._grades = grades = {move: _grade(outlook, move, costs[move]) for move in costs}
        self._rated: dict[int, RatedMove] = {}
        self.decided = _DECIDED[before.best] if before.is_settled else None
        self.moves = sorted(
            costs, key=lambda move: (move != outlook.best, _PLACE[grades[move]], costs[move])
        )

    def of(self, move: Move) -> RatedMove:
        if (row := row_of(move)) not in self._rated:
            self._rated[row] = self._rate(move)
        rated = self._rated[row]
        return rated if rated.move == move else rated._replace(move=move)

    def _rate(self, move: Move) -> RatedMove:
        outlook, grade, is_best = self._outlook, self._grades[move], self._is_best(move)
        facts = facts_of(outlook.count, move, self._before, outlook.bounds[move])
        if is_best:
            rival = worse = self._rival_of_the_best()
            contrasts = self.of(rival).contrasts if rival else ()
        else:
            rival, worse = outlook.best, move
            contrasts = self._comparison.contrasts(rival, move)

        is_clear = worse is not None and self._grades[worse] in _CLEARLY_WORSE
        if self.decided:
            verdict = Sentence((f"reasons.already_{self.decided}",))
        elif not worse:
            verdict = Sentence(("reasons.forced",))
        elif is_clear:
            verdict = how_it_compares(outlook, worse, contrasts, is_best)
        else:
            verdict = Sentence(("reasons.any_will_do" if is_best else "reasons.as_good",))
        sentences = what_it_does(outlook, move, facts, is_urged=is_best and is_clear), verdict
        cost = self._costs[move]
        return RatedMove(move, *outlook.odds[move], grade, facts, rival, contrasts, cost, sentences)

    def _is_best(self, move: Move) -> bool:
        return self._grades[move] is Grade.BEST

    def _rival_of_the_best(self) -> Move | None:
        others = [move for move in self.moves if not self._is_best(move)]
        clearly_worse = [move for move in others if self._grades[move] in _CLEARLY_WORSE]
        return next(iter(clearly_worse or others), None)


def _grade(outlook: Outlook, move: Move, cost: float) -> Grade:
    """Grades a move by its cost. Giving up a certainty or a last chance is never `as_good`."""
    if row_of(move) == row_of(outlook.best):
        return Grade.BEST
    if cost >= MISTAKE_FROM:
        return Grade.MISTAKE
    ours, bests = outlook.bounds[move], outlook.bounds[outlook.best]
    gives_up = cost > 0 and (ours.worst < bests.worst or ours.best < bests.best)
    return Grade.INACCURACY if cost > AS_GOOD_UP_TO or gives_up else Grade.AS_GOOD
