"""Derives from the main document the OpenAPI 3.0 that code generators handle best.

A client made from it goes on working when a later release adds an event type, a field or a value.
"""

from collections.abc import Iterator
from typing import Any

from service.routes.openapi.components import Json, operations_in
from service.schemas.requests.parameters import PREFER

_SCHEMAS = "#/components/schemas/"
_INT32 = 2**31 - 1
# These schemas get other names. Go names a type's constructor New…, and the other languages already
# have types called Record and Result.
RENAMED = {
    "NewGame": "GameRequest",
    "NewPlayer": "PlayerRequest",
    "NewPlayers": "PlayersRequest",
    "Record": "GameRecord",
    "Result": "RoundResult",
}
# Go has one namespace for the values of all enums, and these two repeat the values of others.
_VALUE_PREFIXES = {"HostEnding": "AS_", "TokenRole": "OF_"}


def for_generators(main: Json) -> Json:
    """Returns the 3.0 document. It changes `main` as it goes, so the caller must pass a copy."""
    schemas = main["components"]["schemas"]
    _flatten_event(schemas)
    _inline_metadata(schemas)
    for name, prefix in _VALUE_PREFIXES.items():
        schemas[name]["x-enum-varnames"] = [prefix + each.upper() for each in schemas[name]["enum"]]
    for operation in operations_in(main):
        _drop_preference(operation)
    messages = main["x-webhooks"] = main.pop("webhooks")  # 3.0 has webhooks only as an extension.
    responses = [operation["responses"] for operation in operations_in(main)]
    answers = set(_reached_from([responses, messages], schemas))
    for name, schema in schemas.items():
        for field in schema.get("properties", {}).values():
            if name in answers:
                _open_up(field, schemas)
            else:
                _untype_if_empty_counts(field)
    for operation in operations_in(main):  # Some generators warn of links and of a body's example.
        for content in operation.get("requestBody", {}).get("content", {}).values():
            del content["example"]
        for response in operation["responses"].values():
            response.pop("links", None)
            for content in response.get("content", {}).values():
                _keep_one_example(content)
    used = set(_reached_from([main["paths"], messages], schemas))
    main["components"]["schemas"] = {
        RENAMED.get(name, name): schema for name, schema in schemas.items() if name in used
    }
    for schema in _schemas_in(main):
        _to_3_0(schema)
    return main | {"openapi": "3.0.3"}


def _drop_preference(operation: Json) -> None:
    """Leaves out `Prefer` and its 204, as a generated client cannot follow the stream."""
    others = [each for each in operation["parameters"] if each["name"] != PREFER.name]
    if others != operation["parameters"]:
        operation["parameters"] = others
        del operation["responses"]["204"]


def _flatten_event(schemas: Json) -> None:
    """Makes `Event` one type with every variant's fields. Only the shared fields are required."""
    event = schemas["Event"]
    variants = {
        tag: schemas[reference.removeprefix(_SCHEMAS)]
        for tag, reference in event.pop("discriminator")["mapping"].items()
    }
    del event["oneOf"]
    fields: Json = {}
    for variant in variants.values():
        for name, field in variant["properties"].items():
            if name not in fields or "anyOf" in field:  # The variant that allows null wins.
                fields[name] = field
    for name, field in fields.items():
        tags = [tag for tag, variant in variants.items() if name in variant["properties"]]
        if len(tags) < len(variants):
            field["description"] = f"In {_listed(tags)}."
    fields["type"] = {"type": "string", "description": f"{_listed(variants)}, or a later one."}
    required = set.intersection(*(set(variant["required"]) for variant in variants.values()))
    event |= {"type": "object", "properties": fields, "required": sorted(required)}


def _inline_metadata(schemas: Json) -> None:
    """Inlines the metadata's schema, as generators warn of a named type that is only a map."""
    metadata = {"type": "object", "additionalProperties": {"type": "string"}}
    for schema in schemas.values():
        if field := schema.get("properties", {}).get("metadata"):
            description = field.get("description", schemas["Metadata"]["description"])
            nullable = {"nullable": True} if "anyOf" in field else {}
            schema["properties"]["metadata"] = {"description": description, **metadata, **nullable}


def _keep_one_example(content: Json) -> None:
    """Keeps only the first named example that is written in place, as generators warn of those."""
    first: Json = next(iter(content.get("examples", {}).values()), {})
    if "value" in first:
        del content["examples"]
        content["example"] = first["value"]


def _open_up(field: Json, schemas: Json) -> None:
    """Turns an answer's enum into a string and drops its bounds, so clients accept new values."""
    for keyword in ("pattern", "minimum", "maximum", "minLength", "maxLength"):
        field.pop(keyword, None)
    if "items" in field:
        _open_up(field["items"], schemas)
    reference = field.get("anyOf", [field])[0].get("$ref", "")
    if values := schemas.get(reference.removeprefix(_SCHEMAS), {}).get("enum"):
        field["type"] = ["string", "null"] if field.pop("anyOf", None) else "string"
        field.pop("$ref", None)
        listed = f"Values: {_listed(values)}, or a later one."
        field["description"] = f"{field.get('description', '')} {listed}".strip()


def _untype_if_empty_counts(field: Json) -> None:
    """Removes the type of an optional list for which an empty list has a meaning.

    Dart sends `[]` for a list that was left out, unless it does not know that the field is a list.
    """
    if field.get("type") == ["array", "null"] and field.get("minItems") == 0:
        description = f"A list of strings. {field['description']}"
        field.clear()
        field["description"] = description


def _to_3_0(schema: Json) -> None:
    """Rewrites one schema's 3.1 keywords as 3.0 has them, in place."""
    if schema.get("type") == "null":
        # 3.0 has no type for null, and `nullable` beside a reference does not let a null past it.
        schema |= {"type": "object", "nullable": True, "enum": [None]}
    if isinstance(schema.get("type"), list):
        schema |= {"nullable": True, "type": schema["type"][0]}
    if "examples" in schema:
        schema["example"] = schema.pop("examples")[0]
    if schema.get("maximum", 0) > _INT32:
        del schema["maximum"]
    if schema.get("additionalProperties") is False:
        del schema["additionalProperties"]
    if "$ref" in schema:
        name = schema["$ref"].removeprefix(_SCHEMAS)
        schema["$ref"] = _SCHEMAS + RENAMED.get(name, name)
        if len(schema) > 1:  # 3.0 ignores whatever stands beside a reference.
            schema["allOf"] = [{"$ref": schema.pop("$ref")}]


def _schemas_in(document: Json) -> list[Json]:
    """Returns every schema in the document, at any depth."""
    found = [*document["components"]["schemas"].values()]
    found += [each["schema"] for each in _objects_in(document) if "schema" in each]
    for schema in found:  # The list grows as it is read, so nested schemas are visited too.
        found += schema.get("properties", {}).values()
        found += [schema["items"]] if "items" in schema else []
        found += schema.get("anyOf", [])
    return found


def _reached_from(value: Any, schemas: Json) -> Iterator[str]:
    """Yields the names of the schemas that the value refers to, at any depth."""
    for each in _objects_in(value):
        if (reference := each.get("$ref", "")).startswith(_SCHEMAS):
            yield (name := reference.removeprefix(_SCHEMAS))
            yield from _reached_from(schemas[name], schemas)


def _objects_in(value: Any) -> Iterator[Json]:
    """Yields every JSON object in the value, at any depth."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _objects_in(each)


def _listed(names: Any) -> str:
    return ", ".join(f"`{name}`" for name in names)
