"""Reading single keys, and redrawing a picture in place."""

import codecs
import os
import re
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

import click

from smartcli.console.output import Output
from smartcli.console.reader import InputEnded

_KEY = re.compile(r"\x1b\[[0-?]*[@-~]|\x1bO.|[\x00\xe0][HPMKS]|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(\[[0-?]*|O)?\Z")
_NAMES = {"\x7f": "erase", "\b": "erase", "\x1b[3~": "erase", "\xe0S": "erase"} | {
    sequence: name
    for name, ansi, windows in zip(("up", "down", "right", "left"), "ABCD", "HPMK", strict=True)
    for sequence in (f"\x1b[{ansi}", f"\x1bO{ansi}", f"\xe0{windows}", f"\x00{windows}")
}


def split_keys(texts: Iterable[str]) -> Iterator[str]:
    """Yield "up", "down", "left", "right", "erase", or what was typed, in lower case.

    One read may bring several keys, or half of an arrow's escape sequence.
    """
    held = ""
    for text in texts:
        text = held + text
        held = unfinished[0] if (unfinished := _UNFINISHED.search(text)) else ""
        for key in _KEY.findall(text.removesuffix(held)):
            if key == "\x04":  # Ctrl-D
                return
            yield _NAMES.get(key, key.lower())


@contextmanager
def keyboard(on_return: Callable[[], None]) -> Iterator[Iterator[str]]:
    """Give the keys as they are pressed, unechoed. The terminal is put back however this ends.

    `on_return` is called when the player comes back from Ctrl-Z.
    """

    def keys(texts: Iterable[str]) -> Iterator[str]:
        with suppress(EOFError):
            yield from split_keys(texts)
        raise InputEnded

    if sys.platform == "win32":
        yield keys(iter(click.getchar, ""))
    else:
        # `click.getchar` would reset the terminal for each key, and lose any typed in between.
        with _cbreak(on_return):
            chunks = iter(lambda: os.read(sys.stdin.fileno(), 1024), b"")
            yield keys(codecs.iterdecode(chunks, "utf-8", "replace"))


@contextmanager
def _cbreak(on_return: Callable[[], None]) -> Iterator[None]:
    import termios
    import tty

    found = termios.tcgetattr(sys.stdin)

    def come_back(*_: object) -> None:
        tty.setcbreak(sys.stdin, termios.TCSADRAIN)  # The shell has reset the mode.
        on_return()

    def terminate(number: int, _: object) -> None:
        sys.exit(128 + number)  # Unwinds through the `finally` below.

    on_continue = signal.signal(signal.SIGCONT, come_back)
    on_terminate = signal.signal(signal.SIGTERM, terminate)
    try:
        tty.setcbreak(sys.stdin, termios.TCSADRAIN)
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, found)
        signal.signal(signal.SIGCONT, on_continue)
        signal.signal(signal.SIGTERM, on_terminate)


class Canvas:
    """A picture that replaces itself, leaving the rest of the screen and the scrollback alone."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._text = ""
        self._height = 0

    def draw(self, text: str) -> None:
        """Show the text in place of the last one."""
        lines = self._output.wrap(text).split("\n")
        room = (os.get_terminal_size().lines or 24) - 1  # What scrolls off cannot be redrawn.
        if len(lines) > room:
            lines = [line for line in lines if line][-room:]
        back = f"\x1b[{self._height}A" if self._height else ""
        self._output.write(f"{back}\r" + "".join(f"{line}\x1b[K\n" for line in lines) + "\x1b[J")
        sys.stdout.flush()
        self._text, self._height = text, len(lines)

    def repeat(self) -> None:
        """Draw the picture again further down, because something else has been printed."""
        self._height = 0
        self.draw(self._text)
