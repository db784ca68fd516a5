"""Putting rows in the order in which they were played, as one game."""

import re
from collections.abc import Collection
from itertools import pairwise

from smartcli.engines.errors import Unreadable
from smartcli.readers.column_names import roles_of
from smartcli.readers.rows import Row, quoting

_LABEL_WORD = re.compile(r"^\W*([^\W\d]+) ?#?\d")


def number_in(cell: str) -> int | None:
    """Read `3`, `#3` or `Guess 3`."""
    found = re.fullmatch(r"\D*([0-9]{1,4})\D*", cell)
    return int(found[1]) if found else None


def count_up(numbers: Collection[int | None]) -> bool:
    """Tell whether these are 1, 2, 3 and so on, or 0, 1, 2, in any order and perhaps repeated."""
    different = set(numbers)
    return different in ({*range(1, len(different) + 1)}, {*range(len(different))})


def as_played(rows: list[Row]) -> list[Row]:
    """Return the rows in order, less any empty ones at the end. Only the last may lack a score."""
    rows = _in_order(rows)
    while rows[1:] and not rows[-1].guess:
        rows.pop()
    for row in rows[:-1] or rows:
        if not row.score:
            with quoting(row.where, row.text):
                raise Unreadable(f"It has no {'result' if row.guess else 'guess'}. Fill that in.")
    return rows


def check_is_one_game(rows: list[Row]) -> None:
    """Refuse a row after a win, and labels that tell games apart: `Game 2:`, or `Ann` and `Ben`."""
    for row, after in pairwise(rows):
        if row.score == (len(row.guess), 0):
            raise Unreadable(
                f"{row.where.capitalize()} is a win, and {after.where} comes after it. So the"
                " newest row is first, or these are two games. Give one game, in the order of play."
            )
    labelled = [row.text.casefold() for row in rows if row.typed and row.number is not None]
    roles = roles_of(sorted({word for text in labelled for word in _LABEL_WORD.findall(text)}))
    names = [role for role in roles if role not in ("guess", "turn", "result")]
    if labelled[1:] and ("game" in roles or names[1:]):
        raise Unreadable("These labels mean two games. Keep the rows of one, or label each Guess.")


def _in_order(rows: list[Row]) -> list[Row]:
    """Sort the rows by their numbers. Some may have none, if the others are in order already."""
    numbered: dict[int, Row] = {}
    for row in rows:
        if row.number is not None and numbered.setdefault(row.number, row) is not row:
            raise Unreadable(
                f"Both {numbered[row.number].where} and {row.where} have the number {row.number}."
                " Numbers that start again mean two games. Keep one, or mend the number."
            )
    if list(numbered) == sorted(numbered):
        return rows
    if len(numbered) < len(rows):
        raise Unreadable("The rows' numbers are out of order, and some have none. Number them all.")
    return [numbered[number] for number in sorted(numbered)]
