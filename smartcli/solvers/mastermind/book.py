"""The opening book: the positions in which a long search found a better guess than a quick one.

Each line of book.txt is a board, the turns so far and the guess to play, as in `4x6 1123=0,1 2445`.
benchmarks/build_book.py writes the file.

Renaming the colors and reordering the places, in the same way in every row, changes nothing about a
game. We call two such games mirror images: one that opens with 6465 mirrors one that opens with
1123. To spot this, guesses are put in their least form. That is the renaming and reordering that
sorts first, and all mirror images have the same one.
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
    """Some guesses after their colors have been renamed 0, 1, 2... and their places reordered.

    `rows` is the result. `colors` lists the old colors in their new order, and `places` does so for
    the places.
    """

    rows: tuple[tuple[int, ...], ...]
    colors: str
    places: list[int]


class Mirror:
    """Translates a code from one game to its mirror image, given the `Form` of each."""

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
    """Return one mirror that turns this game's codes into the book's, and one that turns them back.

    They match as many of the turns as possible with some line of the book. If none match, both
    leave codes as they are.
    """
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
    """Return every form of the guesses whose rows sort first. Several may tie.

    There are too many renamings to try them all. But the least form of all the rows must begin with
    a least form of the earlier ones, so only the last row's new colors need trying in each order.
    """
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
    """Map the start of each of a board's lines to its `Form`.

    The key is the guesses' least form and the results between them, which is what `mirrors` looks
    up.
    """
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
