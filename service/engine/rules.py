"""The options that tables differ on, and the named rulesets."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace


class Loss(StrEnum):
    """From mildest to worst."""

    HONOURABLE_LOSS = auto()
    PISS_GAME = auto()
    LAPPI = auto()
    KORTITON_LAPPI = auto()
    PISS_LAPPI = auto()


class StockPlay(StrEnum):
    LEAD = auto()
    ANY = auto()
    NEVER = auto()


class Rules(Struct, frozen=True):
    refill_to: int
    stock_play: StockPlay
    cleaning: bool
    queen_voids_king: bool
    lead_limit: bool
    minority_wins: bool
    payouts: Mapping[Loss, int]
    sweep_bonus: int
    target: int

    def but(self, **options: Any) -> "Rules":
        """These rules with some options overridden; `payouts` overrides only its own keys."""
        payouts = {**self.payouts, **options.pop("payouts", {})}
        return replace(self, payouts=payouts, **options)


class Ruleset(NamedTuple):
    description: str
    rules: Rules


_RISTIKLAPPI = Rules(
    refill_to=5,
    stock_play=StockPlay.LEAD,
    cleaning=True,
    queen_voids_king=True,
    lead_limit=True,
    minority_wins=True,
    payouts=dict.fromkeys(Loss, 1),
    sweep_bonus=0,
    target=7,
)
_SIX_CARD = _RISTIKLAPPI.but(refill_to=6, stock_play=StockPlay.ANY)

DEFAULT_RULESET = "ristiklappi"
RULESETS = {
    "ristiklappi": Ruleset(
        "Hands refill to five, only the leader may play from the stock, "
        "and an early queen dirties a team until a late king cleans it.",
        _RISTIKLAPPI,
    ),
    "ristiklappi_six_card": Ruleset(
        "Ristiklappi with hands that refill to six, where anybody may play from the stock.",
        _SIX_CARD,
    ),
    "ristikontra": Ruleset(
        "The plain game: six cards and no dirt. Taking all 120 card points earns a bonus.",
        _SIX_CARD.but(cleaning=False, sweep_bonus=1),
    ),
}
