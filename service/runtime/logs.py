"""Writes the log to standard error, as one JSON object on each line.

No secret can reach a log because nothing that a client sent is written to it: no path, query,
header or body, and no exception's message, which might quote them. Redis's errors quote nothing.
"""

import logging
import os
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from msgspec import json

# gunicorn's messages that start like this go on to quote the request, so they are cut short.
_QUOTING = ("Invalid request", "Error handling request")


def write(level: str, message: str, **fields: Any) -> None:
    """Logs one line. It makes a single write, so that the lines of several workers never mix."""
    line = json.encode({"time": datetime.now(UTC), "level": level, "message": message, **fields})
    with suppress(OSError):
        os.write(2, line + b"\n")


def describe(error: BaseException) -> dict[str, Any]:
    """Returns the error's type and traceback for the log, without its message."""
    frames = traceback.extract_tb(error.__traceback__)
    return {
        "error": type(error).__name__,
        "traceback": [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames],
    }


class JsonHandler(logging.Handler):
    """Logs the messages that gunicorn and other libraries send through `logging`."""

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        message = next(filter(message.startswith, _QUOTING), message)
        error = record.exc_info[1] if record.exc_info else None
        fields = describe(error) if error else {}
        write(record.levelname.lower(), message, logger=record.name, **fields)
