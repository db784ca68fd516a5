"""A GRID on the command line: the grid itself, the name of a file that holds one, or stdin."""

import os
import sys
from typing import TYPE_CHECKING, BinaryIO

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.text import quote

if TYPE_CHECKING:
    from smartcli.engines.grids import Grid

LARGEST_FILE = 65_536  # Bytes.


def grid_from_argument(text: str) -> "Grid":
    """Read the text as a grid if it is one, and otherwise as a file's name."""
    from smartcli.engines.grids import read_grid

    try:
        return read_grid(text)
    except Refusal as refusal:
        if not os.path.exists(text):
            if len(text.split()) == 1 and text.count("/") != 4:
                raise Unreadable(f"There is no file {quote(text)}. As a grid: {refusal}") from None
            raise
    try:
        with open(text, "rb") as file:
            return _grid_from_file(file, repr(text))
    except OSError as error:
        raise Unreadable(f"Cannot read {text!r}: {error.strerror}.") from None


def grid_from_stdin() -> "Grid":
    """Read a grid from all of stdin."""
    from smartcli.console.output import warn
    from smartcli.console.reader import stdin_is_terminal

    if sys.stdin is None:
        raise Unreadable("There is no grid to read: stdin is closed.")
    if stdin_is_terminal():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        warn(f"Type or paste the grid, then press {end} on a line of its own.")
    return _grid_from_file(sys.stdin.buffer, "the input")


def _grid_from_file(file: BinaryIO, name: str) -> "Grid":
    from smartcli.console.reader import decode
    from smartcli.engines.grids import read_grid

    data = file.read(LARGEST_FILE + 1) or b""
    if len(data) > LARGEST_FILE:
        raise Unreadable(f"A grid's file may be up to 64 kB, and {name} is larger.")
    try:
        return read_grid("".join(decode(iter([data]))))
    except Refusal as refusal:
        raise Unreadable(f"In {name}: {refusal}") from None
