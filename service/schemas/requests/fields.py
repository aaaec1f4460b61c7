"""Defines fields that take exactly what their JSON Schema says, and explain each refusal."""

import re
from enum import StrEnum
from typing import Any

from marshmallow import ValidationError, fields

from service.schemas.answers.players import ABOUT_A_NAME
from service.schemas.names import shown_name
from service.schemas.requests.body import FAULTS_SHOWN, field_docs, misfit

LARGEST_COUNT = 10**15  # JavaScript holds every whole number up to this one exactly.


class _Coded(fields.Field[Any]):
    """Gives a code to the faults that marshmallow finds by itself."""

    def make_error(self, key: str, **_: Any) -> ValidationError:
        code = "required" if self.required and key in ("required", "null") else "wrong_type"
        return misfit(code, str(self.error_messages[key]))

    def _declare(self, **keywords: Any) -> None:
        """Adds keywords to the field's JSON Schema in the OpenAPI document."""
        self.metadata = {**self.metadata, **keywords}


class Part(_Coded, fields.Nested):
    """Reads an object inside the body."""


class Whole(_Coded, fields.Integer):
    """Reads a whole number in a body, from `least` to `most`."""

    def __init__(self, least: int = 0, most: int = LARGEST_COUNT, **options: Any) -> None:
        super().__init__(**options)
        self._declare(minimum=least, maximum=most)
        self._range = range(least, most + 1)
        self._wanted = f"Must be a whole number from {least} to {most}."

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not (type(value) is int or (type(value) is float and value.is_integer())):
            raise misfit("wrong_type", self._wanted)
        if int(value) not in self._range:
            raise misfit("out_of_range", self._wanted)
        return int(value)


class Digits(Whole):
    """Reads a whole number in a path, query or header. Some clients write 1 as 1.0 or 1e+00."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        is_number = re.fullmatch(r"-?[0-9]{1,100}(\.[0-9]{1,100})?([Ee][-+ ]?[0-9]{1,2})?", value)
        # A plus sign that was not percent-encoded arrives as a space.
        return super()._deserialize(float(value.replace(" ", "+")) if is_number else None)


class Switch(_Coded, fields.Boolean):
    """Reads true or false in a query, as any programming language prints it."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if value.lower() not in ("true", "false", "1", "0"):
            raise misfit("wrong_type", "Must be true or false.")
        return value.lower() in ("true", "1")


class Seconds(_Coded, fields.Float):
    """Reads a number of seconds, which may have a fraction, from 0 to `most`."""

    def __init__(self, most: int, **options: Any) -> None:
        super().__init__(**options)
        self._declare(minimum=0, maximum=most)
        self._most = most

    def _deserialize(self, *arguments: Any, **options: Any) -> float:
        seconds: float = super()._deserialize(*arguments, **options)
        if not 0 <= seconds <= self._most:
            raise misfit("out_of_range", f"Must be from 0 to {self._most} seconds.")
        return seconds


class Flag(_Coded, fields.Boolean):
    """Reads true or false in a body."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise misfit("wrong_type", "Must be true or false, without quotes.")
        return value


class Choice(_Coded, fields.Enum[Any]):
    """Reads one value of an enum, which becomes a named component of the OpenAPI document."""

    def __init__(self, enum: type[StrEnum], **options: Any) -> None:
        super().__init__(enum, by_value=True, **options)
        self._choices = {member.value: member for member in enum}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> StrEnum:
        if isinstance(value, str) and value in self._choices:
            return self._choices[value]
        code = "unknown_value" if isinstance(value, str) else "wrong_type"
        raise misfit(code, f"Must be one of: {', '.join(self._choices)}.")


class Text(_Coded, fields.String):
    """Reads text that has from `least` to `most` characters."""

    def __init__(self, least: int, most: int, **options: Any) -> None:
        super().__init__(**options)
        self._declare(minLength=least, maxLength=most)
        self._least, self._most = least, most

    def _deserialize(self, *arguments: Any, **options: Any) -> str:
        text: str = super()._deserialize(*arguments, **options)
        if not self._least <= len(text) <= self._most:
            raise misfit("out_of_range", f"Must have {self._least} to {self._most} characters.")
        return text


class Patterned(_Coded, fields.String):
    """Reads text that must match from end to end. Any `|` in the pattern must be inside a group."""

    def __init__(self, pattern: str, wanted: str, **options: Any) -> None:
        super().__init__(**options)
        self._declare(pattern=f"^{pattern}$")
        self._match = re.compile(pattern).fullmatch
        self._wanted = wanted

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not (isinstance(value, str) and self._match(value)):
            raise misfit("wrong_format" if isinstance(value, str) else "wrong_type", self._wanted)
        return value


class Several(_Coded, fields.List[Any]):
    """Reads a list. Its length is checked first and few faults are sought, so junk is cheap."""

    def __init__(self, item: fields.Field[Any], least: int, most: int, **options: Any) -> None:
        super().__init__(item, **options)
        self._declare(minItems=least, maxItems=most)
        self._lengths = range(least, most + 1)
        size = {most: f"exactly {most}", 0: f"at most {most}"}.get(least, f"{least} to {most}")
        self._wanted = f"Must be a list of {size} items."

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        value = [] if value == {} else value  # Lua writes an empty list as an empty object.
        if not isinstance(value, list | tuple):
            raise self.make_error("invalid")
        if len(value) not in self._lengths:
            raise misfit("out_of_range", self._wanted)
        items, faults = [], {}
        for index, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                faults[index] = error.messages
                if len(faults) == FAULTS_SHOWN:
                    break
        if faults:
            raise ValidationError(faults)
        return tuple(items)


class Labels(_Coded, fields.Dict):
    """Reads an object that has text under keys of the client's own choosing."""

    def __init__(self, most: int, key: Text, value: Text, **options: Any) -> None:
        super().__init__(key, value, **options)
        self._most, self._key, self._value = most, key, value

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, str]:
        value = {} if value == [] else value  # PHP writes an empty object as an empty list.
        if not isinstance(value, dict):
            raise misfit("wrong_type", "Must be a JSON object.")
        if len(value) > self._most:
            raise misfit("out_of_range", f"Must have at most {self._most} keys.")
        for key, text in value.items():
            try:
                self._key.deserialize(key)
                self._value.deserialize(text)
            except ValidationError as error:
                raise ValidationError({key: error.messages}) from None
        return value


def unless_empty(items: Any) -> Any:
    """Takes an empty list as none, since some generated clients send `[]` for a list left out."""
    return None if items in ([], {}) else items


def _check_visible(name: str) -> None:
    if shown_name(name) is None:
        raise misfit("wrong_format", "Must have a character that can be seen, or be left out.")


def name() -> Text:
    """Returns the field for a player's name."""
    return Text(1, 64, validate=_check_visible, metadata=field_docs(ABOUT_A_NAME, "Player 1"))
