"""Reading a 5x5 grid as people have it: typed, saved from a spreadsheet, or drawn with borders.

Nothing is guessed. The text is cut into a table in each way that it can be: at commas, at tabs,
character by character, and so on. A reading is any window of five by five cells in such a table
that leaves nothing over but titles, a heading, row labels and empty margins. If the readings differ
the text is refused, with both. For example, six columns that begin with 1, 2, 3, 4, 5 and end with
an empty one could be labels and a grid, or a grid and a margin.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from smartcli.engines.errors import Unreadable
from smartcli.engines.text import listing, narrow, quote, skipped_as_title

Board = tuple[str, ...]  # Five rows of five cells.
Row = list[str]  # Cells as they were written, in upper case. An empty field is "".
Table = list[tuple[int, Row]]  # Each row comes with the number of its line in the text.

LETTERS = "SMART"
EMPTY = "."
SIDE = len(LETTERS)
LONGEST_TEXT = 65_536

_ALPHABETS = (LETTERS, "12345", "ABCDE")
_FROM_ZERO = "01234"
_LABELS = [list("12345"), list("ABCDE"), list(_FROM_ZERO)]
_BLANKS = {"", *".0_-*?"}
_CELLS = _BLANKS.union(*_ALPHABETS)
_USE = "Use S M A R T, 1-5, 0-4 or A-E, and . for an empty cell."
# What is only a matter of looks, and what to put in its place. No line is added or lost.
_LOOKS = {
    r"\x1b\[[0-9;]*M|[\0\ufeff\u200b]": "",  # Colors, and what cannot be seen.
    r"[\u2502\u2503\u2551]": "|",  # Upright box-drawing lines.
    r"\r\n?": "\n",
    r"\][ \t]*,[ \t]*(?=\s*\[)": "/",  # Between the rows of a list of lists.
    # The row labels and pencil marks in the boards that we print ourselves.
    r"(?m)^ *ROW [1-5]:|\(MARKED[ A-Z]*\)|(?<=\|)[:>][SMART]+(?= *\|)": "",
    r"\bBLANK\b": EMPTY,
    # A line that is ruled across a table, such as +---+---+, or that has only spaces.
    r"(?m)^(?=.*(--|:-|[+=\u2500-\u257f]))(?!-{5} *$)[-+=:| \u2500-\u257f]+$|^ +$": "",
}
# Lines that may or may not be rows. The text is tried both with them and without them.
_DOUBTFUL = (
    r"(?m)^(?=-----|.*\|)[| ]*(-[| ]*){5,6}$",  # Five dashes: blank cells, or a ruled line.
    r"(?m)\A\n*SMART *$(?=\n)",  # A first line of SMART: a row, or a title.
    r"(?m)^.+(?=\n\n+(.+\n){4,5}.+\n*\Z)",  # A line set apart above the rest: a row, or a title.
)


class Grid(NamedTuple):
    """A board in the letters of SMART, the `symbols` that it was written in, and its `?` cells.

    Its `notes` say what was skipped or assumed in reading it.
    """

    board: Board
    symbols: str
    asked: tuple[tuple[int, int], ...]
    notes: tuple[str, ...] = ()

    def __str__(self) -> str:
        cells = list("/".join(self.board).translate(str.maketrans(LETTERS, self.symbols)))
        for row, col in self.asked:
            cells[(row - 1) * (SIDE + 1) + col - 1] = "?"
        return "".join(cells)


def read_grid(text: str) -> Grid:
    """Find the 25 cells in the text, or say why there is not just one way to."""
    plain = narrow(text).upper()  # This can be longer: some letters have a capital of three.
    if len(plain) > LONGEST_TEXT:
        raise Unreadable(f"A grid and what is around it may have {LONGEST_TEXT:,} characters.")
    for pattern, replacement in _LOOKS.items():
        plain = re.sub(pattern, replacement, plain)
    versions = [plain]
    for pattern in _DOUBTFUL:
        without = {re.sub(pattern, _line_ends, each, count=1) for each in versions}
        versions += without.difference(versions)
    pages = list(map(_written_rows, versions))
    # Cut each version at every delimiter, as for `S,,A,,T`, and into characters, as for `S.A.T`.
    delimited = [[(n, _cut(row, mark)) for n, row in page] for page in pages for mark in ",;\t|"]
    loose = [[(n, re.findall(r"""[^\s,;:|"'\[\]()]""", row)) for n, row in page] for page in pages]

    # First take a row or a column of empty fields for five blank cells. Only if that gives no grid,
    # take it for a gap that was left for looks, and try again without it.
    for tables in delimited, map(_without_gaps, delimited + loose):
        readings = sorted(reading for table in tables for reading in _readings(table))
        grids = list(dict.fromkeys(grid._replace(notes=()) for grid, _ in readings))
        if len(grids) > 1:
            advice = "Put a . in each empty cell of the grid, or give the one that you mean."
            either = listing((f"'{grid}'" for grid in grids), "or")
            raise Unreadable(f"That could be {either}. {advice}")
        if grids:
            grid, used = readings[0]
            _check_is_no_square_of_four(grid, next(row for n, row in loose[0] if n == used[0]))
            return grid._replace(notes=(*_titles(text, plain, used), *grid.notes))
    # There is no grid. Report the fault in whichever cutting of the whole text has the most rows.
    cuttings = ([row for _, row in table] for table in [loose[0], *delimited[:4]])
    raise _fault(max(cuttings, key=_count_rows), text)


def _check_is_no_square_of_four(grid: Grid, top: Row) -> None:
    """Refuse what may be a 4x4 square with labels. `top` is what is written in the first row."""
    side = [row[0] for row in str(grid).split("/")[1:]]
    is_labelled = top == side and top in [labels[:4] for labels in _LABELS]
    if is_labelled and not set(str(grid)) & set("5E"):
        raise Unreadable(
            f"That may be a 4x4 square with labels {top[0]} to {top[-1]}, and we solve only 5x5."
            " If it really is 5x5, put a . in its top left cell."
        )


def _line_ends(match: re.Match[str]) -> str:
    """Return just the line ends of a match, so that the lines below it keep their numbers."""
    return "\n" * match[0].count("\n")


def _written_rows(text: str) -> list[tuple[int, str]]:
    """Split the text at line ends and slashes, and give each part the number of its line."""
    lines = enumerate(text.split("\n"), 1)
    return [(number, row) for number, line in lines for row in line.split("/") if row]


def _titles(text: str, plain: str, used: list[int]) -> Iterator[str]:
    """Name each line that has a letter or a digit in it, and was not used."""
    lines = zip(re.split(r"\r\n?|\n", text), plain.split("\n"), strict=False)
    for number, (line, content) in enumerate(lines, 1):
        if number not in used and re.search(r"[^\W_]", content) and not content.startswith("# "):
            yield skipped_as_title(number, line.strip())


def _cut(line: str, mark: str) -> Row:
    """Split a line into its cells at this mark, as CSV.

    In a drawn board such as `| S | | A |`, an empty field between two bars is a blank cell. It
    cannot be a margin.
    """
    row = [field.strip(" \t\"'[]()") for field in next(csv.reader([line], delimiter=mark))]
    # Our own board draws a repeated letter as *S*, and a spreadsheet may save 5 as 5.0.
    row = [re.sub(r"^\*(\w)\*$|^(\d)\.0+$", r"\1\2", field) for field in row]
    if mark == "|" and len(row) > SIDE + 1 and not row[-1]:
        return [row[0], *(field or EMPTY for field in row[1:-1])]
    return row


def _without_gaps(table: Table) -> Table:
    """Drop the rows and the columns that have nothing in them."""
    filled = {col for _, row in table for col, cell in enumerate(row) if cell}
    return [
        (number, [cell for col, cell in enumerate(row) if col in filled])
        for number, row in table
        if any(row)
    ]


def _readings(table: Table) -> Iterator[tuple[Grid, list[int]]]:
    """Yield each grid in a table, with the lines that it uses.

    Nothing may be left over below a grid or to its right. So only a few windows need trying: those
    that hold the last row, and the last column with anything in it.
    """
    runs = [(number, row) for number, row in table if set(row) <= _CELLS]
    cells = list(chain(*(row for _, row in runs)))
    if len(cells) == SIDE * SIDE and len(runs) not in range(SIDE, len(cells)):
        # The 25 cells are not in rows of five, but in one long line or column, for example.
        if grid := _window([cells[at : at + SIDE] for at in range(0, len(cells), SIDE)], 0):
            yield grid, [number for number, _ in runs]
        return
    all_rows = [row for _, row in table]
    last = max((n for n, row in enumerate(all_rows) if _is_row(row)), default=len(table) - 1)
    for top in range(max(0, last + 1 - SIDE), min(last, len(table) - SIDE) + 1):
        rows, used = all_rows[top : top + SIDE], [number for number, _ in table[top : top + SIDE]]
        above = [(number, row) for number, row in table[:top] if any(row)]
        # The grid may end at the last column that has anything in it, or at an empty one after it.
        ends = list(range(max(SIDE, *map(_end, rows)), len(rows[0]) + 1)[:SIDE])
        if has_heading := bool(above) and _is_heading(above[-1][1]):
            number, heading = above.pop()
            used.append(number)
            # A heading such as `,1,2,3,4,5` is lined up with the rows, so the grid ends where it
            # does. A bare `1,2,3,4,5` tells us nothing, as the rows may have labels before them.
            if len(heading) != SIDE:
                ends = [end for end in ends if end == _end(heading)]
        # No line outside the window may be a row. If the window's first or last row is empty, that
        # may be only a margin, and the real fifth row may be outside with a cell mistyped. So then
        # no line outside may even look like a row.
        could_be_a_row = _is_row if any(rows[0]) and any(rows[-1]) else _is_rowlike
        around = [row for _, row in above] + all_rows[top + SIDE :]
        if len(set(map(len, rows))) > 1 or any(map(could_be_a_row, around)):
            continue
        for end in ends:
            if grid := _window(rows, end - SIDE):
                assumed = any(rows[0][: end - SIDE]) and not has_heading
                notes = ("The first column was taken for the rows' labels.",) if assumed else ()
                yield grid._replace(notes=notes), used


def _is_heading(row: Row) -> bool:
    """Tell whether a line ends with the columns' labels: 1-5, A-E or 0-4."""
    return row[: _end(row)][-SIDE:] in _LABELS


def _window(rows: list[Row], left: int) -> Grid | None:
    """Read five columns, if they are in one alphabet, with only labels or nothing before them."""
    beside = ["".join(row[:left]).removeprefix("ROW").strip() for row in rows]
    window = [row[left : left + SIDE] for row in rows]
    cells = list(chain(*window))
    alphabets = [_FROM_ZERO] if _counts_from_zero(window) else _ALPHABETS
    symbols = next((each for each in alphabets if set(cells) <= {*each, *_BLANKS}), None)
    if not symbols or (any(beside) and beside not in _LABELS):
        return None
    letter_for = dict(zip(symbols, LETTERS, strict=True))
    board = tuple("".join(letter_for.get(cell, EMPTY) for cell in row) for row in window)
    asked = tuple((n // SIDE + 1, n % SIDE + 1) for n, cell in enumerate(cells) if cell == "?")
    return Grid(board, symbols, asked)


def _counts_from_zero(rows: list[Row]) -> bool:
    """Tell whether 0 is a symbol, as in `...1./.04.3/..3../04.../..0..`, and not a blank.

    The grid must have no 5, some other blank, and no 0 twice in a row or a column. A lone `?` is a
    question, and says nothing about how blanks are written.
    """
    cells = list(chain(*rows))
    others = [cell for cell in cells if cell not in list(_FROM_ZERO)]
    has_other_blanks = set(others) <= _BLANKS and others not in ([], ["?"])
    lines = [*rows, *zip(*rows, strict=True)]
    return "0" in cells and has_other_blanks and all(line.count("0") <= 1 for line in lines)


def _end(row: Row) -> int:
    """Return the number of the last cell that has something in it, or 0."""
    return max((n for n, cell in enumerate(row, 1) if cell), default=0)


def _is_row(row: Row) -> bool:
    """Tell whether a line has five or more cells, not all empty, and nothing else."""
    return len(row) >= SIDE and any(row) and set(row) <= _CELLS


def _is_rowlike(row: Row) -> bool:
    """Tell whether a line looks like a row, even with one cell missing or one cell mistyped.

    A line whose only content is one long word is a title, as in `Puzzle,,,,`.
    """
    slips = [cell for cell in row if cell not in _CELLS]
    is_title = slips == list(filter(None, row)) and len("".join(slips)) > 2
    return len(row) >= SIDE - 1 and any(row) and len(slips) <= 1 and not is_title


def _count_rows(table: list[Row]) -> tuple[int, int]:
    """Count the lines that look like rows, and then those that only have a row's five cells."""
    return sum(map(_is_rowlike, table)), sum(len(row) == SIDE for row in table)


def _fault(table: list[Row], text: str) -> Unreadable:
    """Return the refusal for a text with no grid: what is wrong with its likeliest rows."""
    rows = list(filter(_is_rowlike, table)) or [row for row in table if len(row) == SIDE] or table
    if 0 < len(rows) < SIDE:
        # A row with several mistyped cells does not look like one, but it is as long as the others.
        rows = [row for row in table if _is_rowlike(row) or len(row) == len(rows[0])] or rows
    used = Counter(cell for cell in chain(*rows) if cell not in _BLANKS)
    if stray := next((cell for cell, _ in used.most_common() if cell not in _CELLS), None):
        as_typed = stray if stray in text else stray.lower()
        return Unreadable(f"{quote(as_typed)} is not a cell. {_USE}")
    if len(rows) == SIDE:
        usual = max(SIDE, sorted(map(len, rows))[2])  # The median of the five lengths.
        for row in (row for row in rows if len(row) != usual):
            cells = "".join(cell or EMPTY for cell in row)
            return Unreadable(f"A row has {usual} cells, and {quote(cells)} has {len(row)}.")
    if len(rows) <= SIDE and not any(set(used) <= set(symbols) for symbols in _ALPHABETS):
        return Unreadable(f"That grid mixes its symbols: {' '.join(sorted(used))}. {_USE}")
    found = f"{sum(map(len, rows))}" + (f", in {len(rows)} rows" if rows[1:] else "")
    return Unreadable(f"A grid has 25 cells, in 5 rows of 5, and that has {found}. {_USE}")
