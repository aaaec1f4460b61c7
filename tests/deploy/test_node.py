"""The contained node keeps to itself, and goes away however the tests end."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from tests.deploy.leftovers import Traces, machines_settings, watched_node
from tests.deploy.machines import skip_unless_a_node_can_run
from tests.support.processes import ROOT, clean_environment, eventually

# This stands for a run of the tests that is cut short, while a container with a port is running.
TESTS = """
from tests.deploy.machines import Node
node = Node()
node.sh("/scripts/start-docker; docker run --detach --publish 127.0.0.1:8000:80 pause:stand-in")
print(node.folder, flush=True)
input()
"""


def test_the_node_has_no_route_out_and_cannot_change_the_machines_sysctls():
    with watched_node() as node:
        assert [route.split()[0] for route in node.sh("ip route").splitlines()] == ["10.244.0.0/24"]
        assert node.sh("ls /sys/class/net").split() == ["lo", "pods"]
        writable = node.sh("find /proc/sys -path /proc/sys/net -prune -o -type f -writable -print")
        kinds = node.sh(f"stat --file-system --format %T {' '.join(writable.split())}")
        assert kinds.split() == ["tmpfs"] * 6
        assert {line.rpartition(":")[2] for line in node.sh("cat /proc/self/cgroup").split()} == {
            "/"
        }


def test_nothing_is_left_when_the_tests_are_killed(tmp_path):
    skip_unless_a_node_can_run()
    before = machines_settings()
    with subprocess.Popen(
        [sys.executable, "-c", TESTS],
        cwd=ROOT,
        env=clean_environment(TMPDIR=str(tmp_path)),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        process_group=0,
    ) as tests:
        traces = Traces(Path(tests.stdout.readline().strip()))
        assert len(traces.processes) > 5  # Among them are Docker, containerd and the container.
        os.killpg(tests.pid, signal.SIGKILL)
    eventually(lambda: not traces.left(), 120)
    assert machines_settings() == before
