from contextlib import closing

import pytest

from tests.support.client import connect
from tests.support.release import COMMIT, Release, is_in_history


@pytest.fixture(scope="session")
def release():
    if not is_in_history():
        pytest.skip(f"This copy has no git history with {COMMIT} in it.")
    with closing(Release()) as release:
        yield release


@pytest.fixture(scope="session")
def old_api(release, redis):
    """On the same Redis as `api`."""
    with closing(release.server(redis)) as server, connect(server, holds_to_spec=False) as api:
        yield api
