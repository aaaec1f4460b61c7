"""Provides all the text that players read. Each `<tag>.toml` here is one language's catalogue."""

import tomllib
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import lru_cache
from importlib.resources import files
from itertools import cycle
from string import Formatter
from typing import Any, NamedTuple


class Message(NamedTuple):
    """Names a sentence and holds its facts, in no language yet."""

    key: str
    facts: Mapping[str, object]


class Mood(StrEnum):
    """Names the forms of a verb, in the order in which a catalogue's `[verbs]` lists them."""

    DOES = auto()
    DID = auto()
    WOULD = auto()
    WOULD_HAVE = auto()


class Language(Formatter):
    """Makes sentences from a catalogue. `{seat:genitive}` is the fact `seat` in that word form."""

    def __init__(self, tag: str, catalogue: str) -> None:
        self.tag = tag
        tables = tomllib.loads(catalogue)
        self.forms: dict[str, dict[str, str]] = tables.pop("forms")
        # A verb that has only a present and a past uses them for what would be, too.
        for verb, words in tables.pop("verbs").items():
            self.forms[verb] = dict(zip(Mood, cycle(words)))
        self.sentences = _flattened(tables)

    def say(self, key: str, /, **facts: object) -> str:
        """Returns the sentence of this key, with the facts filled in."""
        sentence = "".join(
            text + (self.format_field(facts[name], form or "") if name else "")
            for text, name, form, _ in self.parse(self.sentences[key])
        )
        return sentence[0].upper() + sentence[1:]

    @lru_cache(maxsize=1024, typed=True)  # noqa: B019 (A language lives as long as the process.)
    def word(self, value: object, form: str) -> str:
        """Returns the form's word for the value, or its `other` if the value is not listed."""
        words = self.forms[form]
        return self.format(words.get(str(value)) or words["other"], value)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list):
            return ", ".join(self.format_field(each, format_spec) for each in value)
        return self.word(value, format_spec) if format_spec else str(value)


def _flattened(table: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """Returns the sentences of nested tables, under dotted keys such as `verdicts.draw`."""
    flat: dict[str, str] = {}
    for name, value in table.items():
        key = prefix + name
        flat |= _flattened(value, f"{key}.") if isinstance(value, dict) else {key: value}
    return flat


LANGUAGES = {
    tag: Language(tag, file.read_text("utf-8"))
    for file in sorted(files(__name__).iterdir(), key=str)
    if (tag := file.name.removesuffix(".toml")) != file.name
}
ENGLISH = LANGUAGES["en"]
