"""Chooses a reason's first sentence, which says what the move does."""

from collections.abc import Sequence

from service.bots.counting import CardCount
from service.bots.facts import Fact
from service.bots.hard import Outlook
from service.bots.reasons.wording import Sentence
from service.engine import STOCK, Card, Move, Play, Rank

_QUEEN_AND_KING = frozenset({Rank.QUEEN, Rank.KING})


def what_it_does(outlook: Outlook, move: Move, facts: Sequence[Fact], is_urged: bool) -> Sentence:
    """Says who gets the trick, what the move puts at stake in it, and whom it dirties or cleans.

    A move is urged if it is the best, and some other is clearly worse.
    """
    count, effect = outlook.count, effect_of(outlook.count, move)
    effects = (f"effects.{effect}",) if effect else ()
    if not isinstance(move, Card):
        return Sentence((f"deeds.{_blind_deed(count)}", *effects))

    rank, trick = move.rank, outlook.table.trick
    cause = Rank.QUEEN if trick.early else Rank.KING
    is_own = rank is cause and cause not in trick.ranks
    if Fact.TAKES_TRICK in facts or Fact.HOLDS_TRICK in facts:
        deed = _own_deed(count, rank, is_sure=Fact.TAKES_TRICK in facts)
        keys, points = [f"deeds.{deed}"], trick.card_points + rank.points
    else:
        deed = _others_deed(outlook, facts)
        keys, points = [f"deeds.{deed}"], rank.points
        # Beside the dirt, a card's own points are told only if it has some, and is not the cause.
        if effect in (None, "spends_king", "king_voided") or (points and not is_own):
            keys.append(f"stakes.{_stake(outlook, rank, deed, is_urged)}")
    return Sentence((*keys, *effects), points, count.matches(rank), is_own)


def _blind_deed(count: CardCount) -> str:
    if not count.table.trick.plays:
        return "leads_blind"
    return "may_match_blind" if _may_stock_match(count) else "plays_blind"


def _may_stock_match(count: CardCount) -> bool:
    led = count.table.trick.led
    return bool(count.unseen[led]) and led not in count.table.barred_ranks()


def _own_deed(count: CardCount, rank: Rank, is_sure: bool) -> str:
    """Names what a card does that leads or matches."""
    played = len(count.table.trick.plays)
    if not played:
        if is_sure:
            return "leads_unmatched"
        return "leads_points" if rank.points else "leads_for_nothing"
    if is_sure:
        return "matches_last" if played == 3 else "matches_for_good"
    return "matches_for_now"


def _others_deed(outlook: Outlook, facts: Sequence[Fact]) -> str:
    """Names who has the trick after a card that leaves it to another seat."""
    if Fact.PARTNER_TAKES in facts:
        return "partner_takes"
    if Fact.PARTNER_HOLDS in facts:
        return "partner_holds"
    trick, moves = outlook.table.trick, outlook.moves
    could_match = not outlook.is_forced and any(
        isinstance(move, Card) and move.rank is trick.led for move in moves
    )
    if Fact.OPPONENTS_HOLD in facts:
        return "lets_go_for_now" if could_match else "opponents_hold"
    if could_match:
        return "lets_go"
    return "opponents_take" if STOCK in moves and _may_stock_match(outlook.count) else "cannot_take"


def _stake(outlook: Outlook, rank: Rank, deed: str, is_urged: bool) -> str:
    """Names what becomes of a card's own points in another seat's trick."""
    choices = [move.rank.points for move in outlook.moves if isinstance(move, Card)]
    if deed in ("partner_takes", "partner_holds"):
        if rank.points:
            return "feeds"
        return "feeds_nothing" if any(choices) else "has_no_points"
    is_cheapest = rank.points == min(choices) < max(choices)
    if is_urged and is_cheapest and deed not in ("lets_go", "lets_go_for_now"):
        return "throws_cheapest" if rank.points else "throws_no_points"
    if not rank.points:
        return "costs_nothing"
    return "risks" if deed in ("opponents_hold", "lets_go_for_now") else "gives"


def effect_of(count: CardCount, move: Move) -> str | None:
    """Names what the trick's queen or king does, or may do, after the move."""
    table, trick = count.table, count.table.trick
    if isinstance(move, Card) and move.rank in _QUEEN_AND_KING:
        trick = trick.adding(Play(table.turn, move, from_stock=False))
    elif _QUEEN_AND_KING.isdisjoint(trick.ranks):
        return None
    us = table.turn.team
    dirties, cleans = trick.dirties(table.rules), trick.cleans(table.rules)
    if dirties or cleans:
        takers = count.takers_after(move)
        changed = [team for team in takers if table.teams[team].dirty == cleans]
        if changed:
            side = "either" if len(changed) > 1 else "us" if us in changed else "them"
            if len(takers) > 1:
                return f"may_{'dirty' if dirties else 'clean'}_{side}"
            return f"{'dirties' if dirties else 'cleans'}_{side}"
        if dirties and takers == {us}:
            return "dirty_already"
    is_void = Rank.KING in trick.ranks and not (trick.early or cleans)
    if is_void and table.teams[us].dirty and us in count.takers_after(move):
        return "king_voided"
    kings = [card for card in count.hand if card.rank is Rank.KING]
    return "spends_king" if kings == [move] and table.teams[us].dirty else None
