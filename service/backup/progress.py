"""Shows how far a backup or a restore has got."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def with_progress(games: Iterable[T], action: str, total: int | None = None) -> Iterator[T]:
    """Shows progress on a terminal, once the work has taken a second."""
    yield from tqdm(games, action, total, leave=False, unit=" games", delay=1, disable=None)
