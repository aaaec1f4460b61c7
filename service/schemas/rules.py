"""The rule options. One table gives both what a request may override and what answers show."""

from enum import StrEnum
from typing import Any

from marshmallow import fields

from service.engine.rules import DEFAULT_RULESET, RULESETS, Loss, StockPlay
from service.engine.rules import Rules as ResolvedRules
from service.schemas.base import Body, Shape, about
from service.schemas.fields import Choice, Flag, Whole

RulesetName = StrEnum("RulesetName", list(RULESETS))  # type: ignore[misc]


def _payouts() -> dict[str, fields.Field[Any]]:
    return {loss.value: Whole(1, 10) for loss in Loss}


def _options(payouts: type[Body | Shape]) -> dict[str, fields.Field[Any]]:
    return {
        "refill_to": Whole(5, 6, metadata=about("The size to which hands are drawn back.", 5)),
        "stock_play": Choice(StockPlay, metadata=about("Who may play from the stock.")),
        "cleaning": Flag(metadata=about("Early queens dirty a team and late kings clean it.")),
        "queen_voids_king": Flag(metadata=about("A king in a queen's trick does not clean.")),
        "lead_limit": Flag(metadata=about("No rank may lead four tricks in a row.")),
        "minority_wins": Flag(metadata=about("A clean team beats a dirty one with under 61.")),
        "payouts": fields.Nested(payouts),
        "sweep_bonus": Whole(0, 10, metadata=about("Extra game points for taking all 120.", 0)),
        "target": Whole(1, 21, metadata=about("The game points that win the game.", 7)),
    }


class PayoutOverrides(Body):
    """The game points that each kind of loss pays. Those left out keep the ruleset's."""

    class Meta:
        include = _payouts()


class RuleOverrides(Body):
    """Options that differ from the ruleset's."""

    class Meta:
        include = _options(PayoutOverrides)


class UnderRules(Body):
    ruleset = Choice(RulesetName, metadata=about(f"`{DEFAULT_RULESET}` if left out."))
    rules = fields.Nested(RuleOverrides)


def chosen_ruleset(body: dict[str, Any]) -> str:
    return str(body.get("ruleset", DEFAULT_RULESET))


def chosen_rules(body: dict[str, Any]) -> ResolvedRules:
    return RULESETS[chosen_ruleset(body)].rules.but(**body.get("rules", {}))


class Payouts(Shape):
    """The game points that each kind of loss pays to the winners."""

    class Meta(Shape.Meta):
        include = _payouts()


class Rules(Shape):
    """Every option, resolved."""

    class Meta(Shape.Meta):
        include = _options(Payouts)


def ruleset_name() -> fields.String:
    return fields.String(metadata=about("Later releases may add rulesets.", DEFAULT_RULESET))


class Ruleset(Shape):
    """A named set of options."""

    name = ruleset_name()
    description = fields.String()
    rules = fields.Nested(Rules)


class Rulesets(Shape):
    """The rulesets that a game or a ruling may name."""

    rulesets = fields.List(fields.Nested(Ruleset))
