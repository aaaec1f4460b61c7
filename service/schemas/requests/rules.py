"""Reads the rules that a request chooses. The options and their bounds come from the answers."""

from enum import StrEnum
from typing import Any

from marshmallow import ValidationError, fields, validates_schema
from msgspec import Struct, inspect

from service.engine import DEFAULT_RULESET, RULESETS, Rules, Team
from service.schemas.answers import rules as shown
from service.schemas.requests.body import Body, field_docs, misfit_at
from service.schemas.requests.fields import Choice, Flag, Part, Whole

RulesetName = StrEnum("RulesetName", list(RULESETS))  # type: ignore[misc]


def _overrides(options: type[Struct]) -> dict[str, fields.Field[Any]]:
    """Returns an optional request field for each field of an answer, with the same bounds."""
    described = inspect.type_info(options)
    assert isinstance(described, inspect.StructType)
    return {option.name: _override(option.type) for option in described.fields}


def _override(option: inspect.Type, **options: Any) -> fields.Field[Any]:
    match option:
        case inspect.Metadata():
            return _override(option.type, metadata=option.extra_json_schema)
        case inspect.BoolType():
            return Flag(**options)
        case inspect.IntType(ge=int(least), le=int(most)):
            return Whole(least, most, **options)
        case inspect.EnumType() if issubclass(option.cls, StrEnum):
            return Choice(option.cls, **options)
        case inspect.StructType(cls=shown.Payouts):
            return Part(PayoutOverrides)
    raise TypeError(f"No field of a request can hold {option}.")


class PayoutOverrides(Body):
    """Sets the game points that each kind of loss pays. Those left out keep the ruleset's."""

    class Meta:
        include = _overrides(shown.Payouts)


class RuleOverrides(Body):
    """Sets the options that differ from the ruleset's."""

    class Meta:
        include = _overrides(shown.Rules)


class UnderRules(Body):
    """Adds the choice of a ruleset and of its options to a body."""

    ruleset = Choice(RulesetName, metadata=field_docs(f"`{DEFAULT_RULESET}` if left out."))
    rules = Part(RuleOverrides)


class StartingPoints(Body):
    """Sets the score to start from. Each team's must be below the target, and is 0 if left out."""

    north_south = Whole(0, 20)
    east_west = Whole(0, 20)


class FromAScore(UnderRules):
    """Adds the choice of rules and of a score to start from to a body."""

    game_points = Part(StartingPoints)

    @validates_schema
    def _check_score(self, body: dict[str, Any], **_: Any) -> None:
        for team, points in (body.get("game_points") or {}).items():
            target = chosen_rules({name: value for name, value in body.items() if value}).target
            if points >= target:
                fault = misfit_at(team, "out_of_range", f"Must be below the target, {target}.")
                raise ValidationError({"game_points": fault.messages})


def starting_points(body: dict[str, Any]) -> dict[Team, int] | None:
    """Returns the score to start from, or None for 0 to 0, which needs nothing stored."""
    points = {team: body.get("game_points", {}).get(team, 0) for team in Team}
    return points if any(points.values()) else None


def chosen_ruleset(body: dict[str, Any]) -> str:
    return str(body.get("ruleset", DEFAULT_RULESET))


def chosen_rules(body: dict[str, Any]) -> Rules:
    return RULESETS[chosen_ruleset(body)].rules.but(**body.get("rules", {}))
