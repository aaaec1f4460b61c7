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
def console():
    """The errors of every page. A test that expects some takes them out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def visit(browser, server, console, own):
    """Opens a page in a browser of its own."""

    def visit(url="/", width=1100, height=800):
        context = own(browser.new_context(viewport={"width": width, "height": height}))
        page = context.new_page()
        page.on("console", lambda said: said.type == "error" and console.append(said.text))
        page.on("pageerror", lambda error: console.append(str(error)))
        page.goto(url if "://" in url else server.url + url)
        return page

    return visit
