"""Follows the primary that Sentinel names.

After a failover the old primary takes writes for ten seconds more, and then drops them. No error
tells of that, so the sentinels are asked all the time.
"""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

import gevent
from redis.exceptions import ConnectionError

from service import logs
from service.store.node import REDIS_TROUBLE, Node, first_answer
from service.store.topology import Address, Options, node_at

POLL_SECONDS = 0.25


class _Choice(NamedTuple):
    epoch: int  # Each failover has a higher one.
    address: Address


class Sentinels:
    def __init__(self, sentinels: list[Node], name: str, options: Options) -> None:
        self._sentinels = sentinels
        self._name = name
        self._options = options
        self._told: dict[Node, _Choice] = {}
        self._address: Address | None = None
        self._primary: Node | None = None
        self._watching: list[gevent.Greenlet[[Node], None]] = []

    def node_of(self, key: str) -> Node:
        if self._primary is None:
            raise ConnectionError("No sentinel has named a primary.")
        if not self._watching:
            self._watching = [gevent.spawn(self._watch, each) for each in self._sentinels]
        return self._primary

    def primaries(self) -> list[Node]:
        return [self._primary] if self._primary else []

    def refresh(self) -> None:
        first_answer(partial(self._ask, each) for each in self._sentinels)

    def _watch(self, sentinel: Node) -> None:
        while True:
            gevent.sleep(POLL_SECONDS)
            with suppress(*REDIS_TROUBLE):
                self._ask(sentinel)

    def _ask(self, sentinel: Node) -> None:
        # The first has the new epoch as soon as a replica is promoted, but not yet its address.
        fields, (host, port) = sentinel.exchange(
            ("SENTINEL", "MASTER", self._name), ("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._name)
        )
        epoch = int(fields[fields.index(b"config-epoch") + 1])
        self._told[sentinel] = _Choice(epoch, (host.decode(), int(port)))
        self._follow(max(self._told.values()).address)

    def _follow(self, address: Address) -> None:
        if address != self._address:
            old, self._primary = self._primary, node_at(address, self._options)
            self._address = address
            if old:
                logs.write("warning", f"Sentinel names a new primary: {self._primary.name}.")
                old.retire()
