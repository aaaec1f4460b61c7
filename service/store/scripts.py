"""The Lua scripts."""

from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis.exceptions import NoScriptError

from service.store.node import Node


class Script:
    def __init__(self, name: str) -> None:
        self.source = (files("service.store") / "lua" / f"{name}.lua").read_text()
        self._sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()

    def run(
        self, node: Node, keys: tuple[str, ...], arguments: tuple[Any, ...], *after: tuple[Any, ...]
    ) -> list[Any]:
        """Its reply, and those of the commands that go after it on the same connection."""
        try:
            return node.exchange(("EVALSHA", self._sha, len(keys), *keys, *arguments), *after)
        except NoScriptError:
            return node.exchange(("EVAL", self.source, len(keys), *keys, *arguments), *after)
