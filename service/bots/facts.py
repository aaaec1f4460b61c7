"""States what a move does. Each fact is true by the rules, from what the seat can see."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from service.bots.counting import Bounds, CardCount
from service.engine import Card, Move, Play, Rank


class FactCode(StrEnum):
    """Names the kinds of fact, with the most important first. "Us" is the team that moves."""

    ALREADY_WON = auto()
    ALREADY_LOST = auto()
    WINS_ROUND = auto()
    LOSES_ROUND = auto()
    DIRTIES_US = auto()
    DIRTIES_THEM = auto()
    CLEANS_US = auto()
    CLEANS_THEM = auto()
    MAY_DIRTY_US = auto()
    MAY_DIRTY_THEM = auto()
    MAY_CLEAN_US = auto()
    MAY_CLEAN_THEM = auto()
    SPENDS_KING = auto()
    TAKES_TRICK = auto()
    PARTNER_TAKES = auto()
    OPPONENTS_TAKE = auto()
    HOLDS_TRICK = auto()
    PARTNER_HOLDS = auto()
    OPPONENTS_HOLD = auto()
    WINS_POINTS = auto()
    GIVES_POINTS = auto()
    RISKS_POINTS = auto()
    KEEPS_KING = auto()
    PLAYS_BLIND = auto()


class Fact(NamedTuple):
    code: FactCode
    # This counts card points. For a trick that is only held, it counts the unseen matching cards.
    number: int = 0


_PLACE = {code: place for place, code in enumerate(FactCode)}


def facts_of(count: CardCount, move: Move, before: Bounds, after: Bounds) -> tuple[Fact, ...]:
    """Returns a move's facts, the weightiest first, given the bounds before and after it."""
    facts = list(_of_card(count, move)) if isinstance(move, Card) else [Fact(FactCode.PLAYS_BLIND)]
    if after.is_won:
        facts.append(Fact(FactCode.ALREADY_WON if before.is_won else FactCode.WINS_ROUND))
    elif after.is_lost:
        facts.append(Fact(FactCode.ALREADY_LOST if before.is_lost else FactCode.LOSES_ROUND))
    return tuple(sorted(facts, key=lambda fact: _PLACE[fact.code]))


def _of_card(count: CardCount, card: Card) -> Iterator[Fact]:
    table, rules, rank = count.table, count.table.rules, card.rank
    seat, us = table.turn, table.turn.team
    trick = table.trick.adding(Play(seat, card, from_stock=False))
    takers, matches, holder = count.takers(rank), count.matches(rank), trick.winner
    is_sure = len(takers) == 1
    # This team is sure to take the trick, or else holds it for now.
    team = takers.pop() if is_sure else holder.team

    if not is_sure:
        theirs_or_partners = FactCode.PARTNER_HOLDS if team is us else FactCode.OPPONENTS_HOLD
        yield Fact(FactCode.HOLDS_TRICK if holder is seat else theirs_or_partners, matches)
    elif team is us:
        yield Fact(
            FactCode.TAKES_TRICK if holder is seat and not matches else FactCode.PARTNER_TAKES
        )
    else:
        yield Fact(FactCode.OPPONENTS_TAKE)

    if is_sure and team is us:
        if trick.card_points:
            yield Fact(FactCode.WINS_POINTS, trick.card_points)
    elif rank.points:
        yield Fact(FactCode.GIVES_POINTS if is_sure else FactCode.RISKS_POINTS, rank.points)

    was_dirty, side = table.teams[team].dirty, "us" if team is us else "them"
    if trick.dirties(rules) and not was_dirty:
        yield Fact(FactCode(f"dirties_{side}" if is_sure else f"may_dirty_{side}"))
    if trick.cleans(rules) and was_dirty:
        yield Fact(FactCode(f"cleans_{side}" if is_sure else f"may_clean_{side}"))

    is_dirt_ours = table.teams[us].dirty or (trick.dirties(rules) and team is us)
    if rank is Rank.KING:
        may_get_dirty = rules.cleaning and trick.early and count.unplayed[Rank.QUEEN]
        if (is_dirt_ours or may_get_dirty) and not trick.cleans(rules):
            yield Fact(FactCode.SPENDS_KING)
    elif is_dirt_ours and any(held.rank is Rank.KING for held in count.hand):
        yield Fact(FactCode.KEEPS_KING)
