from contextlib import ExitStack, closing

import pytest
import trustme
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support", "tests.web.pages")

from tests.support.client import connect  # noqa: E402
from tests.support.forking import ForkedServer  # noqa: E402
from tests.support.processes import RedisServer, Server  # noqa: E402
from tests.support.receiver import Receiver  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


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
    """Names only `localhost`. The file holds its CA too, and its key.pem is beside it."""
    authority = trustme.CA()
    issued = authority.issue_cert("localhost")
    issued.private_key_pem.write_to_path(tmp_path / "key.pem")
    (tmp_path / "ca.pem").write_bytes(
        issued.cert_chain_pems[0].bytes() + authority.cert_pem.bytes()
    )
    return tmp_path / "ca.pem"
