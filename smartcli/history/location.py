"""Where the history file lives, and making a place for it."""

import errno
import os
import sys
from contextlib import suppress


def history_path() -> str:
    """Return the file's absolute path, whether or not it exists."""
    return os.path.abspath(os.path.join(os.path.expanduser(_folder()), "history.sqlite3"))


def _folder() -> str:
    if home := os.environ.get("SMARTCLI_HOME"):
        return home
    data = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(data):  # The XDG specification says to ignore a relative path.
        data = {
            "win32": os.environ.get("LOCALAPPDATA") or "~/AppData/Local",
            "darwin": "~/Library/Application Support",
        }.get(sys.platform, "~/.local/share")
    return os.path.join(data, "smartcli")


def exists(path: str) -> bool:
    """Tell whether there is anything at the path.

    Raises `OSError` if that cannot be known, or if a file stands where one of its folders should
    be.
    """
    try:
        os.stat(path)
    except FileNotFoundError:
        # Windows reports a file in the place of a folder in just this way.
        parent = os.path.dirname(path)
        if parent != path and exists(parent) and not os.path.isdir(parent):
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR)) from None
        return False
    return True


def make_folder(folder: str) -> None:
    """Create a folder and any above it, for this user alone, so that they survive a power cut."""
    parent = os.path.dirname(folder)
    if exists(folder) or parent == folder:
        return
    make_folder(parent)
    os.makedirs(folder, mode=0o700, exist_ok=True)  # Another process may have just done so.
    with suppress(OSError):  # Windows, and some file systems, cannot sync a folder.
        descriptor = os.open(parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
