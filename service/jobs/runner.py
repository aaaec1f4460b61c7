"""Runs a job for each mark that comes due in its queue. A mark says "look at this game".

Every worker runs every queue, so any worker takes over from one that has died.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import gevent
from gevent.pool import Group, Pool

from service.engine import Refusal
from service.errors import Code
from service.redis_io.client import StoreUnavailable
from service.runtime import logs
from service.runtime.pacing import let_others_in
from service.store.queue import SHARDS, Mark, Queue, Taken

# A job is given a game's id. It does what the game needs now, and returns the time when it must
# look again, or None. Two workers may run the same job on one game at once.
Job = Callable[[str], int | None]

# A runner polls no more often than this while it is throttled, or while no mark is due so soon.
# Every turn and every pause before a retry lasts at least as long, so it finds their marks in time.
_SLOW_POLL_SECONDS = 1


class Pace(NamedTuple):
    """Says how many games a runner works on at once, and how often it looks for more."""

    at_once: int
    lease_seconds: int  # A mark that was taken comes due again after this long.
    poll_seconds: float
    late_seconds: int = 0  # A mark is left to other servers until it has been due for this long.
    # Shards that poll this far apart need only one connection, but wake the worker more often.
    stagger_seconds: float = 0


class Runner:
    """Polls one queue, and runs its job for each due mark in a pool of greenlets."""

    def __init__(
        self, queue: Queue, job: Job, pace: Pace, is_throttled: Callable[[], bool] = lambda: False
    ) -> None:
        self._queue = queue
        self._job = job
        self._pace = pace
        self._is_throttled = is_throttled
        self._pool = Pool(pace.at_once)
        self._polling = Group()

    def start(self) -> None:
        # Runners start at random times, so that their polls can share connections.
        delay = random.random() * self._pace.poll_seconds
        for shard in range(SHARDS):
            self._polling.spawn(self._poll, shard, delay + shard * self._pace.stagger_seconds)

    def stop(self) -> None:
        self._polling.kill()

    def run_now(self, game_id: str, work: Callable[[], int | None]) -> bool:
        """Starts work that has no mark. Returns False if there is no room for it."""
        if not self._polling or self._pool.full() or self._is_throttled():
            return False
        self._pool.spawn(self._run, game_id, work)
        return True

    def _poll(self, shard: int, delay: float) -> None:
        """Takes due marks from one shard of the queue for ever, and starts the job for each."""
        pace = self._pace
        done: list[Mark] = []  # The next poll removes these marks, which saves a call for each.
        gevent.sleep(delay)
        while True:
            self._pool.wait_available()
            is_throttled = self._is_throttled()
            most = 1 if is_throttled else pace.at_once // SHARDS
            taken = Taken([], first_due_in=0)
            to_remove, done[:] = list(done), []
            with surviving():
                lease, late_by = pace.lease_seconds * 1000, pace.late_seconds * 1000
                taken = self._queue.take(shard, most, lease, late_by, to_remove)
            for mark in taken.marks:
                let_others_in()
                self._pool.spawn(self._run_mark, mark, done)
            if is_throttled or taken.first_due_in > _SLOW_POLL_SECONDS * 1000:
                gevent.sleep(max(pace.poll_seconds, _SLOW_POLL_SECONDS))
            else:
                gevent.sleep(0 if len(taken.marks) == most else pace.poll_seconds)

    def _run_mark(self, mark: Mark, done: list[Mark]) -> None:
        if self._run(mark.game_id, partial(self._job, mark.game_id), mark):
            done.append(mark)

    def _run(self, game_id: str, work: Callable[[], int | None], mark: Mark | None = None) -> bool:
        """Does the work, and returns whether the game's mark can be dropped.

        After a failure the mark is kept, and it comes due again when its lease ends.
        """
        with surviving():
            try:
                again_at = work()
            except Refusal as refusal:
                # The only other refusal is `newer_format`. That mark is kept for a newer server.
                return refusal.code is Code.GAME_NOT_FOUND
            if again_at is None:
                return True
            self._queue.add(game_id, again_at, instead_of=mark)
        return False


class Routine:
    """Does chores that belong to no game over and over, one at a time and with a pause between."""

    def __init__(self, pause_seconds: float, *chores: Callable[[], None]) -> None:
        self._pause_seconds = pause_seconds
        self._chores = chores
        self._running = Group()

    def start(self) -> None:
        self._running.spawn(self._run)

    def stop(self) -> None:
        self._running.kill()

    def _run(self) -> None:
        # It starts at a random time, so that it can share a connection with other periodic work.
        gevent.sleep(random.random())
        while True:
            gevent.sleep(self._pause_seconds)
            for chore in self._chores:
                with surviving():
                    chore()


@contextmanager
def surviving() -> Iterator[None]:
    """Keeps a background loop going after any failure."""
    try:
        yield
    except StoreUnavailable:  # The requests that fail already log that Redis is unavailable.
        pass
    except Exception as error:
        logs.write("error", "A background job failed.", **logs.describe(error))
