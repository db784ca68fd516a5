"""Where the history file lives, and making a place for it."""

import errno
import os
import sys
from contextlib import suppress

_IN_HOME = "~/.local/share/smartcli"
_ON_MACOS = "~/Library/Application Support/smartcli"


def history_path() -> str:
    """Return the file's absolute path, whether or not it exists."""
    return _file_in(_folder())


def _file_in(folder: str) -> str:
    return os.path.abspath(os.path.join(os.path.expanduser(folder), "history.sqlite3"))


def _folder() -> str:
    if home := os.environ.get("SMARTCLI_HOME"):
        return home
    data = os.environ.get("XDG_DATA_HOME", "")
    if os.path.isabs(data):  # The XDG specification says to ignore a relative path.
        return os.path.join(data, "smartcli")
    if sys.platform == "win32":
        return _folder_on_windows()
    return _ON_MACOS if sys.platform == "darwin" else _IN_HOME


def _folder_on_windows() -> str:
    """Return the folder that has a history already, or else the one for this Python.

    What the Microsoft Store's Python writes to %LOCALAPPDATA% goes to a private copy of that
    folder, which is deleted with that Python. So it starts a history in the home folder, where any
    Python that replaces it will look too.
    """
    usual = os.path.join(os.environ.get("LOCALAPPDATA") or "~/AppData/Local", "smartcli")
    for folder in usual, _IN_HOME:
        if os.path.exists(_file_in(folder)):
            return folder
    # Unlike the executable's path, this is the same inside a virtual environment.
    return _IN_HOME if "windowsapps" in sys.base_prefix.lower() else usual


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


def make_file(path: str) -> None:
    """Create an empty file for this user alone, if there is none. SQLite would let anyone read it.

    SQLite gives its journal the same mode as the file.
    """
    if not exists(path):
        _make_folder(os.path.dirname(path))
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))


def _make_folder(folder: str) -> None:
    """Create a folder and any above it, for this user alone, so that they survive a power cut."""
    parent = os.path.dirname(folder)
    if exists(folder) or parent == folder:
        return
    _make_folder(parent)
    os.makedirs(folder, mode=0o700, exist_ok=True)  # Another process may have just done so.
    with suppress(OSError):  # Windows, and some file systems, cannot sync a folder.
        descriptor = os.open(parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
