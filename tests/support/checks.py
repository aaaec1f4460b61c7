"""Runs the service's checks of a Redis, with no server."""

from service.redis_io import preflight


def examine(url, demands=None):
    return preflight.examine(preflight.reach(url), demands or preflight.Demands())
