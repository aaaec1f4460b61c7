"""Runs a Lua script, and sends its text only to a server that does not have it yet."""

import re
from contextlib import suppress
from functools import cached_property
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis.exceptions import NoScriptError, ResponseError

from service.redis_io.connections import Node

# A primary that lacks `min-replicas-to-write`, or cannot write to its disk, answers with these.
TAKES_NO_WRITES = ("NOREPLICAS", "MISCONF")


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()

    def run(
        self, node: Node, keys: tuple[str, ...], arguments: tuple[Any, ...], *after: tuple[Any, ...]
    ) -> list[Any]:
        """Returns the script's reply, and the replies to the commands that are sent after it.

        A primary that takes no writes refuses any script that might make one. It is then asked
        again with a promise not to, so that a script which only reads still works.
        """
        try:
            return self._run(node, keys, arguments, after)
        except ResponseError as error:
            if str(error).startswith(TAKES_NO_WRITES) and not after:
                with suppress(ResponseError):  # The script has stopped at its first write.
                    return self._without_writes._run(node, keys, arguments, after)
            raise

    @cached_property
    def _without_writes(self) -> "Script":
        return Script(re.sub(r"\A#!lua.*", "#!lua flags=no-writes", self.source))

    def _run(
        self,
        node: Node,
        keys: tuple[str, ...],
        arguments: tuple[Any, ...],
        after: tuple[tuple[Any, ...], ...],
    ) -> list[Any]:
        try:
            return node.exchange(("EVALSHA", self.sha, len(keys), *keys, *arguments), *after)
        except NoScriptError:
            return node.exchange(("EVAL", self.source, len(keys), *keys, *arguments), *after)


def own_script(name: str) -> Script:
    """Loads one of the scripts in this folder."""
    return Script((files("service.redis_io") / f"{name}.lua").read_text())
