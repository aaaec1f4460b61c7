"""Shares a worker among its requests, as gevent switches greenlets only when one of them waits."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import gevent
from gevent.hub import Hub, Waiter

T = TypeVar("T")


class Turnstile:
    """Lets `width` greenlets through for each poll of the sockets, in the order that they came."""

    def __init__(self, width: int) -> None:
        self._width = self._places = width
        self._waiting: deque[Waiter[None]] = deque()
        loop: Any = gevent.get_hub().loop
        # At the highest priority an idle watcher runs even when the loop is busy.
        self._next_poll = loop.idle(priority=loop.MAXPRI)

    def enter(self) -> None:
        """Returns at once if a place is free, and otherwise waits for this greenlet's turn."""
        if self._places and not self._waiting:
            self._places -= 1
            return
        waiter: Waiter[None] = Waiter()
        self._waiting.append(waiter)
        self._next_poll.start(self._reopen)
        waiter.get()

    def _reopen(self) -> None:
        self._places = self._width
        while self._places and self._waiting:
            self._places -= 1
            self._waiting.popleft().switch(None)
        if not self._waiting:
            self._next_poll.stop()


_for_long_jobs: WeakKeyDictionary[Hub, Turnstile] = WeakKeyDictionary()


def let_others_in() -> None:
    """Lets other requests run. A long loop calls it before each of its steps.

    All the long loops of a worker together take one step for each poll of the sockets.
    """
    hub = gevent.get_hub()
    if hub not in _for_long_jobs:
        _for_long_jobs[hub] = Turnstile(1)
    _for_long_jobs[hub].enter()


def in_steps(items: Sequence[T], step: int) -> Sequence[T]:
    """Returns the same items. A loop over them lets others in after every `step` of them."""
    if len(items) <= step:
        return items
    stepped = _Stepped(items)
    stepped.step = step
    return stepped


class _Stepped(tuple[T, ...]):
    """Holds items as a tuple does, but a loop over them pauses after every `step` items."""

    step: int

    def __iter__(self) -> Iterator[T]:
        for start in range(0, len(self), self.step):
            let_others_in()
            yield from self[start : start + self.step]
        let_others_in()  # The work that follows such a loop is seldom small.
