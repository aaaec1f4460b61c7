"""Plays at every level, and gives hints. A bot or a hint sees only the table and one hand.

>>> from service import bots
>>> from service.engine import PACK, RULESETS, Game
>>> round = Game.new(RULESETS["ristiklappi"].rules, "west").deal(PACK).round
>>> round, _ = round.play("AS")
>>> print(bots.choose(round.table, round.hands["east"], "hard"))
AH

A hint rates every legal move, with the best first:

>>> best, *others = bots.hint_for(round.table, round.hands["east"]).moves
>>> print(best.move, best.grade, len(others))
AH best 5
"""

from service.bots.contrasts import Contrast
from service.bots.facts import Fact
from service.bots.hints import Decided, Figure, Grade, Hint, RatedMove, hint_for
from service.bots.levels import choose
from service.engine.levels import Level

__all__ = [
    "Contrast",
    "Decided",
    "Fact",
    "Figure",
    "Grade",
    "Hint",
    "Level",
    "RatedMove",
    "choose",
    "hint_for",
]
