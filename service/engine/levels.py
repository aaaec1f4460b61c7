"""Names the bots' levels. It is apart from the bots, so that naming one loads no network."""

from enum import StrEnum, auto


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
