"""A bound on what waiting greenlets may hold."""

import errno
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import gevent
from greenlet import greenlet

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Evicted(ConnectionResetError):
    """gunicorn closes a connection quietly on this."""


class Room:
    """When it is full, whoever has waited longest leaves: a newcomer is never kept out."""

    def __init__(self, capacity: int) -> None:
        self._free = capacity
        self._weights: OrderedDict[greenlet, int] = OrderedDict()

    def wait(self, weight: int, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Makes a call that may block. It may raise `Evicted` instead of returning."""
        waiter = gevent.getcurrent()
        self._weights[waiter] = weight
        self._free -= weight
        try:
            if self._free < 0:
                gevent.get_hub().loop.run_callback(self._make_room)
                gevent.sleep()
            return call(*arguments)
        finally:
            self._free += self._weights.pop(waiter)

    def evict(self) -> bool:
        """Only for the event loop to call, as all who are in the room are then blocked."""
        waiter = next(iter(self._weights), None)
        if waiter is not None:
            waiter.throw(Evicted(errno.ECONNRESET, "Evicted"))
        return waiter is not None

    def _make_room(self) -> None:
        while self._free < 0:
            self.evict()
