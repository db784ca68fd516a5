"""Showing events, as text or as JSON Lines, and the one policy on color and clearing."""

import os
import sys
from typing import Any

import click


def is_control(char: str) -> bool:
    """Tell whether a character could move the cursor, break a line or reorder its neighbors."""
    return (
        char < " "
        or "\x7f" <= char <= "\x9f"
        or "\u2028" <= char <= "\u202e"
        or "\u2066" <= char <= "\u2069"
    )


def printable(text: str) -> str:
    """Spell out the control characters in text that came from outside."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)


def warn(message: str) -> None:
    """Write one line on stderr, after whatever stdout has been given so far."""
    sys.stdout.flush()
    click.echo(printable(message), err=True)


class Output:
    """Stdout. It is a `screen` if a person is watching, and `can_redraw` if it may be cleared."""

    def __init__(self, *, json: bool = False, plain: bool = False, no_color: bool = False) -> None:
        self.json = json
        self.plain = plain
        self.screen = sys.stdout.isatty() and not json
        capable = self.screen and os.environ.get("TERM") != "dumb"
        self.can_redraw = capable and not plain
        forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
        forbidden = json or plain or no_color or bool(os.environ.get("NO_COLOR"))
        self.color = (capable or forced) and not forbidden
        if sys.platform == "win32":
            import colorama

            colorama.just_fix_windows_console()

    @property
    def width(self) -> int:
        """The columns on the screen just now. A pipe has no limit."""
        return (os.get_terminal_size().columns or 80) if self.screen else sys.maxsize

    def emit(self, event: str, text: str | None = None, **fields: object) -> None:
        """Show an event: its fields to a program, or its text, if it has any, to a person."""
        if self.json:
            import json

            self.write(json.dumps({"event": event, **fields}) + "\n")
        elif text is not None:
            self.say(text)

    def say(self, text: str = "") -> None:
        """Show a person something that a program has no need of."""
        if not self.json:
            self.write(self.wrap(text) + "\n")

    def write(self, text: str) -> None:
        """Write exactly this."""
        sys.stdout.write(text)

    def style(self, text: str, **style: Any) -> str:
        """Apply `click.style`, if color is on."""
        return click.style(text, **style) if self.color else text

    def wrap(self, text: str) -> str:
        """Break lines that are too wide for the screen between words."""
        if not self.screen:
            return text
        width = self.width
        return "\n".join(_fold(line, width) for line in text.split("\n"))

    def clear(self) -> None:
        """Clear the screen, but not the scrollback."""
        if self.can_redraw:
            self.write("\x1b[2J\x1b[H")


def _fold(line: str, width: int) -> str:
    if len(line) <= width or "\x1b" in line:  # Styled lines are drawn to fit.
        return line
    import textwrap

    return textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False)
