"""Teaches apispec our fields, so that generated clients get named types."""

import inspect
from enum import Enum
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, fields

from service.schemas.events import EVENTS, AnyEvent
from service.schemas.fields import Choice

Json = dict[str, Any]

_ENUMS = {
    "By": "Who caused an event.",
    "Kind": (
        "`token`: the host gets the seat's token. `invite`: the host gets a one-time invite to "
        "pass on. `bot`: the service plays the seat."
    ),
    "Loss": "How a team lost a round, from mildest to worst.",
    "Phase": "What a game is waiting for.",
    "RulesetName": "The rulesets that a request may name.",
    "Seat": "In clockwise order. Partners sit opposite.",
    "StockPlay": "Who may play from the stock: the leader, anybody or nobody.",
    "Team": "Two partners.",
}


class _Converter(OpenAPIConverter):
    def field2property(self, field: fields.Field[Any]) -> Json:
        if isinstance(field, AnyEvent):
            return self._named("Event", self._any_event())
        if isinstance(field, Choice):
            choice = {**self.metadata2properties(field), **self._enum(field.enum)}
            nullable = self.field2nullable(field, choice)
            return choice | nullable
        if "const" in field.metadata:
            return {"type": "string", "const": field.metadata["const"]}
        return super().field2property(field)

    def schema2jsonschema(self, schema: Schema) -> Json:
        example = {"examples": [schema.example]} if hasattr(schema, "example") else {}
        described: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        return {"description": inspect.getdoc(schema), **described, **example}

    def _enum(self, enum: type[Enum]) -> Json:
        name, values = enum.__name__, [member.value for member in enum]
        return self._named(name, {"description": _ENUMS[name], "type": "string", "enum": values})

    def _any_event(self) -> Json:
        refs = {
            event().fields["type"].metadata["const"]: self.field2property(fields.Nested(event))
            for event in EVENTS
        }
        return {
            "description": "One change to a game. Ignore a `type` that you do not know.",
            "oneOf": list(refs.values()),
            "discriminator": {
                "propertyName": "type",
                "mapping": {name: ref["$ref"] for name, ref in refs.items()},
            },
        }

    def _named(self, name: str, definition: Json) -> Json:
        if name not in self.spec.components.schemas:
            self.spec.components.schema(name, definition)
        return {"$ref": f"#/components/schemas/{name}"}


class Components(MarshmallowPlugin):
    Converter = _Converter

    def describe(self, field: fields.Field[Any]) -> Json:
        assert self.converter
        return self.converter.field2property(field)
