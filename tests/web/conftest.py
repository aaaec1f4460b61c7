import json
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.chromium import chromium
from tests.support.processes import clean_environment
from tests.support.site import Site

expect.set_options(timeout=30_000)

# This takes the place of the page's timer, and cuts short the rests between bots' moves.
SHORT_RESTS = """{
    const wait = setTimeout;
    window.setTimeout = (run, time, ...rest) => wait(run, time <= 1300 ? time / 50 : time, ...rest);
}"""


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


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


@pytest.fixture
def elsewhere(tmp_path, own):
    """Serves the test's folder, as a front end's own web server would."""
    (tmp_path / "index.html").write_text("<!doctype html><title>Another origin</title>")
    return own(Site(tmp_path)).url


# A script may use these. `until` waits for a condition, and `failureOf` sums up what a call throws.
HELPERS = """
    const sleep = (time) => new Promise((wake) => setTimeout(wake, time));
    const until = async (isSo) => {
        for (const end = Date.now() + 60_000; !(await isSo()); await sleep(5)) {
            if (Date.now() > end) throw new Error(`Still not so: ${isSo}`);
        }
    };
    const failureOf = (call) => call.then(() => null, (e) => [e.name, e.status, e.code]);
"""


@pytest.fixture
def in_node(api, tmp_path):
    """Runs the body of an async function that has `client` and `url`, and returns its result.

    Node must then exit by itself, so a timer or a connection that is left behind fails the test.
    """

    def run(url, body):
        (tmp_path / "client.mjs").write_text(api.get("/client.js").text)
        (tmp_path / "main.mjs").write_text(
            f'import * as client from "./client.mjs"; const url = "{url}"; {HELPERS}'
            f"console.log(JSON.stringify(await (async () => {{ {body} }})()));"
        )
        options = {"cwd": tmp_path, "env": clean_environment(), "timeout": 600}
        done = subprocess.run(["node", "main.mjs"], capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr
        run.stderr = done.stderr
        return json.loads(done.stdout)

    return run


@pytest.fixture
def in_chromium(browser, elsewhere):
    """Does the same in a page of another origin."""

    def run(url, body):
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(elsewhere)
            module = "const client = await import(`${url}/client.js`);"
            return page.evaluate(f"async (url) => {{ {module} {HELPERS} {body} }}", url)

    return run


@pytest.fixture(params=["in_node", "in_chromium"])
def script(request):
    return request.getfixturevalue(request.param)
