"""The manual's own commands, for tests to run as they are written."""

import re

from tests.support.processes import ROOT


def text_of(page):
    return (ROOT / page).read_text()


def blocks_in(page):
    return re.findall(r"```sh\n(.*?)```", text_of(page), re.DOTALL)


def block_with(page, words):
    [block] = [each for each in blocks_in(page) if words in each]
    return block


def add_the_manuals_user(redis):
    """Gives its part of a URL."""
    [line] = re.findall(r"^ACL SETUSER .*", text_of("docs/redis.md"), re.MULTILINE)
    redis.client.execute_command(*line.split())
    return "referee:password@"
