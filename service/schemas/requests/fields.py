"""Fields that take exactly what their JSON Schema says, and say what they want when refusing."""

import re
from enum import StrEnum
from typing import Any

from marshmallow import ValidationError, fields, validate

from service.schemas.answers.players import ABOUT_A_NAME
from service.schemas.requests.body import about

LARGEST_COUNT = 10**15  # JavaScript holds it exactly.


class Whole(fields.Integer):
    def __init__(self, least: int = 0, most: int = LARGEST_COUNT, **options: Any) -> None:
        self._wanted = f"Must be a whole number from {least} to {most}."
        super().__init__(validate=validate.Range(least, most, error=self._wanted), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise ValidationError(self._wanted)


class Digits(Whole):
    """A whole number in a path, query or header."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        return super()._deserialize(int(value) if re.fullmatch(r"[0-9]{1,18}", value) else None)


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false, without quotes.")
        return value


class Choice(fields.Enum[Any]):
    """Its enum becomes a named component."""

    def __init__(self, enum: type[StrEnum], **options: Any) -> None:
        super().__init__(enum, by_value=True, **options)
        self._choices = {member.value: member for member in enum}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> StrEnum:
        if isinstance(value, str) and value in self._choices:
            return self._choices[value]
        raise ValidationError(f"Must be one of: {', '.join(self._choices)}.")


class Patterned(fields.String):
    """Text that must match from end to end. Any `|` in the pattern must be inside a group."""

    def __init__(self, pattern: str, wanted: str, **options: Any) -> None:
        super().__init__(**options)
        self.metadata = {**self.metadata, "pattern": f"^{pattern}$"}
        self._match = re.compile(pattern).fullmatch
        self._wanted = wanted

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not (isinstance(value, str) and self._match(value)):
            raise ValidationError(self._wanted)
        return value


class Several(fields.List[Any]):
    """Checks its length before its items, so that a long list is refused at once."""

    def __init__(self, item: fields.Field[Any], least: int, most: int, **options: Any) -> None:
        size = f"exactly {most}" if least == most else f"at most {most}"
        self._length = validate.Length(least, most, error=f"Must be a list of {size} items.")
        super().__init__(item, validate=self._length, **options)

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(value, list):
            self._length(value)
        return tuple(super()._deserialize(value, *arguments, **options))


def name() -> fields.String:
    return fields.String(
        validate=validate.Length(1, 64, error="Must have 1 to 64 characters."),
        metadata=about(ABOUT_A_NAME, "Player 1"),
    )
