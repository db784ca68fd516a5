"""Showing events, as text or as JSON Lines, and the one policy on color and clearing."""

import json
import os
import sys
from functools import lru_cache
from typing import Any

import click

from smartcli.console.streams import is_terminal
from smartcli.console.width import wrapped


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


def _json_line(event: str, /, **fields: Any) -> str:
    return json.dumps({"event": event, **fields}) + "\n"


# These events have few forms, all of strings, and encoding them was most of a long match's time.
_REPETITIVE = ("prompt", "round")
_recent_line = lru_cache(maxsize=64)(_json_line)


class Output:
    """Stdout, and what it can show.

    `screen` is whether it is a terminal that shows text, and not JSON. `can_redraw` is whether that
    may also be cleared.
    """

    def __init__(self, *, json: bool = False, plain: bool = False, no_color: bool = False) -> None:
        self.json = json
        self.plain = plain
        self.screen = is_terminal(sys.stdout) and not json
        capable = self.screen and os.environ.get("TERM") != "dumb"
        self.can_redraw = capable and not plain
        forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
        forbidden = json or plain or no_color or bool(os.environ.get("NO_COLOR"))
        self.color = (capable or forced) and not forbidden
        self._warning = ""
        if sys.platform == "win32" and self.screen:
            import colorama

            colorama.just_fix_windows_console()

    @property
    def emoji(self) -> bool:
        """Whether emoji are wanted, and would arrive whole."""
        if self.plain or not (self.json or sys.stdout.encoding.lower().startswith("utf")):
            return False
        if self.screen and sys.platform == "win32":
            return "WT_SESSION" in os.environ  # The old console has no font for them.
        return not (self.screen and os.environ.get("TERM") in ("dumb", "linux"))

    @property
    def width(self) -> int:
        """The columns on the screen just now. A pipe has no limit."""
        return (os.get_terminal_size().columns or 80) if self.screen else sys.maxsize

    @property
    def height(self) -> int:
        """The rows on the screen just now. A pipe has no limit."""
        return (os.get_terminal_size().lines or 24) if self.screen else sys.maxsize

    def emit(self, event: str, text: str | None = None, /, **fields: Any) -> None:
        """Show an event: its fields to a program, or its text, if it has any, to a person."""
        if self.json:
            encode = _recent_line if event in _REPETITIVE else _json_line
            self.write(encode(event, **fields))
        elif text is not None:
            self.say(text)

    def hint(self, move: object, reason: str, text: str | None = None, **fields: object) -> None:
        """Show a move that could be typed as it stands, and why it is good."""
        self.emit(
            "hint", text or f"Hint: {move}\n{reason}", move=str(move), reason=reason, **fields
        )

    def nudge(self, message: str, **fields: object) -> None:
        """Show what can be worked out, without the move."""
        self.emit("nudge", message, message=message, **fields)

    def say(self, text: str = "") -> None:
        """Write a line of text for a person. With `--json`, write nothing."""
        if not self.json:
            self.write(self.wrap(text) + "\n")

    def remark(self, text: str) -> None:
        """Say something that has no event. With `--json`, it goes to stderr."""
        (warn if self.json else self.say)(printable(text))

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
        return "\n".join(wrapped(line, width) for line in text.split("\n"))

    def height_of(self, *texts: str) -> int:
        """Count the lines that saying each of these would take."""
        return sum(self.wrap(text).count("\n") + 1 for text in texts)

    def warn(self, message: str) -> None:
        """Write a line on stderr that will outlive the next clearing of the screen."""
        warn(message)
        self._warning = printable(message) if is_terminal(sys.stderr) else ""

    def take_warning(self) -> str:
        """Return any warning put on the screen since the last call, so as to draw it again."""
        warning, self._warning = self._warning, ""
        return warning

    def show_alone(self, text: str) -> None:
        """Clear the screen, but not the scrollback, and show the text and any new warning."""
        self.write("\x1b[2J\x1b[H")
        self.say(text)
        if warning := self.take_warning():
            self.say(warning)
