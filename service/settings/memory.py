"""Finds how much memory this process may use, in a container or outside one."""

import os
from contextlib import suppress
from pathlib import Path

# Linux keeps a control group's limit in one of these, by the version of its control groups.
_LIMIT_FILES = {"": "memory.max", "memory": "memory.limit_in_bytes"}


def usable_megabytes(root: Path = Path("/")) -> int:
    """Returns the least of the machine's memory and the limits of the groups that hold us."""
    limits = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for file in _limit_files(root):
        with suppress(OSError, ValueError):  # A group with no limit has no file, or says "max".
            limits.append(int(file.read_text()))
    return min(limits) // 2**20


def _limit_files(root: Path) -> list[Path]:
    memberships = root / "proc/self/cgroup"
    files = []
    for line in memberships.read_text().splitlines() if memberships.exists() else []:
        _, controller, path = line.split(":", 2)
        if name := _LIMIT_FILES.get(controller):
            own = Path(path.lstrip("/"))
            groups = root / "sys/fs/cgroup" / controller
            files += [groups / group / name for group in (own, *own.parents)]
    return files
