"""The learned player: one network picks the move, and another gives each move's chance."""

from importlib.resources import files
from typing import NamedTuple

import numpy as np

from service.bots.features import ROW_OF, STOCK_ROW, Floats, features_of
from service.bots.network import Weights, scores
from service.engine import Card, Cards, Move, Table, legal_moves


class RatedMove(NamedTuple):
    move: Move
    win_chance: float


def _weights(name: str) -> Weights:
    """As doubles, so that machines which round otherwise still choose alike."""
    with (files(__package__) / f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        return {layer: arrays[layer].astype(np.float64) for layer in arrays}


POLICY, CHANCES = _weights("policy"), _weights("chances")


def choose(table: Table, hand: Cards) -> Move:
    return _best(legal_moves(table, hand), features_of(table, hand))


def rated_moves(table: Table, hand: Cards) -> list[RatedMove]:
    """Every legal move, best first."""
    moves, features = legal_moves(table, hand), features_of(table, hand)
    best = _best(moves, features)
    chances = 1 / (1 + np.exp(-scores(CHANCES, *features)))
    # Between moves that are nearly equal, the policy is the better judge.
    chances = chances.clip(max=chances[row_of(best)]).round(3).tolist()
    rated = [RatedMove(move, chances[row_of(move)]) for move in moves]
    return sorted(rated, key=lambda each: (row_of(each.move) != row_of(best), -each.win_chance))


def row_of(move: Move) -> int:
    return ROW_OF[move.rank] if isinstance(move, Card) else STOCK_ROW


def _best(moves: tuple[Move, ...], features: tuple[Floats, Floats]) -> Move:
    liking = scores(POLICY, *features).tolist()
    return max(moves, key=lambda move: liking[row_of(move)])
