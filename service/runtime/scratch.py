"""Keeps a temporary folder in being, as the system's cleaners remove old ones that are in use."""

import errno
import os
from pathlib import Path


def keep(folder: Path) -> None:
    """Makes the folder again if it is gone. Refuses one that another user has put in its place."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.lstat().st_uid != os.geteuid():
        raise PermissionError(errno.EPERM, "Another user has taken the temporary folder", folder)
