"""Calls a function after a time. A bare timer costs far less than a greenlet or a time-out."""

from collections.abc import Callable
from typing import Any

from gevent import get_hub


class Timer:
    """Rings once for each time that it is set. `ring` runs in the event loop, and must not wait."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._watcher: Any = get_hub().loop.timer(0)

    @property
    def is_running(self) -> bool:
        return bool(self._watcher.active)

    def set(self, seconds: float) -> None:
        """Rings after this time, instead of at any time that was set before."""
        self.cancel()
        self._watcher = get_hub().loop.timer(seconds)
        self._watcher.start(self._ring, update=True)

    def cancel(self) -> None:
        self._watcher.close()
