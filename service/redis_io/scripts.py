"""Runs a Lua script, and sends its text only to a server that does not have it yet."""

from hashlib import sha1
from typing import Any

from redis.exceptions import NoScriptError

from service.redis_io.connections import Node


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()

    def run(
        self, node: Node, keys: tuple[str, ...], arguments: tuple[Any, ...], *after: tuple[Any, ...]
    ) -> list[Any]:
        """Returns the script's reply, and the replies to the commands that are sent after it."""
        try:
            return node.exchange(("EVALSHA", self.sha, len(keys), *keys, *arguments), *after)
        except NoScriptError:
            return node.exchange(("EVAL", self.source, len(keys), *keys, *arguments), *after)
