"""The opening book: the positions in which a long search found a better guess than a quick one.

Each line of book.txt is a size, the turns so far and the guess to play, as in
`4x6 1123=0,1 2445`. benchmarks/build_book.py writes the file.

Renaming the colors and reordering the places, alike in every row, changes nothing about a game. So
guesses are matched with the book's by their least form, which all such mirror images share.
"""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from smartcli.engines.mastermind import Rules, Turn, digits_of
from smartcli.engines.palette import Code

PATH = os.path.join(os.path.dirname(__file__), "book.txt")

Guesses = tuple[Code, ...]


class Form(NamedTuple):
    """The `rows` that guesses make, with their `colors` and their `places` put in these orders."""

    rows: tuple[tuple[int, ...], ...]
    colors: str
    places: list[int]


class Mirror:
    """Turns codes from the colors and places of one form into those of an equal one."""

    def __init__(self, digits: str, source: Form, target: Form) -> None:
        ours, theirs = ("".join(dict.fromkeys(form.colors + digits)) for form in (source, target))
        self._colors = str.maketrans(ours, theirs)
        self._places = [old for _, old in sorted(zip(target.places, source.places, strict=True))]

    def __call__(self, code: Code) -> Code:
        return "".join([code[place] for place in self._places]).translate(self._colors)


def board_name(rules: Rules) -> str:
    """Name the rules that affect the best guess, such as `4x6` or `4x10-distinct-hard`."""
    return f"{rules.size}{'' if rules.repeats else '-distinct'}{'-hard' if rules.hard else ''}"


def key(rules: Rules, turns: Sequence[Turn]) -> str:
    """Name a position as the book does."""
    return " ".join(
        [board_name(rules), *(f"{guess}={black},{white}" for guess, (black, white) in turns)]
    )


def look_up(rules: Rules, turns: Sequence[Turn]) -> Code | None:
    """Return the book's guess, or None if the position is not in it as it stands."""
    return _entries().get(key(rules, turns))


def mirrors(rules: Rules, turns: Sequence[Turn]) -> tuple[Mirror, Mirror]:
    """Return the way into the book and the way back, by the most turns that mirror a line of it."""
    ours = theirs = Form((), "", list(range(rules.size.pegs)))
    results, lines = [f"{black},{white}" for _, (black, white) in turns], _lines(board_name(rules))
    for count in range(1, len(turns) + 1 if lines else 0):
        form = _least_forms(tuple(turn.guess for turn in turns[:count]))[0]
        if not (line := lines.get((form.rows, *results[: count - 1]))):
            break
        ours, theirs = form, line
    digits = digits_of(rules.size)
    return Mirror(digits, ours, theirs), Mirror(digits, theirs, ours)


@lru_cache(maxsize=1024)
def _least_forms(guesses: Guesses) -> list[Form]:
    """Try each order of the last row's new colors, after each that ties for the earlier rows."""
    earlier = [form.colors for form in _least_forms(guesses[:-1])] if guesses[1:] else [""]
    forms = []
    for old in earlier:
        for new in permutations(sorted(set(guesses[-1]) - set(old))):
            colors = old + "".join(new)
            columns = [tuple(map(colors.index, pegs)) for pegs in zip(*guesses, strict=True)]
            places = sorted(range(len(columns)), key=columns.__getitem__)
            forms.append(Form(tuple(zip(*sorted(columns), strict=True)), colors, places))
    least = min(form.rows for form in forms)
    return [form for form in forms if form.rows == least]


@cache
def _lines(name: str) -> dict[tuple[object, ...], Form]:
    """Index the start of every line by its guesses' least form, and the results between them."""
    lines: dict[tuple[object, ...], Form] = {}
    for position, last in _entries().items():
        board, *rows = position.replace("=", " ").split()
        guesses, results = (*rows[::2], last), rows[1::2]
        for count in range(1, len(guesses) + 1 if board == name else 0):
            form = _least_forms(guesses[:count])[0]
            lines[(form.rows, *results[: count - 1])] = form
    return lines


@cache
def _entries() -> dict[str, Code]:
    with open(PATH, encoding="ascii") as book:
        return dict(line.rstrip().rsplit(" ", 1) for line in book)
