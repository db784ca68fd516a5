"""Reading a file of Mastermind rows, if it has only one reading.

A file is any titles, perhaps a heading, and then rows. It is read in one straight line:

1. Undo what is only looks, such as Markdown's marks, and mark the comments (`lines.py`).
2. Go down to the first line that looks like a row (`titles.py`), and look above it for a heading
   (`layouts.py`). Every line below the heading, or from that row on, must be read.
3. With `--columns`, the rows are a table (`tables.py`). With a heading, its names must say as much
   (`named_tables.py`). With neither, each line is a typed row (`typed_rows.py`).
4. Put numbered rows in order (`numbering.py`).
5. Without `--columns`, check that nothing skipped says what the results mean (`remarks.py`).
"""

import re
from functools import partial

from smartcli.engines import results
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.rows import MOST_ROWS, TOO_MANY_ROWS, code_in
from smartcli.engines.text import UNDECODABLE, quote, skipped_as_title
from smartcli.readers.columns import Columns, fit_typed_rows, order_of
from smartcli.readers.layouts import Layout, find_layout
from smartcli.readers.lines import lines_of
from smartcli.readers.named_tables import columns_of
from smartcli.readers.remarks import TYPED, check_marks, check_order
from smartcli.readers.rows import Board, Reading, Row, turns_of
from smartcli.readers.tables import read_table
from smartcli.readers.typed_rows import is_a_typed_row, read_typed_rows


def read_row_file(text: str, board: Board, columns: Columns | None = None) -> Reading:
    """Read a file's text. If the board has no `pegs`, the rows give the length of the code."""
    lines = lines_of(text, board.palette)
    try:
        layout = find_layout(lines, board.palette, columns)
        if len(layout.rows) > MOST_ROWS:
            raise Unreadable(TOO_MANY_ROWS)
        rows = (
            _read_by_columns(layout, columns, board)
            if columns
            else _read_unaided(text, layout, board)
        )
    except Refusal as refusal:
        if UNDECODABLE not in str(refusal):
            raise
        number, text, _ = next(line for line in lines if UNDECODABLE in line.text)
        cause = f"In line {number}: {quote(text)} is not UTF-8."
        raise Unreadable(f'{cause} Save the file as "CSV UTF-8".') from None
    notes = [skipped_as_title(line.number, line.text.strip()) for line in layout.titles]
    if not rows[-1].score:
        notes.append(f"{rows[-1].where.capitalize()} has no result yet, and was skipped.")
    return Reading(turns_of(rows), notes)


def _read_unaided(text: str, layout: Layout, board: Board) -> list[Row]:
    """Read a table by its heading, or else typed rows, unless a remark puts them in doubt."""
    columns = columns_of(layout, board) if layout.heading else TYPED
    rows = (
        read_table(layout, columns, board)
        if layout.heading
        else read_typed_rows(layout.rows, board)
    )
    remarks = _remarks_in(text, layout)
    check_marks(remarks, rows, columns)
    counted = [row.result for row in rows if row.score != (0, 0)]
    if "result" in columns and any(map(results.is_two_bare_numbers, counted)):
        check_order(remarks, columns, partial(_read_by_columns, layout, board=board), board.palette)
    return rows


def _read_by_columns(layout: Layout, columns: Columns, board: Board) -> list[Row]:
    """Read a table with these columns, or else typed rows that give their counts in that order."""
    try:
        return read_table(layout, columns, board)
    except Refusal:
        if not fit_typed_rows(columns):
            raise
        for line, cells in zip(layout.rows, layout.cells, strict=True):
            is_lined_up = len(cells) >= len(columns) and len(code_in(cells[0], board.palette)) > 2
            if is_lined_up and not (all(cells) and is_a_typed_row(line, board.palette)):
                raise  # It is a table with a slip in it, such as the empty cell of `1122,0,`.
    return read_typed_rows(layout.rows, board._replace(order=order_of(columns)))


def _remarks_in(text: str, layout: Layout) -> dict[int, str]:
    """Return the titles and the comments as they were written, with any that follow a typed row."""
    remarks = dict(enumerate(re.split(r"\r\n?|\n", text), 1))
    for line in filter(None, [layout.heading, *layout.rows]):
        remarks[line.number] = "" if layout.heading else "".join(line.text.partition("# ")[1:])
    return {number: remark.strip() for number, remark in remarks.items() if remark}
