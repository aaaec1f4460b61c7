"""check_all.py SUITE...: runs the linters, the quick tests and these suites, and sums them up."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import IO, NamedTuple

MAKE = ["make", "--keep-going", "--no-print-directory"]

# Many tests have clocks, and could fail on a busy machine. So only these overlap. Each key is a
# suite that mostly waits. The targets beside it mostly compute, and run in turn at low priority.
BESIDE = {
    "test-faults": ["lint-javascript", "test-clients", "test-tools"],
    "test-deploy": ["test-package"],
    "test-browsers": ["test-upgrade"],
}


class Result(NamedTuple):
    target: str
    has_passed: bool
    seconds: float
    cpu_seconds: float

    def __str__(self) -> str:
        outcome = "ok" if self.has_passed else "FAILED"
        return f"{self.target:16}{outcome:7}{self.seconds:5.0f} s{self.cpu_seconds:6.0f} s of CPU"


def timed(name: str, command: list[str], output: IO[str]) -> Result:
    print(f"\n===== {name}", file=output, flush=True)
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=output, stderr=output)
    _, status, usage = os.wait4(process.pid, 0)
    return Result(name, status == 0, time.monotonic() - start, usage.ru_utime + usage.ru_stime)


def run(target: str, beside: list[str]) -> list[Result]:
    """Runs a target, and others beside it. Their output is held back, so that none is mixed."""
    with tempfile.TemporaryFile("a+", errors="replace") as held, ThreadPoolExecutor(1) as pool:
        others = pool.map(lambda each: timed(each, ["nice", *MAKE, each], held), beside)
        results = [timed(target, [*MAKE, target], sys.stdout), *others]
        held.seek(0)
        print(held.read(), end="", flush=True)
    return results


def main(*suites: str) -> int:
    start = time.monotonic()
    # Two installers must not run at once, so all that any suite needs is installed first.
    results = [timed("setup", [*MAKE, *(f"setup-{suite}" for suite in suites)], sys.stdout)]
    targets = ["test", "lint-javascript", *(f"test-{suite}" for suite in suites)]
    for target in targets:
        if not any(target in others for others in BESIDE.values()):
            results += run(target, [each for each in targets if each in BESIDE.get(target, [])])
    print(f"\n===== All checks, in {(time.monotonic() - start) / 60:.1f} minutes")
    print(*results, sep="\n")
    return 0 if all(result.has_passed for result in results) else 1


sys.exit(main(*sys.argv[1:]))
