"""Finds the Redis that the settings name, and checks it before any command uses it."""

import time

from service.redis_io.client import RedisClient
from service.redis_io.preflight import Demands, Unreachable, examine, reach
from service.runtime import logs
from service.settings import Settings


def checked_client(settings: Settings, demands: Demands) -> RedisClient:
    """Returns a client of a Redis that meets the demands. It waits if the settings say so."""
    demands = demands.under(settings)
    give_up, last_told = time.monotonic() + settings.redis_wait_seconds, ""
    while True:
        try:
            redis = reach(settings.redis_url_with_password)
            for warning in examine(redis, demands):
                logs.write("warning", warning)
            return redis
        except Unreachable as error:
            if time.monotonic() >= give_up:
                raise
            if str(error) != last_told:
                logs.write("warning", f"{error} Waiting for it.")
            last_told = str(error)
            time.sleep(1)
