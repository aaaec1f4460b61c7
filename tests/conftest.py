import gc
import os
from contextlib import ExitStack, closing, suppress

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support", "tests.web.pages")

from tests.support.client import connect  # noqa: E402
from tests.support.forking import ForkedServer  # noqa: E402
from tests.support.processes import RedisServer, Server, run  # noqa: E402
from tests.support.receiver import Receiver  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Files start in this order, so that no core is left idle. The longest come first, and those that
# mostly wait for a clock run beside them.
ORDER = (
    "tests/contract/test_schemathesis.py",
    "tests/upgrade/",
    "tests/jobs/",
    "tests/referee/",
    "tests/server/",
    "tests/store/",
    "tests/web/",
    "tests/contract/",
    "tests/docs/",
    "tests/deploy/",
    "tests/bots/",
    "tests/routes/",
)


def pytest_configure(config):
    gc.set_threshold(50_000)  # The garbage collector runs less often than by default.
    config.option.loadscopereorder = False  # xdist would start the files with most tests first.
    # A process that wakes need not interrupt the one that runs, which halves the switches between
    # them. Servers and browsers inherit the policy. Only Linux has it, and a sandbox may refuse it.
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def pytest_collection_modifyitems(items):
    def place(item):
        places = (place for place, path in enumerate(ORDER) if item.nodeid.startswith(path))
        return next(places, len(ORDER))

    items.sort(key=place)
    gc.freeze()  # The garbage collector need not walk through all that has been imported.


@pytest.fixture(scope="session")
def redis():
    with closing(RedisServer()) as redis:
        yield redis


@pytest.fixture(scope="session")
def server(redis):
    """Most tests share this server, which is started by the command that an operator uses."""
    with closing(Server(redis.url)) as server:
        yield server


@pytest.fixture(scope="session")
def api(server):
    with connect(server) as api:
        yield api


@pytest.fixture(scope="session")
def other_api(redis):
    """A second server on the same Redis."""
    with closing(ForkedServer(redis.url, workers=2)) as server, connect(server) as api:
        yield api


@pytest.fixture
def own():
    """Closes a test's own servers and clients after it."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def api_with(redis, own):
    """Starts a server with settings of its own."""
    return lambda **settings: own(connect(own(ForkedServer(redis.url, **settings))))


@pytest.fixture
def receiver(own):
    return own(Receiver())


@pytest.fixture
def certificate(tmp_path):
    """Self-signed, and with only a DNS name. Its key.pem is beside it."""
    run(
        *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"),
        *("-addext", "subjectAltName=DNS:localhost", "-keyout", "key.pem", "-out", "ca.pem"),
        cwd=tmp_path,
    )
    return tmp_path / "ca.pem"
