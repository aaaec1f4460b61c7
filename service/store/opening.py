"""Finds the Redis that the settings name, and checks it before any command uses it."""

import time

from service import logs
from service.settings import Settings
from service.store.fitness import Demands, Unreachable, examine, reach
from service.store.link import Link


def checked_link(settings: Settings, demands: Demands) -> Link:
    """Returns a link to a Redis that meets the demands. It waits as long as the settings allow."""
    demands = demands._replace(
        allows_loss=settings.allow_lossy_redis, wait_replicas=settings.wait_replicas
    )
    give_up, last_told = time.monotonic() + settings.redis_wait_seconds, ""
    while True:
        try:
            link = reach(settings.redis_url_with_password)
            for warning in examine(link, demands):
                logs.write("warning", warning)
            return link
        except Unreachable as error:
            if time.monotonic() >= give_up:
                raise
            if str(error) != last_told:
                logs.write("warning", f"{error} Waiting for it.")
            last_told = str(error)
            time.sleep(1)
