"""Errors, and answers about the service itself."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from service.schemas.answers.fields import about


class Fault(Struct):
    """One thing to change in a request. It has a `pointer` or a `parameter`."""

    detail: str
    pointer: Annotated[str | None, about("Into the body.", "#/move")] = None
    parameter: Annotated[str | None, about("In the path, query or headers.")] = None


class Problem(Struct):
    """An error, as RFC 9457 lays it out."""

    type: Annotated[str, about("The code as a URI.")]
    title: str
    status: int
    code: Annotated[str, about("Stable, for programs. Later releases may add codes.")]
    detail: Annotated[str, about("The cause, for people.")]
    errors: Annotated[Sequence[Fault] | None, about("With `invalid_request`.")] = None
    version: Annotated[int | None, about("With `stale_version`: the game's version now.")] = None
    play_index: Annotated[int | None, about("In a position: the play at fault, from 0.")] = None
    round: Annotated[int | None, about("In a record: the round at fault, from 1.")] = None
    move_index: Annotated[
        int | None, about("In a record: the move at fault in that round, from 0.")
    ] = None


class Health(Struct):
    """All is well."""

    status: Annotated[str, about("Always `ok`.", "ok")] = "ok"
