"""Picks a move for a bot of any level, from the table and one hand alone."""

from collections.abc import Callable, Iterable

from service import engine
from service.bots import easy, hard
from service.engine import Card, Cards, Move, Reason, Refusal, Table, in_order
from service.engine.levels import Level

BOTS: dict[Level, Callable[[Table, Cards], Move]] = {
    Level.EASY: easy.choose,
    Level.NORMAL: engine.choose,
    Level.HARD: hard.choose,
}


def choose(table: Table, hand: Iterable[Card], level: Level | str = Level.NORMAL) -> Move:
    """Returns the move that a bot of this level makes for the seat on turn. It uses no chance."""
    return BOTS[Level(level)](table, hand_on_turn(table, hand))


def hand_on_turn(table: Table, cards: Iterable[Card]) -> Cards:
    """Returns the cards in order. Refuses them unless the seat on turn holds that many."""
    if table.is_over:
        raise Refusal.of(Reason.NO_ROUND_IN_PROGRESS, "too_many_plays")
    hand, count = in_order(cards), table.hand_counts[table.turn]
    if len(hand) != count:
        raise Refusal.of(
            Reason.IMPOSSIBLE_CARDS,
            "wrong_hand_size",
            seat=table.turn,
            count=count,
            given=len(hand),
        )
    return hand
