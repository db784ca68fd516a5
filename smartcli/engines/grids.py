"""Reading a 5x5 grid as people have it: typed, saved from a spreadsheet, or drawn with borders.

Nothing is guessed. The text is cut into a table in each way that it can be, and a reading is any
five by five cells of a table that leave nothing over but a title, a heading, labels and empty
margins. What has two readings is refused, with both.
"""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from smartcli.engines.errors import Unreadable
from smartcli.engines.text import listing, narrow, quote

Board = tuple[str, ...]  # Five rows of five cells.
Row = list[str]  # Cells as they were written, in upper case. An empty field is "".

LETTERS = "SMART"
EMPTY = "."
SIDE = len(LETTERS)
LONGEST_TEXT = 65_536

_ALPHABETS = (LETTERS, "12345", "ABCDE")
_LABELS = [list("12345"), list("ABCDE"), list("01234")]
_BLANKS = {"", *".0_-*?"}
_CELLS = _BLANKS.union(*_ALPHABETS)
_USE = "Use S M A R T, 1-5 or A-E, and . for an empty cell."
# What is only a matter of looks, and what to put in its place.
_LOOKS = {
    r"\x1b\[[0-9;]*M|[\0\ufeff\u200b]": "",  # Colors, and what cannot be seen.
    r"[\u2502\u2503\u2551]": "|",  # Upright box-drawing lines.
    r"\r\n?|\]\s*,\s*\[": "\n",
    r"(?m)^ *ROW [1-5]:|\(MARKED[ A-Z]*\)|(?<=\|)[:>][SMART]+(?= *\|)": "",  # In our own boards.
    r"\bBLANK\b": EMPTY,
    r"(?m)^(?=.*(--|:-|[+=\u2500-\u257f]))(?!-{5} *$)[-+=:| \u2500-\u257f]+$|^ +$": "",  # Rules.
}
# What may be a row, or else not.
_DOUBTFUL = (
    r"(?m)^(?=-----|.*\|)[| ]*(-[| ]*){5,6}$",  # A dash to a cell: a rule?
    r"\A\n*SMART *\n",  # A title?
    r"(?m)^.+\n\n+(?=(.+\n){4,5}.+\n*\Z)",  # Set apart from the rest: a title?
)


class Grid(NamedTuple):
    """A board in the letters of SMART, the `symbols` that it was written in, and its `?` cells."""

    board: Board
    symbols: str
    asked: tuple[tuple[int, int], ...]

    def __str__(self) -> str:
        cells = list("/".join(self.board).translate(str.maketrans(LETTERS, self.symbols)))
        for row, col in self.asked:
            cells[(row - 1) * (SIDE + 1) + col - 1] = "?"
        return "".join(cells)


def read_grid(text: str) -> Grid:
    """Find the 25 cells in the text, or say why there is not just one way to."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable(f"A grid and what is around it may have {LONGEST_TEXT:,} characters.")
    texts = [narrow(text).upper()]
    for pattern, plain in _LOOKS.items():
        texts[0] = re.sub(pattern, plain, texts[0])
    for pattern in _DOUBTFUL:
        texts += {re.sub(pattern, "", each, count=1) for each in texts}.difference(texts)
    pages = [re.findall("[^/\n]+", each) for each in texts]
    delimited = [[_cut(line, mark) for line in lines] for lines in pages for mark in ",;\t|"]
    loose = [[re.findall(r"""[^\s,;:|"'\[\]()]""", line) for line in lines] for lines in pages]
    # Empty rows and columns are cells, unless there is no grid that way.
    for tables in delimited, map(_without_gaps, delimited + loose):
        grids = sorted({grid for table in tables for grid in _readings(table)})
        if len(grids) > 1:
            advice = "Put a . in each empty cell of the grid, or give the one that you mean."
            either = listing((f"'{grid}'" for grid in grids), "or")
            raise Unreadable(f"That could be {either}. {advice}")
        if grids:
            return grids[0]
    raise _fault(max(*delimited[:4], loose[0], key=lambda table: sum(map(_is_rowlike, table))))


def _cut(line: str, mark: str) -> Row:
    """Return a line's fields. Between borders there is no margin, so an empty field is a blank."""
    row = [field.strip(" \t\"'[]()") for field in next(csv.reader([line], delimiter=mark))]
    # We draw a repeat as *S*, and spreadsheets save 5 as 5.0.
    row = [re.sub(r"^\*(\w)\*$|^(\d)\.0+$", r"\1\2", field) for field in row]
    if mark == "|" and len(row) > SIDE + 1 and not row[-1]:
        return [row[0], *(field or EMPTY for field in row[1:-1])]
    return row


def _without_gaps(table: list[Row]) -> list[Row]:
    filled = {n for row in table for n, cell in enumerate(row) if cell}
    return [[cell for n, cell in enumerate(row) if n in filled] for row in table if any(row)]


def _readings(table: list[Row]) -> Iterator[Grid]:
    """Try the few windows that hold the last row, and the last column with anything in it."""
    runs = [row for row in table if set(row) <= _CELLS]
    cells = list(chain(*runs))
    if len(cells) == SIDE * SIDE and (len(runs) < SIDE or len(runs) == len(cells)):
        table = [cells[at : at + SIDE] for at in range(0, len(cells), SIDE)]
    last = max((n for n, row in enumerate(table) if _is_row(row)), default=len(table) - 1)
    for top in range(max(0, last + 1 - SIDE), min(last, len(table) - SIDE) + 1):
        rows, around = table[top : top + SIDE], list(filter(any, table[:top]))
        ends = list(range(max(SIDE, *map(_end, rows)), len(rows[0]) + 1)[:SIDE])
        if around and around[-1][: _end(around[-1])][-SIDE:] in _LABELS:
            heading = around.pop()  # It is over the grid's columns, or else it has no corner.
            ends = ends if len(heading) == SIDE else [e for e in ends if e == _end(heading)]
        # Where an empty row may be a margin, a line with a slip in it may be one of the five.
        is_spare = _is_row if any(rows[0]) and any(rows[-1]) else _is_rowlike
        if len(set(map(len, rows))) == 1 and not any(map(is_spare, around + table[top + SIDE :])):
            yield from filter(None, (_window(rows, end - SIDE) for end in ends))


def _window(rows: list[Row], left: int) -> Grid | None:
    """Read five columns, if they are in one alphabet, with only labels or nothing before them."""
    beside = ["".join(row[:left]).removeprefix("ROW").strip() for row in rows]
    cells = [cell for row in rows for cell in row[left : left + SIDE]]
    symbols = next((each for each in _ALPHABETS if set(cells) <= {*each, *_BLANKS}), None)
    if not symbols or (any(beside) and beside not in _LABELS):
        return None
    letters = "".join(EMPTY if cell in _BLANKS else LETTERS[symbols.index(cell)] for cell in cells)
    board = tuple(letters[at : at + SIDE] for at in range(0, len(cells), SIDE))
    asked = tuple((n // SIDE + 1, n % SIDE + 1) for n, cell in enumerate(cells) if cell == "?")
    return Grid(board, symbols, asked)


def _end(row: Row) -> int:
    return max((n for n, cell in enumerate(row, 1) if cell), default=0)


def _is_row(row: Row) -> bool:
    return len(row) >= SIDE and any(row) and set(row) <= _CELLS


def _is_rowlike(row: Row) -> bool:
    """Tell whether a line is a row, but for a cell too few or one slip."""
    slips = [cell for cell in row if cell not in _CELLS]
    is_title = slips == list(filter(None, row)) and len("".join(slips)) > 2
    return len(row) >= SIDE - 1 and any(row) and len(slips) <= 1 and not is_title


def _fault(table: list[Row]) -> Unreadable:
    """Say what is wrong with the lines that look most like rows."""
    rows = list(filter(_is_rowlike, table)) or [list("".join(row)) for row in table]
    used = dict.fromkeys(cell for cell in chain(*rows) if cell not in _BLANKS)
    if stray := next((cell for cell in used if cell not in _CELLS), None):
        return Unreadable(f"{quote(stray)} is not a cell. {_USE}", culprit=stray)
    if len(rows) == SIDE:
        usual = max(SIDE, sorted(map(len, rows))[2])
        for row in (row for row in rows if len(row) != usual):
            cells = "".join(cell or EMPTY for cell in row)
            return Unreadable(f"A row has {usual} cells, and {quote(cells)} has {len(row)}.")
    if len(rows) <= SIDE and not any(set(used) <= set(symbols) for symbols in _ALPHABETS):
        return Unreadable(f"That grid mixes its symbols: {' '.join(sorted(used))}. {_USE}")
    found = f"{sum(map(len, rows))}" + (f", in {len(rows)} rows" if rows[1:] else "")
    return Unreadable(f"A grid has 25 cells, in 5 rows of 5, and that has {found}. {_USE}")
