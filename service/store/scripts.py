"""Loads the scripts in `lua/`. A line `--include name` in one stands for that file's text."""

import re
from importlib.resources import files

from service.redis_io.scripts import Script


def script(name: str) -> Script:
    return Script(_source_of(name))


def _source_of(name: str) -> str:
    text = (files("service.store") / "lua" / f"{name}.lua").read_text()
    return re.sub(r"(?m)^--include (\w+)\n", lambda line: _source_of(line[1]), text)
