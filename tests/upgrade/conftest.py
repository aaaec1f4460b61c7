from contextlib import closing

import pytest

from tests.support.client import connect
from tests.support.release import PREVIOUS


@pytest.fixture(scope="session")
def release(installed):
    return installed(PREVIOUS)


@pytest.fixture(scope="session")
def old_api(release, redis):
    """A server of the previous release, on the same Redis as `api`."""
    with closing(release.server(redis)) as server, connect(server, holds_to_spec=False) as api:
        yield api
