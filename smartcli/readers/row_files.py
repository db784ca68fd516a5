"""Reading a file of Mastermind rows, with a note on all that was skipped or assumed.

A file is any titles, perhaps a heading, and then rows. It has one layout, which must read every
row: either a separator with a role for each column, or typed rows with one length of code. We list
the layouts that could apply, of three kinds: tables whose counts are named, by `--columns` or by a
heading; tables whose counts are assumed from their order; and typed rows, unless named columns such
as `guess,white,black` forbid them. Each layout reads the whole file. In the first kind that has a
success, the successes must agree, though separators can settle a length: `1 1 2 2;1;0` is four
pegs, and a note offers `--pegs 5`. With no success, the error is that of the one that got furthest.
"""

import re
from collections.abc import Container
from itertools import chain, islice
from math import inf

from smartcli.engines.errors import Unreadable
from smartcli.engines.rows import MOST_ROWS
from smartcli.engines.text import narrow, skipped_as_title
from smartcli.readers.columns import Columns
from smartcli.readers.layouts import agreed_reading
from smartcli.readers.rows import Board, Reading
from smartcli.readers.table_finder import find_tables
from smartcli.readers.tables import Table
from smartcli.readers.typed_rows import is_title, lines_of, typed_layouts

_MOST_LINES = 3 * MOST_ROWS  # With titles, and a line drawn under each row.
_MOST_TABLES = 100
# What spreadsheets and systems make of plain text, and how to undo it. No line is added or lost.
_DISGUISES = {
    r"\r\n?": "\n",
    r"\0": "\ufffd",
    r'(?<![^\n,;\t|])"?="+([0-9]+)"+': r"\1",  # Excel keeps the 0 of 0123 by writing ="0123".
    r'(?<![^\s,;|"])([0-9]+)\.0+(?![^\s,;|"])': r"\1",
    r'(?<![^\n;\t"])([0-9]{2,}),0+(?="?[;\t]|",)': r"\1",  # Decimal commas: a guess, then counts.
    r'(?m)(?<=[;\t"])([0-9]),0+("?[;\t]"?[0-9]|","[0-9]),0+(?="?$)': r"\1\2",
}


def read_row_file(text: str, board: Board, columns: Columns | None = None) -> Reading:
    """Read a file's text. If the board has no `pegs`, the rows give the length of the code."""
    text = narrow(text)
    for pattern, plain in _DISGUISES.items():
        text = re.sub(pattern, plain, text)
    lines = lines_of(text)
    if len(lines) > _MOST_LINES:
        raise Unreadable(f"That is {len(lines):,} lines, and the limit is {MOST_ROWS:,} rows.")

    def titles_above(top: float, headings: Container[int] = ()) -> list[str]:
        return [skipped_as_title(n, lines[n]) for n in lines if n < top and n not in headings]

    start = next((n for n, line in lines.items() if not is_title(line, board)), inf)
    tables = list(islice(find_tables(text, board.palette, start, columns), _MOST_TABLES + 1))
    if len(tables) > _MOST_TABLES:
        raise Unreadable("Too many of its lines could be the heading. Give --columns instead.")
    named = [table for table in tables if table.is_named and table.records]
    named.sort(key=Table.misfit)  # If all fail at once, the first one's error is shown.
    kinds = [
        [table.layout(board, titles_above(table.top)) for table in kind]
        for kind in (named, [table for table in tables if not table.is_named])
    ]
    if all(table.may_be_typed_rows for table in named):
        headings = {table.top: table.notes for table in named if table.records[0].line > table.top}
        notes = [*titles_above(start, headings), *chain(*headings.values())]
        rows = {n: line for n, line in lines.items() if n >= start and n not in headings}
        if not rows:  # Then `#1` begins a row, and not a comment.
            unmarked = lines_of(re.sub(r"(?m)^ *#[0-9]+[.:)]?", "", text))
            rows = {n: line for n, line in unmarked.items() if n not in lines}
        pegs = board.pegs or max((table.columns.count("peg") for table in named), default=0)
        kinds.append(list(typed_layouts(rows, board._replace(pegs=pegs), notes)))
    return agreed_reading(kinds)
