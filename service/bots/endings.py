"""Searches the last two tricks exhaustively.

By then the stock is empty and each seat has two cards, which can lie in at most 90 ways. The search
scores every way of playing every layout at once, as arrays. It names each card by a slot: twice its
seat's place in the twelfth trick, plus one for the seat's second card.
"""

from collections.abc import Mapping
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.bots.counting import LOSS, WIN, Bounds, Odds, score_of
from service.bots.features import PASSED_BY, ROW_OF, Floats
from service.engine import Cards, Move, Rank, Rules, Seat, Table, legal_moves

Ints = NDArray[np.int64]

TRICKS_SEARCHED = 2
_POINTS = np.array([rank.points for rank in Rank])
_QUEEN, _KING, _UNSEEN = ROW_OF[Rank.QUEEN], ROW_OF[Rank.KING], -1
_DOUBT = 0.9  # A seat that let the opponents keep a trick seldom holds the rank that led it.


class Ending(NamedTuple):
    """Says how the round can end after one card, for the team that plays it.

    The bounds are exact. The odds weigh each layout by how likely it is, and assume that the
    later seats play well.
    """

    bounds: Bounds
    odds: Odds


def search(table: Table, hands: Mapping[Seat, Cards], rows: Floats) -> dict[Move, Ending]:
    """Returns each legal move's ending, from the hands in sight and the seat's features."""
    twelfth = table.trick if table.tricks_left == TRICKS_SEARCHED else table.tricks[-1]
    seats, us, hand = twelfth.leader.clockwise, table.turn.team, hands[table.turn]
    played = len(twelfth.plays)
    layouts, unseen = _layouts(table, hands, seats)
    places = (unseen // 2 - seats.index(table.turn)) % 4
    weights = (1 - _DOUBT * rows[layouts[:, unseen], PASSED_BY + places]).prod(axis=1, dtype=float)

    first = layouts[:, _ways_to_play(played)].reshape(-1, 4)
    last = layouts[:, _ways_to_play(played) ^ 1].reshape(-1, 4)
    first_taker, first_points, first_cleans = _taken(first, table.rules)
    last = np.take_along_axis(last, (first_taker[:, None] + np.arange(4)) % 4, axis=1)
    last_taker, last_points, last_cleans = _taken(last, table.rules)
    our_parity = seats.index(table.turn) % 2
    is_first_ours = first_taker % 2 == our_parity
    is_last_ours = (first_taker + last_taker) % 2 == our_parity

    points = table.teams[us].card_points + last_points * is_last_ours
    if not twelfth.is_complete:  # The table's points already include a complete trick.
        points = points + first_points * is_first_ours
    we_clean = (first_cleans & is_first_ours) | (last_cleans & is_last_ours)
    they_clean = (first_cleans & ~is_first_ours) | (last_cleans & ~is_last_ours)
    dirt = table.teams[us].dirty & ~we_clean, table.teams[us.other].dirty & ~they_clean
    scores = score_of(table.rules, points, *dirt).reshape(len(layouts), len(hand), -1)
    moves = legal_moves(table, hand)
    return {card: _ending(scores[:, i], weights) for i, card in enumerate(hand) if card in moves}


def _layouts(
    table: Table, hands: Mapping[Seat, Cards], seats: tuple[Seat, ...]
) -> tuple[Ints, Ints]:
    """Returns the rank in each slot for every way the cards can lie, and the slots not seen."""
    plays = [play for trick in (*table.tricks[11:], table.trick) for play in trick.plays]
    slots = []
    for seat in seats:
        cards = [*(play.card for play in plays if play.seat is seat), *hands.get(seat, ())]
        slots += [ROW_OF[card.rank] for card in cards] + [_UNSEEN] * (2 - len(cards))
    seen = table.ranks_played + [card.rank for hand in hands.values() for card in hand]
    unseen = [row for rank, row in ROW_OF.items() for _ in range(4 - seen.count(rank))]
    empty = tuple(slot for slot, row in enumerate(slots) if row == _UNSEEN)
    orders = _ways_to_lie(empty)
    layouts = np.tile(slots, (len(orders), 1))
    layouts[:, list(empty)] = np.array(unseen, np.int64)[orders]
    return layouts, np.array(empty, np.int64)


@cache
def _ways_to_lie(slots: tuple[int, ...]) -> Ints:
    """Returns which unseen card goes in each slot. The order within a hand makes no new way."""
    hands = [index for index in range(1, len(slots)) if slots[index - 1] == slots[index] ^ 1]
    orders = permutations(range(len(slots)))
    ways = [order for order in orders if all(order[index - 1] < order[index] for index in hands)]
    return np.array(ways, np.int64)


@cache
def _ways_to_play(played: int) -> Ints:
    """Returns the slots that could make up the twelfth trick, once `played` cards are in it."""
    choices = [[2 * place, 2 * place + 1][: 1 if place < played else 2] for place in range(4)]
    return np.array(list(product(*choices)))


def _taken(tricks: Ints, rules: Rules) -> tuple[Ints, Ints, NDArray[np.bool_]]:
    """Returns the place that takes each late trick, its points, and whether it cleans."""
    led = tricks[:, :1]
    taker = 3 - (tricks == led)[:, ::-1].argmax(axis=1)
    is_void = (led[:, 0] == _QUEEN) & rules.queen_voids_king
    return taker, _POINTS[tricks].sum(axis=1), (tricks == _KING).any(axis=1) & ~is_void


def _ending(scores: Ints, weights: NDArray[np.float64]) -> Ending:
    """Sums up one card's scores, which have a row for each layout and a column for each play."""
    bounds = Bounds(int(scores.min()), int(scores.max()))
    while (ways := scores.shape[1]) > 1:
        # The last seat to choose goes first. With four ways left, that seat is the partner.
        pairs = scores.reshape(len(scores), -1, 2)
        scores = pairs.max(axis=2) if ways == 4 else pairs.min(axis=2)
    win, loss = (weights[scores[:, 0] == score].sum() / weights.sum() for score in (WIN, LOSS))
    return Ending(bounds, Odds(float(win), float(loss)))
