"""Works through an agenda. Every worker does, so any takes over from one that has died."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import gevent
from gevent.pool import Pool

from service import logs
from service.codes import Code
from service.engine import Refusal
from service.fairness import let_others_in
from service.store.agenda import SHARDS, Agenda, Mark
from service.store.link import StoreUnavailable

# Does what a game needs, and gives the time at which it needs more. It may be run twice at once.
Job = Callable[[str], int | None]


class Pace(NamedTuple):
    at_once: int
    lease_seconds: int  # After which a mark that was taken comes due again.
    poll_seconds: float


class Runner:
    def __init__(self, agenda: Agenda, job: Job, pace: Pace) -> None:
        self._agenda = agenda
        self._job = job
        self._pool = Pool(pace.at_once)
        self._pace = pace
        self._polling: list[gevent.Greenlet[[int], None]] = []

    def start(self) -> None:
        self._polling = [gevent.spawn(self._poll, shard) for shard in range(SHARDS)]

    def stop(self) -> None:
        gevent.killall(self._polling)
        self._polling = []

    def run_now(self, mark: Mark) -> None:
        """If there is room. If not, the mark comes due soon."""
        if self._polling and not self._pool.full():
            self._pool.spawn(self._run, mark)

    def _poll(self, shard: int) -> None:
        most = self._pace.at_once // SHARDS
        while True:
            self._pool.wait_available()
            marks = []
            with _surviving():
                marks = self._agenda.take(shard, most, self._pace.lease_seconds * 1000)
            for mark in marks:
                let_others_in()
                self._pool.spawn(self._run, mark)
            gevent.sleep(0 if len(marks) == most else self._pace.poll_seconds)

    def _run(self, mark: Mark) -> None:
        """After a failure the mark stays, and comes due again."""
        with _surviving():
            again_at = None
            with unless_gone():
                again_at = self._job(mark.game_id)
            if again_at:
                self._agenda.add(Mark(mark.game_id, str(again_at)), again_at, instead_of=mark)
            else:
                self._agenda.remove(mark)


@contextmanager
def _surviving() -> Iterator[None]:
    try:
        yield
    except (StoreUnavailable, Refusal):  # Requests log the first. The second is a newer format.
        pass
    except Exception as error:
        logs.write("error", "A background job failed.", **logs.describe(error))


@contextmanager
def unless_gone() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code is not Code.GAME_NOT_FOUND:
            raise
