"""States what a move does. Each fact is true by the rules, from what the seat can see."""

from collections.abc import Iterator
from enum import StrEnum, auto

from service.bots.counting import LOSS, NO_WINNER, WIN, Bounds, CardCount
from service.engine import STOCK, Card, Move, Play, Rank


class Fact(StrEnum):
    """Names the kinds of fact, with the most important first. "Us" is the team that moves."""

    ALREADY_WON = auto()
    ALREADY_LOST = auto()
    ALREADY_NO_WINNER = auto()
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


_PLACE = {fact: place for place, fact in enumerate(Fact)}
_ALREADY = {WIN: Fact.ALREADY_WON, NO_WINNER: Fact.ALREADY_NO_WINNER, LOSS: Fact.ALREADY_LOST}


def facts_of(count: CardCount, move: Move, before: Bounds, after: Bounds) -> tuple[Fact, ...]:
    """Returns a move's facts, the weightiest first, given the bounds before and after it."""
    facts = list(_of_card(count, move) if isinstance(move, Card) else _of_the_stock(count))
    if before.is_settled:
        facts.append(_ALREADY[before.best])
    elif after.worst == WIN:
        facts.append(Fact.WINS_ROUND)
    elif after.best < WIN == before.best:
        facts.append(Fact.LOSES_ROUND)
    return tuple(sorted(facts, key=_PLACE.__getitem__))


def _of_the_stock(count: CardCount) -> Iterator[Fact]:
    yield Fact.PLAYS_BLIND
    table = count.table
    if table.trick.dirties(table.rules) and len(takers := count.takers_after(STOCK)) == 1:
        [team] = takers
        if not table.teams[team].dirty:
            yield Fact.DIRTIES_US if team is table.turn.team else Fact.DIRTIES_THEM


def _of_card(count: CardCount, card: Card) -> Iterator[Fact]:
    table, rules, rank = count.table, count.table.rules, card.rank
    seat, us = table.turn, table.turn.team
    trick = table.trick.adding(Play(seat, card, from_stock=False))
    takers, matches, holder = count.takers(rank), count.matches(rank), trick.winner
    is_sure = len(takers) == 1
    # This team is sure to take the trick, or else holds it for now.
    team = next(iter(takers)) if is_sure else holder.team

    if not is_sure:
        theirs_or_partners = Fact.PARTNER_HOLDS if team is us else Fact.OPPONENTS_HOLD
        yield Fact.HOLDS_TRICK if holder is seat else theirs_or_partners
    elif team is us:
        yield Fact.TAKES_TRICK if holder is seat and not matches else Fact.PARTNER_TAKES
    else:
        yield Fact.OPPONENTS_TAKE

    if is_sure and team is us:
        if trick.card_points:
            yield Fact.WINS_POINTS
    elif rank.points:
        yield Fact.GIVES_POINTS if is_sure else Fact.RISKS_POINTS

    was_dirty, side = table.teams[team].dirty, "us" if team is us else "them"
    if trick.dirties(rules) and not was_dirty:
        yield Fact(f"dirties_{side}" if is_sure else f"may_dirty_{side}")
    if trick.cleans(rules) and was_dirty:
        yield Fact(f"cleans_{side}" if is_sure else f"may_clean_{side}")

    is_dirt_ours = table.teams[us].dirty or (trick.dirties(rules) and team is us)
    if rank is Rank.KING:
        may_get_dirty = rules.cleaning and trick.early and count.unplayed[Rank.QUEEN]
        if (is_dirt_ours or may_get_dirty) and not trick.cleans(rules):
            yield Fact.SPENDS_KING
    elif is_dirt_ours and any(held.rank is Rank.KING for held in count.hand):
        yield Fact.KEEPS_KING
