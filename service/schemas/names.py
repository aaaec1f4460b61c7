"""Makes a player's name safe to show beside other text."""

import re
from functools import lru_cache
from itertools import groupby, islice
from unicodedata import category

_BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
# These characters change the direction of the text that follows, even beyond the name's end.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# These characters are drawn as nothing, though Unicode does not class them as spaces or formatting.
_FILLERS = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
_MOST_MARKS = 4  # More accents than this on one letter run over the lines above and below.


@lru_cache(maxsize=4096)
def shown_name(name: str) -> str | None:
    """Returns the name on one line, with nothing that affects its surroundings.

    It returns None if nothing of the name can be seen.
    """
    text = _DIRECTIONS.sub("", _BREAKS.sub(" ", name)).strip()
    if all(map(_takes_no_ink, _FILLERS.sub("", text))):
        return None
    runs = groupby(text, key=lambda character: category(character) in ("Mn", "Me"))
    return "".join(
        "".join(islice(run, _MOST_MARKS if are_marks else None)) for are_marks, run in runs
    )


def _takes_no_ink(character: str) -> bool:
    return category(character) in ("Zs", "Cf", "Mn", "Me")
