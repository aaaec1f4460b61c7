"""Prints docs/reference.md: the tables of settings, errors, events and metrics."""

import ast
import inspect
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import NODEFAULT, Struct, structs
from prometheus_client import REGISTRY
from prometheus_client.metrics import MetricWrapperBase

import service.runtime.metrics  # noqa: F401 Importing it registers the metrics.
from service.routes.http.statuses import ERRORS
from service.schemas.answers.events import Event
from service.settings import Settings, variable
from service.settings.apps import App

PAGE = """\
# Settings, errors, events and metrics

`make openapi` writes this page from the code.

## Settings

Quotes and white space around a value are dropped, and an empty variable counts as unset.

{settings}

## Errors

An error's body is of the type `application/problem+json`. Branch on its `code`, and show its
`detail` if you have no words of your own.

{errors}

## Events

{events}

## Metrics

They are summed over a server's workers, unless a row says otherwise.

{metrics}
"""


def table(heading: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    lines = heading, ("---",) * len(heading), *rows
    texts = (" | ".join(map(str, line)) for line in lines)
    return "\n".join(f"| {' '.join(text.split())} |" for text in texts)


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def meanings_in(kind: type[Struct]) -> dict[str, str]:
    """Returns the docstring that stands under each field which has one."""
    [definition] = ast.parse(inspect.getsource(kind)).body
    return {
        field.target.id: below.value.value
        for field, below in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr)
    }


def default_of(field: structs.FieldInfo) -> str:
    if field.default is NODEFAULT:
        return "varies"
    if isinstance(field.default, frozenset | tuple):
        return quoted(field.default) or "none"
    return "none" if field.default in ("", None) else f"`{str(field.default).lower()}`"


def settings() -> Iterator[tuple[str, str, str]]:
    for kind, name_of in ((Settings, variable), (App, App("<name>").variable)):
        meanings = meanings_in(kind)
        for field in structs.fields(kind):
            if field.name not in ("named_apps", "name"):
                yield f"`{name_of(field.name)}`", default_of(field), meanings[field.name]


def metrics() -> Iterator[tuple[str, str]]:
    for collector in REGISTRY._collector_to_names:
        if isinstance(collector, MetricWrapperBase):
            [family] = collector.describe()
            name = family.name + "_total" * (family.type == "counter")
            labels = f" by {quoted(collector._labelnames)}" if collector._labelnames else ""
            yield f"`{name}`{labels}", family.documentation


errors = ((error.status, quoted(error.codes), error.advice) for error in ERRORS)
events = ((f"`{each.__struct_config__.tag}`", each.__doc__) for each in Event.__subclasses__())
tables = {
    "settings": table(("variable", "default", "meaning"), settings()),
    "errors": table(("status", "code", "what to do"), errors),
    "events": table(("type", "what happened"), events),
    "metrics": table(("metric", "meaning"), metrics()),
}
print(PAGE.format(**tables), end="")
