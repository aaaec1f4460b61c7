"""Installs the client's package as its users do, in folders outside the checkout."""

import shutil

import pytest

from tests.package.npm import npm
from tests.support.chromium import chromium
from tests.support.processes import ROOT

BUILT = shutil.ignore_patterns("node_modules", "dist", ".next")


@pytest.fixture(scope="session")
def tarball(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    npm("pack", "--pack-destination", folder, cwd=ROOT)
    [tarball] = folder.iterdir()
    return tarball


@pytest.fixture(scope="session")
def installed(tarball, tmp_path_factory):
    """Copies one of the checkout's apps, and installs its locked packages and the client there."""

    def installed(path):
        app = shutil.copytree(ROOT / path, tmp_path_factory.mktemp("app") / "app", ignore=BUILT)
        npm("install", tarball, cwd=app)
        return app

    return installed


@pytest.fixture
def page():
    """No script of the page may fail."""
    with chromium() as browser:
        page, errors = browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
        assert errors == []
