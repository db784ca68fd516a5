"""The opening book: the results of searches that are too slow to run while somebody waits.

Each line of book.txt is a board, the turns so far and the guess to play, as in `4x8 1234=0,1 2556`.
A line that is proved best ends with its total, and the tries that this takes. A position has one
such line for each total that more tries can bring, and fewer tries than any of them leave no sure
win. So the classic game starts with `4x6 1123: 5626 in 5` and `4x6 1123: 5625 in 6`.
Any other line overrules the quick search. benchmarks/build_book.py writes the file.

A line also serves for its mirror images. To spot those, guesses are put in their least form. That
is the renaming of colors and reordering of places that sorts first, and all mirror images have the
same one.
"""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from smartcli.engines.mastermind import Rules, Turn, write_turn
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.exact import NO_SURE_WIN, Plan
from smartcli.solvers.mastermind.mirrors import Mirror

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


class Line(NamedTuple):
    """A line of the book. If it is not proved, its `total` and `tries` are 0."""

    position: str
    guess: Code
    total: int = 0
    tries: int = 0

    @classmethod
    def read(cls, text: str) -> "Line":
        """Read a line as the file has it."""
        move, _, proof = text.strip().partition(": ")
        position, guess = move.rsplit(" ", 1)
        return cls(position, guess, *map(int, proof.split()[::2]))

    def __str__(self) -> str:
        proof = f": {self.total} in {self.tries}" if self.total else ""
        return f"{self.position} {self.guess}{proof}"


def board_name(rules: Rules) -> str:
    """Name the rules that affect the best guess, such as `4x6` or `4x10-distinct-hard`."""
    return f"{rules.size}{'' if rules.repeats else '-distinct'}{'-hard' if rules.hard else ''}"


def key(rules: Rules, turns: Sequence[Turn]) -> str:
    """Name a position as the book does."""
    return " ".join([board_name(rules), *map(write_turn, turns)])


def look_up(rules: Rules, turns: Sequence[Turn]) -> list[Line]:
    """Return the lines for a position, least total first. A mirror image of it has none."""
    return _by_position(board_name(rules)).get(key(rules, turns), [])


def best_plan(lines: Sequence[Line], tries: int) -> Plan:
    """Return the best plan that a position's proved lines give for so many tries."""
    plans = (Plan(line.guess, line.total, line.tries, optimal=True) for line in lines)
    return next((plan for plan in plans if plan.longest <= tries), NO_SURE_WIN)


def mirrors(rules: Rules, turns: Sequence[Turn]) -> tuple[Mirror, Mirror]:
    """Return one mirror that turns this game's codes into the book's, and one that turns them back.

    They match as many of the turns as possible with some line of the book. If none match, both
    leave codes as they are.
    """
    ours = theirs = Form((), "", list(range(rules.pegs)))
    results, known = [f"{black},{white}" for _, (black, white) in turns], _forms(board_name(rules))
    for count in range(1, len(turns) + 1 if known else 0):
        form = least_forms(tuple(turn.guess for turn in turns[:count]))[0]
        if not (line := known.get((form.rows, *results[: count - 1]))):
            break
        ours, theirs = form, line
    digits = rules.palette.digits
    return _mirror(digits, ours, theirs), _mirror(digits, theirs, ours)


def _mirror(digits: str, source: Form, target: Form) -> Mirror:
    """Return the mirror from one game to another, given the `Form` of each."""
    old, new = ("".join(dict.fromkeys(form.colors + digits)) for form in (source, target))
    places = [place for _, place in sorted(zip(target.places, source.places, strict=True))]
    return Mirror(old, new, places)


@lru_cache(maxsize=1024)
def least_forms(guesses: Guesses) -> list[Form]:
    """Return every form of the guesses whose rows sort first. Several may tie.

    There are too many renamings to try them all. But the least form of all the rows must begin with
    a least form of the earlier ones, so only the last row's new colors need trying in each order.
    """
    earlier = [form.colors for form in least_forms(guesses[:-1])] if guesses[1:] else [""]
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
def _forms(name: str) -> dict[tuple[object, ...], Form]:
    """Map the start of each of a board's lines to its `Form`.

    The key is the guesses' least form and the results between them, which is what `mirrors` looks
    up.
    """
    forms: dict[tuple[object, ...], Form] = {}
    for line in lines_of(name):
        _, *rows = line.position.replace("=", " ").split()
        guesses, results = (*rows[::2], line.guess), rows[1::2]
        for count in range(1, len(guesses) + 1):
            form = least_forms(guesses[:count])[0]
            forms[(form.rows, *results[: count - 1])] = form
    return forms


@cache
def _by_position(name: str) -> dict[str, list[Line]]:
    lines: dict[str, list[Line]] = {}
    for line in sorted(lines_of(name), key=lambda line: line.total):
        lines.setdefault(line.position, []).append(line)
    return lines


def lines_of(name: str) -> list[Line]:
    """Read the lines of the board with this name."""
    with open(PATH, encoding="ascii") as book:
        return [Line.read(line) for line in book if line.startswith(f"{name} ")]
