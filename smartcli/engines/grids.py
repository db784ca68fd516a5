"""Reading a 5x5 grid as people have it: typed, saved from a spreadsheet, or drawn with borders."""

import re
from contextlib import suppress
from typing import NamedTuple

from smartcli.engines.errors import Unreadable
from smartcli.engines.text import narrow, quote

Board = tuple[str, ...]  # Five rows of five cells.
Row = list[str]  # Cells as they were written. An empty field is "".

LETTERS = "SMART"
EMPTY = "."
SIDE = len(LETTERS)

ALPHABETS = (LETTERS, "12345", "ABCDE")
BLANKS = ".0_-*?"
_CELLS = {"", *BLANKS, *"".join(ALPHABETS), *"".join(ALPHABETS).lower()}
_USE = "Use S M A R T, 1-5 or A-E, and . for an empty cell."
# One line, then blank lines or dashes, then lines with no gap between them.
_SET_APART = re.compile(r".+\n[-| ]*\n+(?P<body>.+(?:\n.+)*)")


class Grid(NamedTuple):
    """A board, in the letters of SMART, and the five `symbols` in which it was written."""

    board: Board
    symbols: str


def read_grid(text: str) -> Grid:
    """Find the 25 cells in the text. Blank lines, borders, labels and a title are passed over."""
    try:
        return _read(text)
    except Unreadable:
        # A title can look like a row, as "SMART" does, and so can its underline.
        if titled := _SET_APART.fullmatch("\n".join(text.strip().splitlines())):
            with suppress(Unreadable):
                return _read(titled["body"])
        raise


def _read(text: str) -> Grid:
    lines = _lines(text)
    rows = [row for line in lines if (row := _drawn_row(line))] or _split_all(lines)
    cells = [cell.upper() if cell not in BLANKS else EMPTY for cell in _pick(rows)]
    symbols = _alphabet(cells)
    if not symbols:
        used = " ".join(sorted(set(cells) - {EMPTY}))
        raise Unreadable(f"That grid mixes its symbols: {used}. {_USE}")
    letters = "".join(cells).translate(str.maketrans(symbols, LETTERS))
    return Grid(tuple(letters[at : at + SIDE] for at in range(0, len(letters), SIDE)), symbols)


def respell(text: str, symbols: str) -> str:
    """Put a sentence about the letters of SMART into other symbols."""
    text = re.sub(rf"\b[{LETTERS}]\b", lambda letter: symbols[LETTERS.index(letter[0])], text)
    return text.replace("letter", "digit") if symbols.isdigit() else text


def _lines(text: str) -> list[str]:
    """Split the text into lines, leaving out colors, blank lines and the rules between rows."""
    text = re.sub(r"\x1b\[[0-9;]*m|[\ufeff\u200b]", "", narrow(text))
    text = re.sub("[\u2502\u2503\u2551]", "|", text)  # Upright box-drawing lines.
    lines = re.split(r"[/\r\n]|\]\s*,\s*\[", text)
    return [line for line in lines if ("\t" in line or line.strip()) and not _is_rule(line)]


def _is_rule(line: str) -> bool:
    if not re.fullmatch(r"[-+=:|\s\u2500-\u257f]+", line):
        return False
    five_blanks = line.count("-") == SIDE and "+" not in line
    return bool(re.search(r"--|[+=\u2500-\u257f]", line)) and not five_blanks


def _drawn_row(line: str) -> Row | None:
    """Return the cells of a row that is drawn as ours are, with bars or as a sentence."""
    if spoken := re.fullmatch(r"\s*Row [1-5]:(.*)", line, re.IGNORECASE):
        return _split(re.sub(r"\(.*?\)", "", spoken[1]).replace("blank", EMPTY))
    if line.count("|") == SIDE + 1 and line.rstrip().endswith("|"):
        cells = [cell.strip(" \t[]()") for cell in line.split("|")[1:-1]]
        # A repeat is drawn as *S*, and a cell's pencil marks as :sa.
        return [re.sub(r"^\*(\w)\*$|^[:>][smart]+$", r"\1", cell) for cell in cells]
    return None


def _split_all(lines: list[str]) -> list[Row]:
    marks = "".join("".join(lines).split())
    if len(marks) == SIDE * SIDE and EMPTY in marks and set(marks) <= _CELLS:
        # Every cell is written out, so tabs are just space.
        return [list("".join(line.split())) for line in lines if line.strip()]
    delimited = [bool(re.search("[,;|\t]", line)) for line in lines]
    if sum(delimited) < SIDE:
        return list(map(_split, lines))
    # Among a spreadsheet's rows, a line of one field is a title, even if it is "SMART".
    return [
        _split(line) if row else [f"{line} "] for line, row in zip(lines, delimited, strict=True)
    ]


def _split(line: str) -> Row:
    line = re.sub(r"""["'\[\]()]""", " ", line)
    delimiter = next((mark for mark in "|;,\t" if mark in line.strip()), "\t")
    fields = [field.strip() for field in line.split(delimiter)]
    if len(fields) >= SIDE:  # A column of numbers with gaps is often saved as 5.0.
        fields = [re.sub(r"^([0-5])\.0+$", r"\1", field) for field in fields]
    if max(map(len, fields)) <= 1 or (len(fields) >= SIDE and min(map(len, fields)) <= 1):
        return fields
    return list("".join("".join(fields).split()))


def _pick(lines: list[Row]) -> Row:
    """Return the 25 cells, or say what is wrong with them."""
    legible = [line for line in lines if set(line) <= _CELLS]
    rows = _table([line for line in legible if len(line) >= SIDE])
    if [len(row) for row in rows] == [SIDE] * SIDE and not _has_spoilt_row(lines, rows):
        return [cell for row in rows for cell in row]
    uneven = [line for line in lines if len(line) != SIDE] if len(lines) == SIDE else []
    whole = [line for line in legible if len(line) == SIDE * SIDE]
    if len(whole) == 1 and len(legible) == 1:
        return whole[0]
    # Whatever is not a cell may be in a title, so blame the line that looks most like a row.
    for line in sorted(lines, key=lambda line: sum(cell not in _CELLS for cell in line)):
        for cell in line:
            is_title = len(cell) > 2 and len(legible) > SIDE
            if cell not in _CELLS and not is_title and (len(line) == SIDE or not legible):
                raise Unreadable(f"{quote(cell)} is not a cell. {_USE}", culprit=cell)
    if uneven:
        row = "".join(cell or EMPTY for cell in uneven[0])
        raise Unreadable(f"A row has 5 cells, and {quote(row)} has {len(uneven[0])}.")
    cells = [cell for line in legible for cell in line]
    if len(cells) != SIDE * SIDE or ("" in cells and len(legible) > 1):
        found = f"{len(cells)}" + (f", in {len(legible)} rows" if len(legible) > 1 else "")
        advice = _USE if all(map(any, legible)) else "Put a . in any empty row that is part of it."
        raise Unreadable(f"A grid has 25 cells, in 5 rows of 5, and that has {found}. {advice}")
    return cells


def _has_spoilt_row(lines: list[Row], rows: list[Row]) -> bool:
    """Tell whether a row with a slip in it was passed over, and an empty margin took its place."""
    strays = [[cell for cell in line if cell not in _CELLS] for line in lines if len(line) >= SIDE]
    slipped = any(len(cells) == 1 and len(cells[0]) <= 2 for cells in strays)
    return slipped and not all(map(any, rows))


def _table(rows: list[Row]) -> list[Row]:
    """Take away the labels and the empty margins that a spreadsheet puts around five rows."""
    filled = [row for row in rows if any(row)]
    labels = "".join(row[0] for row in filled[-SIDE:])
    if labels == "12345" and any(any(row[SIDE:]) for row in filled[-SIDE:]):
        rows = filled = [row[1:] for row in filled[-SIDE:]]
    if len(rows) > SIDE and filled and (heading := "".join(filled[0]).upper()) in ALPHABETS:
        below = rows[rows.index(filled[0]) + 1 :]
        if _alphabet([c.upper() for row in below for c in row if c not in BLANKS]) != heading:
            rows = below
        elif len(filled) == SIDE and len(below) >= SIDE and any(below[SIDE - 1]):
            return rows  # It may be a heading, or else an empty row below it may be a margin.
    rows = _without_margins(rows)
    if len(set(map(len, rows))) > 1:
        return rows
    columns = _without_margins([list(column) for column in zip(*rows, strict=True)])
    return [list(row) for row in zip(*columns, strict=True)]


def _without_margins(lines: list[Row]) -> list[Row]:
    """Drop empty lines until five are left, if there is only one way to do that."""
    filled = [index for index, line in enumerate(lines) if any(line)]
    if len(filled) == SIDE:
        return [lines[index] for index in filled]
    starts = [
        start
        for start in range(len(lines) - SIDE + 1)
        if filled and start <= filled[0] and filled[-1] < start + SIDE
    ]
    return lines[starts[0] : starts[0] + SIDE] if len(starts) == 1 else lines


def _alphabet(cells: Row) -> str | None:
    return next((symbols for symbols in ALPHABETS if set(cells) <= {*symbols, EMPTY}), None)
