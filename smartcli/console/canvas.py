"""Redrawing a picture in place."""

import sys
from collections.abc import Callable

from smartcli.console.output import Output
from smartcli.console.width import width_of


class Canvas:
    """A picture that replaces itself, leaving the rest of the screen and the scrollback alone.

    `paint` returns its lines. They must fit the screen, with a row to spare for the cursor: what
    scrolls off cannot be redrawn.
    """

    def __init__(self, output: Output, paint: Callable[[], list[str]]) -> None:
        self._output = output
        self._paint = paint
        self._height = self._width = 0

    def draw(self) -> None:
        """Paint the picture in place of the last one."""
        lines = self._paint()
        back = f"\x1b[{self._height}A" if self._height else ""
        if self._width > self._output.width:  # Some terminals have rewrapped it, and some have not.
            back = "\x1b[H"
        # Each line is erased first. After a full line, xterm would erase its last character.
        self._output.write(f"{back}\r" + "".join(f"\x1b[K{line}\n" for line in lines) + "\x1b[J")
        sys.stdout.flush()
        self._height, self._width = len(lines), max(map(width_of, lines))

    def repeat(self) -> None:
        """Paint the picture again further down, because something else has been printed."""
        self._height = 0
        self.draw()
