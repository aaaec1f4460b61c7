"""Builds the service's parts in the test's own process, for races that must be staged exactly."""

from service.app import create_app
from service.settings import Settings


def parts_on(url, **settings):
    """No job runs, as they start only with a request."""
    return create_app(Settings(redis_url=url, **settings)).extensions["parts"]
