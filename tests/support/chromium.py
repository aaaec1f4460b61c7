"""Starts the machine's Chromium, which can then reach only the loopback address."""

import os
import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

# The headless shell is Chromium without its own windows and menus, and so it opens pages sooner.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
ONLY_LOOPBACK = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)))
    with sync_playwright() as playwright:
        options = {"executable_path": program, "args": ONLY_LOOPBACK, "env": os.environ}
        with closing(playwright.chromium.launch(**options)) as browser:
            yield browser
