"""Defines the options that tables differ on, and the named rulesets."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from msgspec import Struct, convert
from msgspec.structs import asdict, force_setattr, replace

from service.engine.frozen import FrozenDict


class Loss(StrEnum):
    """Lists the ways to lose a round, from mildest to worst."""

    HONOURABLE_LOSS = auto()
    PISS_GAME = auto()
    LAPPI = auto()
    KORTITON_LAPPI = auto()
    PISS_LAPPI = auto()


class StockPlay(StrEnum):
    """Says who may play from the stock: the seat that leads, any seat or none."""

    LEAD = auto()
    ANY = auto()
    NEVER = auto()


class Rules(Struct, frozen=True, omit_defaults=True):
    """Holds the rule options. A new one needs a default that means the rules as they were."""

    refill_to: int
    stock_play: StockPlay
    cleaning: bool
    queen_voids_king: bool
    lead_limit: bool
    minority_wins: bool
    payouts: Mapping[Loss, int]
    sweep_bonus: int
    target: int

    def __post_init__(self) -> None:
        force_setattr(self, "stock_play", StockPlay(self.stock_play))
        force_setattr(self, "payouts", FrozenDict(self.payouts))

    def but(self, **options: Any) -> "Rules":
        """Returns these rules with some options overridden. `payouts` overrides only its own keys.

        A value of the wrong type, such as the text "false", raises a ValueError.
        """
        payouts = {**self.payouts, **options.pop("payouts", {})}
        return convert(asdict(replace(self, payouts=payouts, **options)), Rules)


class Ruleset(NamedTuple):
    """Gives a name to a set of rules."""

    name: str
    rules: Rules


_RISTIKLAPPI = Rules(
    refill_to=5,
    stock_play=StockPlay.LEAD,
    cleaning=True,
    queen_voids_king=True,
    lead_limit=True,
    minority_wins=False,
    payouts=dict.fromkeys(Loss, 1),
    sweep_bonus=0,
    target=7,
)
_SIX_CARD = _RISTIKLAPPI.but(refill_to=6, stock_play=StockPlay.ANY, minority_wins=True)

DEFAULT_RULESET = "ristiklappi"
RULESETS: Mapping[str, Ruleset] = FrozenDict(
    (name, Ruleset(name, rules))
    for name, rules in {
        "ristiklappi": _RISTIKLAPPI,
        "ristiklappi_six_card": _SIX_CARD,
        "ristikontra": _SIX_CARD.but(cleaning=False, sweep_bonus=1),
        "ristiklappi_strict": _RISTIKLAPPI,  # Stored games and records carry this name.
    }.items()
)
