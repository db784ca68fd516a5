"""Reading single keys. A key that we do not know is never taken for the letters in its code."""

import codecs
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

import click

from smartcli.console.reader import InputEnded
from smartcli.console.terminal import borrowed
from smartcli.engines.text import narrow

_KEY = re.compile(
    r"""\x1b+ (?: \[\[.                           # F1 to F5 on the Linux console
                | \[M...                          # a mouse click
                | \[ [0-?]* [ -#%-/]* [$@-~]      # most special keys
                | O [0-9;]* .                     # the keypad, and F1 to F4
                | []P_] [^\a\x1b]* (?:\a|\x1b\\)  # the terminal's own reply to something
                | .                               # Alt and a key
              ) | .""",
    re.DOTALL | re.VERBOSE,
)
_UNFINISHED = re.compile(r"\x1b+(\[\[|\[M.{0,2}|\[[0-?]*[ -#%-/]*|O[0-9;]*)?\Z")
_ARROWS = ("up", "down", "right", "left")
_NAMES = {"\x7f": "erase", "\b": "erase", "\x1b[3~": "erase", "\r": "enter", "\n": "enter"} | {
    f"\x1b{style}{code}": arrow
    for arrow, code in zip(_ARROWS, "ABCD", strict=True)
    for style in "[O"
}
_WINDOWS_NAMES = dict(zip("HPMKS", (*_ARROWS, "erase"), strict=True))
_END = "\x04"  # Ctrl-D


def split_keys(texts: Iterable[str]) -> Iterator[str]:
    """Yield an arrow's name, "erase", "enter", or what was typed, in lower case.

    One read may bring several keys, or half of an escape sequence.
    """
    held = ""
    for text in texts:
        if held.endswith("\x1b") and not text.startswith(("[", "O")):
            held = ""  # That was the Esc key itself. Alt and a letter come in one read.
        text = held + text
        held = unfinished[0] if (unfinished := _UNFINISHED.search(text)) else ""
        for key in _KEY.findall(text.removesuffix(held)):
            if key == _END:
                return
            yield _name(key)


def name_windows_keys(presses: Iterable[str]) -> Iterator[str]:
    """Do as `split_keys` does, on Windows. There a special key is a prefix and a character."""
    for press in presses:
        if press == _END:
            return
        yield _WINDOWS_NAMES.get(press[1], f"\x00{press}") if press[1:] else _name(press)


def _name(key: str) -> str:
    return _NAMES.get(key, narrow(key).lower())


@contextmanager
def keyboard(on_return: Callable[[], None]) -> Iterator[Iterator[str]]:
    """Give the keys as they are pressed, unechoed. The terminal is put back however this ends.

    `on_return` is called when the player comes back from Ctrl-Z.
    """

    def until_the_end(keys: Iterable[str]) -> Iterator[str]:
        with suppress(EOFError):
            yield from keys
        raise InputEnded

    if sys.platform == "win32":
        yield until_the_end(name_windows_keys(iter(click.getchar, "")))
    else:
        # `click.getchar` would reset the terminal for each key, and lose any typed in between.
        with borrowed(on_return, single_keys=True):
            chunks = iter(lambda: os.read(sys.stdin.fileno(), 1024), b"")
            yield until_the_end(split_keys(codecs.iterdecode(chunks, "utf-8", "replace")))
