"""Describes answers and requests as named components, so that generated clients get named types."""

import inspect
from enum import Enum
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, fields
from msgspec import UNSET, Struct, structs
from msgspec import inspect as types

from service.routes.openapi.text import ENUMS, METADATA
from service.schemas.answers.events import Event
from service.schemas.requests.fields import Choice, Labels

Json = dict[str, Any]

_PLAIN_TYPES: dict[type[types.Type], Json] = {
    types.BoolType: {"type": "boolean"},
    types.FloatType: {"type": "number", "format": "double"},
    types.StrType: {"type": "string"},
    types.DateTimeType: {"type": "string", "format": "date-time"},
}


class Components(MarshmallowPlugin):
    """Describes fields and answers as JSON Schemas, and adds the named ones to the document."""

    class Converter(OpenAPIConverter):
        def field2property(self, field: fields.Field[Any]) -> Json:
            if isinstance(field, Choice):
                choice = {**self.metadata2properties(field), **_enum(self.spec, field.enum)}
                return choice | self.field2nullable(field, choice)
            if isinstance(field, Labels):
                return {"anyOf": [_named(self.spec, "Metadata", METADATA), {"type": "null"}]}
            return super().field2property(field)

        def schema2jsonschema(self, schema: Schema) -> Json:
            example = {"examples": [schema.example]} if hasattr(schema, "example") else {}
            described: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
            return {"description": inspect.getdoc(schema), **described, **example}

    def describe_request(self, field: fields.Field[Any]) -> Json:
        assert self.converter
        return self.converter.field2property(field)

    def describe_answer(self, answer: type[Struct]) -> Json:
        assert self.spec
        return _described(self.spec, types.type_info(answer))


def _described(spec: APISpec, kind: types.Type) -> Json:
    """Returns the JSON Schema of one of an answer's types."""
    match kind:
        case types.Metadata():
            return _described(spec, kind.type) | (kind.extra_json_schema or {})
        case types.UnionType(types=(inner, types.NoneType())):
            schema = _described(spec, inner)
            if "$ref" in schema:
                return {"anyOf": [schema, {"type": "null"}]}
            return schema | {"type": [schema["type"], "null"]}
        case types.ListType():
            return {"type": "array", "items": _described(spec, kind.item_type)}
        case types.DictType():
            return _named(spec, "Metadata", METADATA)
        case types.IntType():
            schema = {"type": "integer", "minimum": kind.ge, "maximum": kind.le}
            return {keyword: value for keyword, value in schema.items() if value is not None}
        case types.EnumType():
            return _enum(spec, kind.cls)
        case types.StructType():
            definition = _any_event(spec) if kind.cls is Event else _struct(spec, kind)
            description = inspect.getdoc(kind.cls)
            return _named(spec, kind.cls.__name__, {"description": description, **definition})
    return _PLAIN_TYPES[type(kind)]


def _struct(spec: APISpec, kind: types.StructType) -> Json:
    """Returns the schema of an answer. A field is required unless it may be left unset."""
    properties = {"type": {"type": "string", "const": kind.tag}} if kind.tag else {}
    properties |= {field.name: _described(spec, field.type) for field in kind.fields}
    optional = {field.name for field in structs.fields(kind.cls) if field.default is UNSET}
    required = sorted(set(properties) - optional)
    return {"type": "object", "properties": properties} | (
        {"required": required} if required else {}
    )


def _any_event(spec: APISpec) -> Json:
    """Returns the schema that allows any one of the event types, told apart by `type`."""
    references = {
        event.__struct_config__.tag: _described(spec, types.type_info(event))
        for event in Event.__subclasses__()
    }
    mapping = {name: reference["$ref"] for name, reference in references.items()}
    return {
        "oneOf": list(references.values()),
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }


def _enum(spec: APISpec, enum: type[Enum]) -> Json:
    name, values = enum.__name__, [member.value for member in enum]
    description = ENUMS.get(name) or inspect.getdoc(enum)
    return _named(spec, name, {"description": description, "type": "string", "enum": values})


def _named(spec: APISpec, name: str, definition: Json) -> Json:
    """Adds the component if it is new, and returns a reference to it."""
    if name not in spec.components.schemas:
        spec.components.schema(name, definition)
    return {"$ref": f"#/components/schemas/{name}"}


def operations_in(document: Json) -> list[Json]:
    paths = document["paths"].values()
    return [each for path in paths for name, each in path.items() if name != "parameters"]
