"""Measuring text in columns of the screen, and wrapping it by that measure."""

from unicodedata import category, east_asian_width

import click

# Marks that sit on the letter before them, as most Thai and Hindi vowels do, and unseen joiners.
_TAKING_NO_ROOM = ("Mn", "Me", "Cf")


def width_of(text: str) -> int:
    """Count the columns that text takes. An emoji or a Chinese character takes two."""
    chars = (char for char in click.unstyle(text) if category(char) not in _TAKING_NO_ROOM)
    return sum(2 if east_asian_width(char) in ("W", "F") else 1 for char in chars)


def padded(text: str, width: int) -> str:
    """Add spaces to make text take so many columns."""
    return text + " " * (width - width_of(text))


def wrapped(line: str, width: int) -> str:
    """Wrap a line at spaces alone. Its indent is kept, and a list's dash stands clear.

    `click.wrap_text` also breaks at hyphens and within long words. That would split `--no-hints` or
    a grid, which a player may want to copy.
    """
    if width_of(line) <= width:
        return line
    indent = line[: len(line) - len(line.lstrip())]
    first, *words = line.lstrip().split(" ")
    lines = [indent + first]
    indent += "  " if first == "-" else ""
    for word in words:
        if width_of(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        elif word:
            lines[-1:] = lines[-1].rstrip(), indent + word
    return "\n".join(lines)
