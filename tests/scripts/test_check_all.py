"""What `make test-all` is made of: its script, and the rules that every suite runs under."""

import re
import subprocess
import sys

import pytest

from tests.support.processes import BIN, ROOT, clean_environment

pytestmark = pytest.mark.needs("make")

SUITES = ["faults", "clients", "deploy", "new"]
CHECKS = ["test", "lint-javascript", *(f"test-{suite}" for suite in SUITES)]


def run_in(folder, *command, **variables):
    options = {"cwd": folder, "env": clean_environment(**variables), "timeout": 200}
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.mark.parametrize("failing", [None, "test", "test-clients"])
def test_every_check_runs_once_and_the_summary_names_the_one_that_failed(tmp_path, failing):
    (tmp_path / "Makefile").write_text(f"%:\n\t@echo ran $@; [ $@ != {failing} ]\n")
    done = run_in(tmp_path, sys.executable, ROOT / "scripts/check_all.py", *SUITES)
    ran = re.findall("(?m)^ran (.*)", done.stdout)
    assert ran[: len(SUITES)] == [f"setup-{suite}" for suite in SUITES]
    assert sorted(ran[len(SUITES) :]) == sorted(CHECKS)
    summary = dict(re.findall(r"(?m)^(\S+) +(ok|FAILED) +\d+ s", done.stdout))
    assert summary == {each: "FAILED" if each == failing else "ok" for each in ["setup", *CHECKS]}
    assert done.returncode == (1 if failing else 0)


@pytest.mark.parametrize(
    ("suite", "ci", "status"),
    [("upgrade", "true", 1), ("deploy", "true", 1), ("upgrade", "", 0), ("faults", "true", 0)],
)
def test_in_ci_the_upgrade_and_deployment_tests_may_not_skip(tmp_path, suite, ci, status):
    file = tmp_path / "tests" / suite / "test_it.py"
    file.parent.mkdir(parents=True)
    file.write_text("import pytest\ndef test_it(): pytest.skip('No history.')")
    options = ("--disable-plugin-autoload", "-pxdist", "-ptests.suite_rules", "-rs")
    done = run_in(tmp_path, BIN / "pytest", *options, CI=ci, PYTHONPATH=str(ROOT))
    assert done.returncode == status
    assert "No history." in done.stdout
