"""Checks that a node leaves this machine as it was."""

import re
import stat
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from tests.deploy.machines import Node, skip_unless_a_node_can_run
from tests.support.processes import run

# The kernel changes these by itself.
_RESTLESS = {"ns_last_pid", "perf_event_max_sample_rate", "tainted"}


def machines_settings():
    """Returns this machine's sysctls, interfaces, routes and firewall."""
    settings = {
        "interfaces": sorted(each.name for each in Path("/sys/class/net").iterdir()),
        "routes": re.sub(r"expires \w+", "", run("ip", "route", "show", "table", "all")),
        "firewall": run("nft", "--stateless", "list", "ruleset"),
    }
    for file in Path("/proc/sys").rglob("*"):
        with suppress(OSError):  # A folder cannot be read, nor can a sysctl that is only a trigger.
            if file.stat().st_mode & stat.S_IWUSR and file.name not in _RESTLESS:
                settings[str(file)] = file.read_bytes()
    return settings


class Traces:
    """Notes the cgroups and the processes of a running node, to look for them once it has ended."""

    def __init__(self, folder):
        self._folder = str(folder)
        self.cgroups = [Path(line) for line in (folder / "cgroups").read_text().splitlines()]
        self.processes = []
        for members in self.cgroups[0].rglob("cgroup.procs"):
            for pid in members.read_text().split():
                with suppress(psutil.NoSuchProcess):
                    self.processes.append(psutil.Process(int(pid)))

    def left(self):
        mounts = Path("/proc/mounts").read_text().splitlines()
        return [
            *(cgroup for cgroup in self.cgroups if cgroup.exists()),
            *(process for process in self.processes if process.is_running()),
            *(mount for mount in mounts if self._folder in mount),
        ]


@contextmanager
def watched_node():
    skip_unless_a_node_can_run()
    before = machines_settings()
    with closing(Node()) as node:
        yield node
        traces = Traces(node.folder)
    assert traces.left() == []
    assert machines_settings() == before
