"""Compiles simulator.c, and plays many rounds at once in it. This needs a C compiler."""

import ctypes
import subprocess
import tempfile
from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np

from service.bots.features import ROW_WIDTH, STOCK_ROW, TABLE_WIDTH
from service.engine import StockPlay
from service.engine.bot_weights import WITH_CLEANING, WITHOUT_CLEANING

MOVES = STOCK_ROW + 1
SIGHT = np.dtype(
    [
        ("rows", "f4", (MOVES, ROW_WIDTH)),
        ("table", "f4", TABLE_WIDTH),
        ("hidden_rows", "f4", (MOVES, 11)),
        ("players", "f4", 15),
        ("legal", "i4", MOVES),
        ("seat", "i4"),
    ]
)
IN_PLAY = 0
# This maps an outcome to the score of seats 0 and 2, whose team leads the first trick.
LEADERS_SCORE = np.array([0, 1, -1, 0], np.float32)
_NORMALS_WEIGHTS = np.array([WITHOUT_CLEANING, WITH_CLEANING], np.float64)


class Player(IntEnum):
    NETWORK = 0
    NORMAL = 1
    GREEDY = 2
    RANDOM = 3
    BASELINE = 4  # The shipped network plays as this rival, and does not learn.


def options_of(rules):
    return [
        *(rules.refill_to, list(StockPlay).index(rules.stock_play), rules.cleaning),
        *(rules.queen_voids_king, rules.lead_limit, rules.minority_wins),
    ]


class Rounds:
    """Holds rounds that each wait for a network's move. The other players move by themselves.

    In hurried rounds a network is not asked for a forced move, and a settled round ends at once.
    """

    def __init__(self, count, hurried=False):
        self._count, self._hurried = count, hurried
        self._rounds = np.zeros((count, _library().round_size()), np.int8)

    def deal(self, which, decks, players, options):
        hurried = np.full((len(which), 1), self._hurried)
        setups = np.hstack([decks, players, options, hurried]).astype(np.int8)
        self._on("deal", which, setups, _NORMALS_WEIGHTS)

    def look(self, which):
        sights = np.empty(len(which), SIGHT)
        self._on("look", which, sights)
        return sights

    def play(self, which, moves):
        self._on("play", which, np.array(moves, np.int64), _NORMALS_WEIGHTS)

    def status(self):
        """Returns each round's outcome, and its player on turn."""
        outcomes, players = np.empty((2, self._count), np.int8)
        _call("status", self._rounds, self._count, outcomes, players)
        return outcomes, players

    def _on(self, name, which, *arguments):
        _call(name, self._rounds, len(which), np.array(which, np.int64), *arguments)


def _call(name, *arguments):
    getattr(_library(), name)(*(getattr(each, "ctypes", each) for each in arguments))


@cache
def _library():
    source = Path(__file__).with_suffix(".c")
    with tempfile.TemporaryDirectory() as folder:
        # A fused multiply and add would round differently from Python, and could change a choice.
        flags = ["-O2", "-ffp-contract=off", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, "-o", f"{folder}/simulator.so", source], check=True)
        return ctypes.CDLL(f"{folder}/simulator.so")
