"""Where the history file lives."""

import os
import sys


def history_path() -> str:
    """Return the file's absolute path, whether or not it exists. An empty variable is unset."""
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
