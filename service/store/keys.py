"""Names the Redis keys of games, indexes, queues, counters, shares and outages."""

import re
from typing import NamedTuple

_ID = re.compile(r"[0-9a-f]{32}")
_TAG_LENGTH = 16
GAME_PATTERN = f"ristiklappi:{{{'?' * _TAG_LENGTH}}}{'?' * _TAG_LENGTH}"
KEYRING_KEY = "ristiklappi:signing-keys"


class GameKeys(NamedTuple):
    game: str  # The game's commits are published on a channel of the same name.
    log: str
    rounds: str
    receipts: str


def is_game_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def id_beside(game_id: str, random_id: str) -> str:
    """Returns a new id in the game's Cluster slot, so that one script can write both games."""
    return game_id[:_TAG_LENGTH] + random_id[_TAG_LENGTH:]


def keys_of(game_id: str) -> GameKeys:
    game = f"ristiklappi:{{{game_id[:_TAG_LENGTH]}}}{game_id[_TAG_LENGTH:]}"
    return GameKeys(game, f"{game}:log", f"{game}:rounds", f"{game}:receipts")


def game_id_in(key: str) -> str:
    return key.partition("{")[2].replace("}", "")


def counter_key(name: str) -> str:
    return f"ristiklappi:count:{name}"


def index_key(app: str) -> str:
    return f"ristiklappi:games:{app}"


def queue_key(job: str, shard: int) -> str:
    return f"ristiklappi:due:{job}:{shard}"


def first_try_key(name: str) -> str:
    return f"ristiklappi:first:{name}"


def share_key(tag: int, client: str) -> str:
    return f"ristiklappi:share:{{{tag}}}:{client}"


def room_keys(tag: int) -> tuple[str, str]:
    """Returns the keys of the rounds for which room is kept, and of their number."""
    return f"ristiklappi:room:{{{tag}}}", f"ristiklappi:room:{{{tag}}}:count"


def uptime_keys(tag: int) -> tuple[str, str]:
    """Returns the keys of the latest beat and of the outages. They share a Cluster slot."""
    return f"ristiklappi:uptime:{{{tag}}}", f"ristiklappi:uptime:{{{tag}}}:outages"
