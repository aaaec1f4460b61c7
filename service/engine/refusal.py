"""How the referee says no."""

from enum import StrEnum, auto

from service.words import ENGLISH, Language, Message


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
    """A stable `code` for programs, a `detail` in English, and `facts` that locate the fault."""

    def __init__(self, code: StrEnum, detail: str | Message, **facts: int) -> None:
        self.code = code
        self.facts = facts
        self.message = detail if isinstance(detail, Message) else None
        self.detail = detail if isinstance(detail, str) else self.detail_in(ENGLISH)
        super().__init__(self.detail)

    @classmethod
    def of(cls, code: StrEnum, cause: str = "detail", /, **facts: object) -> "Refusal":
        """One that the catalogues word. A code with several sentences has a cause for each."""
        return cls(code, Message(f"refusals.{code}.{cause}", facts))

    @property
    def cause(self) -> str | None:
        """Which of its code's sentences it has, such as `already_played`."""
        return self.message.key.rpartition(".")[2] if self.message else None

    def at(self, **facts: int) -> "Refusal":
        return Refusal(self.code, self.message or self.detail, **self.facts, **facts)

    def detail_in(self, language: Language) -> str:
        message = self.message
        return language.say(message.key, **message.facts) if message else self.detail


def impossible(detail: str) -> Refusal:
    """For a caller's own checks of cards, in its own words."""
    return Refusal(Reason.IMPOSSIBLE_CARDS, detail)
