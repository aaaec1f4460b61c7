import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)

# The headless shell is Chromium without its own windows and menus, and so it opens pages sooner.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
ONLY_LOOPBACK = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# This takes the place of the page's timer, and cuts short the rests between bots' moves.
SHORT_RESTS = """{
    const wait = setTimeout;
    window.setTimeout = (run, time, ...rest) => wait(run, time <= 1300 ? time / 50 : time, ...rest);
}"""


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, PROGRAMS)))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=ONLY_LOOPBACK, env=os.environ
        )
        yield browser
        browser.close()


def visits(browser, server):
    """Opens a page in a browser of its own, or as a tab beside another. No script may fail."""
    errors, contexts = [], ExitStack()

    def note(said):
        if said.type == "error" and not said.text.startswith("Failed to load resource"):
            errors.append(said.text)

    def visit(url="/", width=1100, height=800, beside=None, scripts=(SHORT_RESTS,), **options):
        size = {"width": width, "height": height}
        options = {"viewport": size, "locale": "en-GB", "reduced_motion": "reduce"} | options
        if beside:
            context = beside.context
        else:
            context = contexts.enter_context(browser.new_context(**options))
        page = context.new_page()
        for script in scripts:
            page.add_init_script(script)
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(url if "://" in url else server.url + url)
        return page

    with contexts:
        yield visit
        assert errors == []


visit = pytest.fixture(visits, name="visit")
visit_once = pytest.fixture(visits, name="visit_once", scope="module")  # Tests share its pages.
