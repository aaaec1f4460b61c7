"""Has each primary rewrite its append-only file twice a day, which drops deleted games from it.

Redis itself does so only once the file has doubled, which a quiet service may take months to do.
"""

import gevent
from gevent.pool import Group

from service.jobs.runner import surviving
from service.store.games import Store

PERIOD_SECONDS = 12 * 60 * 60
CHECK_SECONDS = 60


class Compaction:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._running = Group()

    def start(self) -> None:
        self._running.spawn(self._run)

    def stop(self) -> None:
        self._running.kill()

    def _run(self) -> None:
        while True:
            gevent.sleep(CHECK_SECONDS)
            for tag in self._store.tags.of_every_primary():
                with surviving():
                    # Of all the workers, the first to count in each period does it.
                    if self._store.count(f"compaction:{{{tag}}}", PERIOD_SECONDS)[0] == 1:
                        self._store.compact(tag)
