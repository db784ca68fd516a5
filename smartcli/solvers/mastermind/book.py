"""The opening book: the positions in which a long search found a better guess than a quick one.

Each line of book.txt is a size, the turns so far and the guess to play, as in
`4x6 1123=0,1 2445`. benchmarks/build_book.py writes the file.
"""

import os
from collections.abc import Sequence
from functools import cache

from smartcli.engines.mastermind import Turn
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.codeset import Space

PATH = os.path.join(os.path.dirname(__file__), "book.txt")


def key(space: Space, turns: Sequence[Turn]) -> str:
    """Name a position as the book does."""
    return " ".join([str(space), *(f"{guess}={black},{white}" for guess, (black, white) in turns)])


def look_up(space: Space, turns: Sequence[Turn]) -> Code | None:
    """Return the book's guess, or None if the position is not in it."""
    return _entries().get(key(space, turns))


@cache
def _entries() -> dict[str, Code]:
    with open(PATH, encoding="ascii") as book:
        return dict(line.rstrip().rsplit(" ", 1) for line in book)
