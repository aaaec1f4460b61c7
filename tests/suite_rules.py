"""A pytest plugin that the Makefile loads. It shares out the tests, and refuses some skips."""

import os

import pytest
from xdist.scheduler import LoadFileScheduling

# A file's tests go to one worker, which then sets their fixtures up once. These are too long for
# that, so any worker may take any of their tests.
SPREAD = ("tests/web/test_double_presses.py", "tests/faults/", "tests/clients/", "tests/browsers/")
# These skip on a machine that cannot run them. In CI they must run.
MUST_RUN_IN_CI = ("tests/upgrade/", "tests/deploy/")


class _Scheduling(LoadFileScheduling):
    def _split_scope(self, nodeid):
        return nodeid if nodeid.startswith(SPREAD) else super()._split_scope(nodeid)


def pytest_xdist_make_scheduler(config, log):
    return _Scheduling(config, log)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and item.nodeid.startswith(MUST_RUN_IN_CI):
        *_, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"In CI this test must run. {reason}"
    return report
