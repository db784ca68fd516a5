"""The small files that commands read: a grid, or Mastermind's rows."""

import os
import sys
from typing import BinaryIO

from smartcli.console.output import warn
from smartcli.console.reader import decode, stdin_is_terminal
from smartcli.console.terminal import blocking
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.grids import Grid, read_grid
from smartcli.engines.text import quote

LARGEST_FILE = 65_536  # Bytes.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # How an .xlsx or .ods begins, and an .xls.


def read_file(name: str, what: str) -> str:
    """Return the text of a file, or of stdin for `-`. It is meant to hold `what`."""
    if name != "-":
        try:
            with open(_path_of(name), "rb") as file:
                return _text_of(file, repr(name))
        except OSError as error:
            raise Unreadable(f"Cannot read {name!r}: {error.strerror}.") from None
    if sys.stdin is None:
        raise Unreadable(f"Cannot read {what}: stdin is closed.")
    if stdin_is_terminal():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        warn(f"Type or paste {what}, then press {end} on a line of its own.")
    with blocking(sys.stdin.fileno()):
        return _text_of(sys.stdin.buffer, "the input")


def grid_from_file(name: str) -> Grid:
    """Read a grid from a file, or from stdin for `-`."""
    text = read_file(name, "the grid")
    try:
        return read_grid(text)
    except Refusal as refusal:
        raise Unreadable(f"In {'the input' if name == '-' else repr(name)}: {refusal}") from None


def grid_from_argument(text: str) -> Grid:
    """Read the text as a grid if it is one, and otherwise as a file's name."""
    try:
        return read_grid(text)
    except Refusal as refusal:
        if os.path.exists(_path_of(text)):
            return grid_from_file(text)
        if len(text.split()) == 1 and text.count("/") != 4:
            raise Unreadable(f"There is no file {quote(text)}. As a grid: {refusal}") from None
        raise


def _path_of(name: str) -> str:
    """Expand the `~` that a shell leaves in `--rows=~/game.csv`, unless a file has that name."""
    return name if os.path.exists(name) else os.path.expanduser(name)


def _text_of(file: BinaryIO, name: str) -> str:
    data = file.read(LARGEST_FILE + 1)
    if data.startswith(_WORKBOOKS):
        raise Unreadable(f'Cannot read {name}, which is a workbook. Save it as "CSV UTF-8".')
    if len(data) > LARGEST_FILE:
        raise Unreadable(f"A file may be up to 64 kB, and {name} is larger.")
    return "".join(decode(iter([data])))
