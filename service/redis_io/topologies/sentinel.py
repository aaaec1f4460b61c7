"""Follows the primary that Sentinel names.

After a failover the old primary takes writes for ten seconds more, and then drops them. No error
warns of that, so the sentinels are polled all the time.
"""

import time
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import gevent
from redis.exceptions import ConnectionError

from service.redis_io.connections import REDIS_TROUBLE, Node, first_answer, outcome_of
from service.redis_io.roll import Watch
from service.redis_io.topologies.census import Census, census_by, fields_of, watch_in
from service.redis_io.topologies.topology import Address, Options, node_at
from service.runtime import logs

POLL_SECONDS = 0.25
SILENCE_SECONDS = 3  # Sentinels tell each other of a failover within two seconds.


class _Choice(NamedTuple):
    """Records which primary a sentinel named, and when it did."""

    epoch: int  # Each failover raises the epoch.
    address: Address
    told_at: float


class Sentinels:
    def __init__(self, sentinels: list[Node], name: str, options: Options) -> None:
        self._sentinels = sentinels
        self._name = name
        self._options = options
        self._told: dict[Node, _Choice] = {}
        self._address: Address | None = None
        self._primary: Node | None = None
        self._polling: list[gevent.Greenlet[[Node], None]] = []

    def node_of(self, key: str) -> Node:
        if self._primary is None:
            raise ConnectionError("No sentinel has named a primary.")
        if not self._polling:
            self._polling = [gevent.spawn(self._poll, each) for each in self._sentinels]
        return self._primary

    def primaries(self) -> list[Node]:
        return [self._primary] if self._primary else []

    def refresh(self) -> None:
        first_answer(partial(self._ask, each) for each in self._sentinels)

    def watch_on(self, primary: Node) -> Watch:
        questions = (partial(census_by, each, self._name) for each in self._sentinels)
        answers = [each.get() for each in [gevent.spawn(outcome_of, each) for each in questions]]
        if censuses := [each for each in answers if isinstance(each, Census)]:
            return watch_in(censuses, primary.name)
        raise ConnectionError(f"No sentinel tells of the replicas: {answers[0]}")

    def _poll(self, sentinel: Node) -> None:
        while True:
            gevent.sleep(POLL_SECONDS)
            with suppress(*REDIS_TROUBLE):
                self._ask(sentinel)

    def _ask(self, sentinel: Node) -> None:
        """Asks one sentinel for the primary, and then follows the choice with the highest epoch."""
        # Once a replica is promoted, the first reply has the new epoch but still the old address.
        fields, (host, port) = sentinel.exchange(
            ("SENTINEL", "MASTER", self._name), ("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._name)
        )
        epoch = int(fields_of(fields)["config-epoch"])
        self._told[sentinel] = _Choice(epoch, (host.decode(), int(port)), time.monotonic())
        self._forget_the_silent()
        self._follow(max(self._told.values()).address)

    def _forget_the_silent(self) -> None:
        """Drops the choices of sentinels that have stopped answering.

        Sentinels that restart without their state count epochs from 0 again. A dead sentinel would
        then keep the highest epoch for ever, so it has to be forgotten.

        But if most sentinels are silent, the few that answer may be cut off and out of date. The
        silent ones are then remembered, unless the primary itself says that it is now a replica.
        """
        lately = time.monotonic() - SILENCE_SECONDS
        heard = {each: choice for each, choice in self._told.items() if choice.told_at > lately}
        if 2 * len(heard) >= len(self._sentinels) or (self._primary and self._primary.is_demoted):
            self._told = heard

    def _follow(self, address: Address) -> None:
        """Makes the server at this address the primary, and retires the old connections."""
        # The same host name may now lead to another server, which only a new connection reaches.
        is_new = address != self._address
        if is_new or (self._primary and self._primary.is_demoted):
            old, self._primary = self._primary, node_at(address, self._options)
            self._address = address
            if old:
                old.retire()
            if old and is_new:
                logs.write("warning", f"Sentinel names a new primary: {self._primary.name}.")
