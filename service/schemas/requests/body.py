"""Holds what all bodies share. A body's class name and docstring go into the OpenAPI document."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError
from marshmallow.exceptions import SCHEMA
from marshmallow.fields import Field

from service.schemas.answers.service import Fault

Example = dict[str, Any]

FAULTS_SHOWN = 20


class Body(Schema):
    """Loads a request. Unknown fields are refused, and null stands for a field left out."""

    example: ClassVar[Example]
    max_bytes = 256 * 1024
    # These fields are lists whose items are slow to check, so the caller may want to pace them.
    slow_lists: ClassVar[tuple[str, ...]] = ()
    error_messages: dict[str, Any] = {  # noqa: RUF012
        "type": Fault(code="wrong_type", detail="Must be a JSON object."),
        "unknown": Fault(
            code="unknown_field", detail="No such field. Leave it out, or check its spelling."
        ),
    }

    def on_bind_field(self, field_name: str, field_obj: Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> None:
        # marshmallow's own error is in a reference cycle with the body, which would then stay in
        # memory until the garbage collector ran.
        raise ValidationError(error.messages)

    def load(self, data: Any, **options: Any) -> dict[str, Any]:
        data = {} if data == [] else data  # PHP and Lua write an empty object as an empty list.
        if isinstance(data, dict) and len(data) > len(self.fields) + FAULTS_SHOWN:
            # Each unknown field takes time to refuse, and no more than these are shown.
            kept = [*islice(data, len(self.fields) + FAULTS_SHOWN), *self.fields.keys() & data]
            data = {name: data[name] for name in kept}
        loaded = super().load(data, **options)
        return {name: value for name, value in loaded.items() if value is not None}


def field_docs(description: str, example: Any = None, **keywords: Any) -> dict[str, Any]:
    """Returns the metadata from which the OpenAPI document describes a field."""
    examples = {} if example is None else {"examples": [example]}
    return {"description": description, **examples, **keywords}


def misfit(code: str, detail: str) -> ValidationError:
    """Returns the error for a value that does not fit its field. Its message is a `Fault`."""
    return ValidationError([Fault(code=code, detail=detail)])


def misfit_at(field: str, code: str, detail: str) -> ValidationError:
    """Returns the same error for a check of the whole body, which must name the field at fault."""
    return ValidationError({field: misfit(code, detail).messages})


def faults_in(error: ValidationError) -> Iterator[tuple[list[str], Fault]]:
    """Yields each fault, with the path to the value that it is about."""

    def walk(messages: Any, path: list[str]) -> Iterator[tuple[list[str], Fault]]:
        if isinstance(messages, dict):
            for key, inner in messages.items():
                yield from walk(inner, path if key == SCHEMA else [*path, str(key)])
        else:
            yield from ((path, message) for message in messages)

    return walk(error.messages, [])
