import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)

ONLY_LOOPBACK = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="module")
def browser():
    program = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=ONLY_LOOPBACK, env=os.environ
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, server, own):
    """Opens a page in a browser of its own, or as a tab beside another. No script may fail."""
    errors = []

    def note(said):
        if said.type == "error" and not said.text.startswith("Failed to load resource"):
            errors.append(said.text)

    def visit(url="/", width=1100, height=800, locale="en-GB", beside=None):
        size = {"width": width, "height": height}
        context = (
            beside.context if beside else own(browser.new_context(viewport=size, locale=locale))
        )
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(url if "://" in url else server.url + url)
        return page

    yield visit
    assert errors == []
