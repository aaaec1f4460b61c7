"""Next, with the client in a route handler and the manual's hook in a client component."""

import re
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from tests.package.npm import environment
from tests.support.apps import App
from tests.support.forking import ForkedServer
from tests.support.manual import text_of
from tests.support.processes import eventually, free_port, run

NEXT = ("node", "node_modules/next/dist/bin/next")

pytestmark = pytest.mark.timeout(900)  # A busy machine takes minutes over a build.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def site(installed):
    site = installed("tests/package/next")
    [hook] = re.findall(r"```ts\n(.*?useSyncExternalStore.*?)```", text_of("docs/clients.md"), re.S)
    (site / "app/useGame.ts").write_text(hook)
    return site


@contextmanager
def serving(**options):
    port = free_port()
    with subprocess.Popen([*NEXT, "start", "-H", "127.0.0.1", "-p", str(port)], **options) as site:
        try:
            url = f"http://127.0.0.1:{port}"
            eventually(lambda: httpx.get(url, trust_env=False), 120, [httpx.TransportError])
            yield url
        finally:
            site.kill()


@pytest.mark.parametrize("bundler", ["--turbopack", "--webpack"])
def test_it_builds_and_a_card_is_played(site, page, redis, own, bundler):
    app = App()
    referee = own(ForkedServer(redis.url, **app.settings))
    options = {"cwd": site, "env": environment(REFEREE=referee.url, API_KEY=app.key)}
    assert "warning" not in run(*NEXT, "build", bundler, **options).lower()
    with serving(**options) as url:
        page.goto(url, wait_until="networkidle")
        page.get_by_role("button", name="Start").click()
        expect(page.get_by_role("button", name=re.compile("^..$"))).to_have_count(6)
        page.get_by_role("button").first.click()
        expect(page.get_by_role("button", name=re.compile("^..$"))).to_have_count(5)
