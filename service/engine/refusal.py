"""Defines the exception by which the rules and the service refuse a request."""

from enum import StrEnum, auto

from service.words import ENGLISH, Language, Message


class Reason(StrEnum):
    """Lists the reasons for which the rules can refuse a request."""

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
    WRONG_ENDING = auto()


class Refusal(Exception):
    """Carries a stable `code` for programs, a `detail` in English and `facts` that locate it."""

    def __init__(self, code: StrEnum, detail: str | Message, **facts: int) -> None:
        self.code = code
        self.facts = facts
        self.message = detail if isinstance(detail, Message) else None
        self.detail = detail if isinstance(detail, str) else self.detail_in(ENGLISH)
        super().__init__(self.detail)

    def __reduce__(self) -> tuple[object, ...]:
        """Tells pickle how to make the refusal again, so that it can leave a process pool."""
        return Refusal, (self.code, self.message or self.detail), {"facts": self.facts}

    @classmethod
    def of(cls, code: StrEnum, cause: str = "detail", /, **facts: object) -> "Refusal":
        """Returns a refusal that the catalogues word. `cause` picks one of the code's sentences."""
        return cls(code, Message(f"refusals.{code}.{cause}", facts))

    @property
    def cause(self) -> str | None:
        """Returns the name of the refusal's sentence, such as `already_played`."""
        return self.message.key.rpartition(".")[2] if self.message else None

    def at(self, **facts: int) -> "Refusal":
        """Returns the same refusal with facts that say where it arose, such as `move_index`."""
        return Refusal(self.code, self.message or self.detail, **self.facts, **facts)

    def detail_in(self, language: Language) -> str:
        message = self.message
        return language.say(message.key, **message.facts) if message else self.detail
