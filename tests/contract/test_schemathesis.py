import shutil
import subprocess

import pytest

from tests.support.contract import OPERATIONS
from tests.support.forking import ForkedServer
from tests.support.processes import BIN, ROOT, clean_environment


@pytest.mark.timeout(1800)
def test_schemathesis_finds_nothing_and_reaches_a_2xx_on_every_operation(redis, own, tmp_path):
    server = own(ForkedServer(redis.url, app_tests_keys="a-key-for-testing"))
    shutil.copytree(ROOT / "examples/contract", tmp_path, dirs_exist_ok=True)
    run = subprocess.run(
        [
            *(BIN / "schemathesis", "run", f"{server.url}/openapi.json"),
            *("--phases", "examples,coverage,fuzzing,stateful", "--seed", "1", "--no-color"),
            *("--generation-database", "none"),
            *("--suppress-health-check", "too_slow"),  # That only times the machine.
        ],
        cwd=tmp_path,
        env=clean_environment(API_KEY="a-key-for-testing"),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "✅ Stateful" in run.stdout
    requests = [line for line in server.log_lines if "status" in line]
    succeeded = {(line["method"], line["route"]) for line in requests if line["status"] < 300}
    assert set(OPERATIONS) - succeeded == {("GET", "/v1/games/{id}/stream")}
