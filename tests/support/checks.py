"""Runs the service's checks of a Redis, with no server."""

from service.redis_io import preflight


def examine(url):
    return preflight.examine(preflight.reach(url), preflight.Demands())
