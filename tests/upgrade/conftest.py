from contextlib import closing

import pytest

from tests.support.client import connect
from tests.support.release import COMMITS, PREVIOUS, Release, is_in_history


@pytest.fixture(scope="session")
def release():
    if not is_in_history(COMMITS[PREVIOUS]):
        pytest.skip(f"This copy has no git history with release {PREVIOUS} in it.")
    with closing(Release(COMMITS[PREVIOUS])) as release:
        yield release


@pytest.fixture(scope="session")
def old_api(release, redis):
    """A server of the previous release, on the same Redis as `api`."""
    with closing(release.server(redis)) as server, connect(server, holds_to_spec=False) as api:
        yield api
