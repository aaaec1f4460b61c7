"""Runs the service's checks of a Redis, with no server."""

from service.store import fitness


def examine(url):
    return fitness.examine(fitness.reach(url), fitness.Demands())
