"""Has each primary rewrite its append-only file twice a day, which drops deleted games from it.

Redis itself does so only once the file has doubled, which a quiet service may take months to do.
"""

from service.jobs.runner import surviving
from service.store.games import Store

PERIOD_SECONDS = 12 * 60 * 60
CHECK_SECONDS = 60


def compact_if_due(store: Store) -> None:
    for tag in store.tags.of_every_primary():
        with surviving():
            # Of all the workers, the first to count in each period does it.
            if store.count(f"compaction:{{{tag}}}", PERIOD_SECONDS)[0] == 1:
                store.compact(tag)
