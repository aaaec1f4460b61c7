"""How the referee says no."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """What the rules can hold against a request."""

    NOT_YOUR_TURN = auto()
    CARD_NOT_IN_HAND = auto()
    FOURTH_KING = auto()
    FOURTH_LEAD = auto()
    STOCK_PLAY_NOT_ALLOWED = auto()
    STOCK_EMPTY = auto()
    MUST_PLAY_FROM_HAND = auto()
    NO_ROUND_IN_PROGRESS = auto()
    ROUND_IN_PROGRESS = auto()
    GAME_FINISHED = auto()
    GAME_TOO_LONG = auto()
    IMPOSSIBLE_CARDS = auto()


class Refusal(Exception):
    """A stable code for programs, a detail for people, and numbers that locate the fault."""

    def __init__(self, code: StrEnum, detail: str, **facts: int) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.facts = facts

    def at(self, **facts: int) -> "Refusal":
        return Refusal(self.code, self.detail, **self.facts, **facts)


def impossible(detail: str) -> Refusal:
    return Refusal(Reason.IMPOSSIBLE_CARDS, detail)
