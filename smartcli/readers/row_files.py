"""Reading a file of Mastermind rows, if it has only one reading.

A file is any titles, perhaps a heading, and then rows. It is read in one straight line:

1. Undo what is only looks, such as Markdown's marks, and mark the comments (`lines.py`).
2. Go down to the first line that looks like a row (`titles.py`), and look above it for a heading
   (`layouts.py`). Every line below the heading, or from that row on, must be read.
3. With `--columns`, the rows are a table (`tables.py`). With a heading, its names must say as much
   (`named_tables.py`). With neither, each line is a typed row (`typed_rows.py`).
4. Put numbered rows in order (`numbering.py`).
"""

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.rows import MOST_ROWS, TOO_MANY_ROWS, code_in
from smartcli.engines.text import UNDECODABLE, quote, skipped_as_title
from smartcli.readers.columns import Columns, fit_typed_rows, order_of
from smartcli.readers.layouts import Layout, find_layout
from smartcli.readers.lines import lines_of
from smartcli.readers.named_tables import columns_of
from smartcli.readers.rows import Board, Reading, Row, turns_of
from smartcli.readers.tables import read_table
from smartcli.readers.typed_rows import is_a_typed_row, read_typed_rows


def read_row_file(text: str, board: Board, columns: Columns | None = None) -> Reading:
    """Read a file's text. If the board has no `pegs`, the rows give the length of the code."""
    lines = lines_of(text, board.palette)
    try:
        layout = find_layout(lines, board.palette)
        if len(layout.rows) > MOST_ROWS:
            raise Unreadable(TOO_MANY_ROWS)
        if columns:
            rows = _read_by_columns(layout, columns, board)
        elif layout.names:
            rows = read_table(layout, columns_of(layout, board), board)
        else:
            rows = read_typed_rows(layout.rows, board)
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
