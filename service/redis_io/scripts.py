"""Loads and runs the Lua scripts. A line `--include name` in one stands for that file's text."""

import re
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis.exceptions import NoScriptError

from service.redis_io.connections import Node


class Script:
    def __init__(self, name: str) -> None:
        self.source = _source_of(name)
        self.sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()

    def run(
        self, node: Node, keys: tuple[str, ...], arguments: tuple[Any, ...], *after: tuple[Any, ...]
    ) -> list[Any]:
        """Returns the script's reply, and the replies to the commands that are sent after it."""
        try:
            return node.exchange(("EVALSHA", self.sha, len(keys), *keys, *arguments), *after)
        except NoScriptError:
            return node.exchange(("EVAL", self.source, len(keys), *keys, *arguments), *after)


def _source_of(name: str) -> str:
    text = (files("service.store") / "lua" / f"{name}.lua").read_text()
    return re.sub(r"(?m)^--include (\w+)\n", lambda line: _source_of(line[1]), text)
