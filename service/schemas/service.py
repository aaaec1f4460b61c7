"""The shapes of errors, and of answers about the service itself."""

from marshmallow import fields

from service.schemas.base import Shape, about


def _fact(description: str) -> fields.Integer:
    return fields.Integer(allow_none=True, metadata=about(description))


class Fault(Shape):
    """One thing to change in a request. It has a `pointer` or a `parameter`."""

    detail = fields.String()
    pointer = fields.String(allow_none=True, metadata=about("Into the body.", "#/move"))
    parameter = fields.String(allow_none=True, metadata=about("In the path, query or headers."))


class Problem(Shape):
    """An error, as RFC 9457 lays it out."""

    type = fields.String(metadata=about("The code as a URI."))
    title = fields.String()
    status = fields.Integer()
    code = fields.String(metadata=about("Stable, for programs. Later releases may add codes."))
    detail = fields.String(metadata=about("The cause, for people."))
    errors = fields.List(
        fields.Nested(Fault), allow_none=True, metadata=about("With `invalid_request`.")
    )
    version = _fact("With `stale_version`: the game's version now.")
    play_index = _fact("In a position: the play at fault, from 0.")
    round = _fact("In a record: the round at fault, from 1.")
    move_index = _fact("In a record: the move at fault in that round, from 0.")


class Health(Shape):
    """All is well."""

    status = fields.String(metadata=about("Always `ok`.", "ok"))
