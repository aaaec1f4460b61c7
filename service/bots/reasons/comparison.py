"""Chooses a reason's second sentence, where one move is clearly worse than the other."""

from collections.abc import Iterator, Sequence

from service.bots.contrasts import OF_THE_TRICK, Contrast
from service.bots.hard import Outlook
from service.bots.reasons.deed import effect_of
from service.bots.reasons.wording import Sentence
from service.engine import STOCK, Card, Move, Rank
from service.engine.award import MAJORITY
from service.words import ENGLISH


def how_it_compares(
    outlook: Outlook, worse: Move, contrasts: Sequence[Contrast], is_best: bool
) -> Sentence:
    """Tells the best move from a clearly worse one, in the reason for either, by one contrast."""
    group, rival = ("otherwise", worse) if is_best else ("instead", outlook.best)
    point = _main_point(outlook, worse, contrasts)
    if point is Contrast.DENIES_WIN and (total := _total_after_the_best(outlook)) >= MAJORITY - 1:
        return Sentence((f"{group}.takes_half",), total)
    keys = (f"{group}.{point}{suffix}" for suffix in (*_suffixes(outlook, point, rival), ""))
    key = next(key for key in keys if key in ENGLISH.sentences)
    if not isinstance(worse, Card):
        return Sentence((key,))
    return Sentence((key,), worse.rank.points, outlook.count.unseen[worse.rank])


def _main_point(outlook: Outlook, worse: Move, contrasts: Sequence[Contrast]) -> str:
    """Returns the weightiest contrast, unless something else tells a beginner more."""
    if not contrasts:
        return "judged"
    first, *others = contrasts
    ends_our_chance = first in (Contrast.AVOIDS_LOSS, Contrast.KEEPS_WIN_OPEN)
    if ends_our_chance and _loses_last_king(outlook, worse):
        return "last_king"
    if first is Contrast.AVOIDS_LOSS and Contrast.DENIES_WIN in others:
        return Contrast.DENIES_WIN
    if first is Contrast.ENDS_BETTER and others and others[0] in OF_THE_TRICK:
        return others[0]
    return first


def _total_after_the_best(outlook: Outlook) -> int:
    """Returns our sure points after the best card's trick, or 0 if points alone settle nothing."""
    table, best, us = outlook.table, outlook.best, outlook.table.turn.team
    if table.rules.cleaning and table.rules.minority_wins:
        return 0
    if not isinstance(best, Card) or outlook.count.takers(best.rank) != {us}:
        return 0
    return table.teams[us].card_points + table.trick.card_points + best.rank.points


def _loses_last_king(outlook: Outlook, move: Move) -> bool:
    """Returns whether the move gives the opponents the only king that could clean our team."""
    count, us = outlook.count, outlook.table.turn.team
    if not isinstance(move, Card) or move.rank is not Rank.KING or count.unplayed[Rank.KING] > 1:
        return False
    return outlook.table.teams[us].dirty and us not in count.takers_after(move)


def _suffixes(outlook: Outlook, point: str, rival: Move) -> Iterator[str]:
    """Yields the special cases that fit, the most exact first. A catalogue words only some."""
    count, trick, best = outlook.count, outlook.table.trick, outlook.best

    def is_sure(move: Move) -> bool:
        return len(count.takers_after(move)) == 1

    match point:
        case Contrast.LIKELIER_TRICK if is_sure(rival):
            if effect_of(count, rival) == "dirties_us":
                yield "_dirty"
            if not trick.plays:
                yield "_unmatched"
            yield "_sure"
        case Contrast.LIKELIER_TRICK if not trick.plays:
            yield "_unmatched" if is_sure(best) else "_lead"
        case Contrast.FEEDS_OUR_TRICK:  # This speaks of the trick after the best move.
            if rival == STOCK:
                yield "_blind"
            if is_sure(best):
                yield "_sure"
            elif len(trick.plays) == 1 and best[0] != trick.led:
                yield "_partner"
        case _ if rival == STOCK:  # The taker may be certain, but the card is not.
            yield "_blind"
        case _ if is_sure(rival):
            yield "_sure"
