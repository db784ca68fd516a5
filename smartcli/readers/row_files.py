"""Reading a file of Mastermind rows, if it has only one reading.

A file is any titles, perhaps a heading, and then rows. It is read in these steps:

1. Undo what is only looks, such as Markdown's marks, and mark the comments (`lines.py`).
2. Go down to the first line that looks like a row (`titles.py`), and look above it for a heading
   (`layouts.py`). Every line below the heading, or from that row on, must be read.
3. With `--columns`, read the rows by those (`tables.py`). A heading must say as much by its names
   (`named_tables.py`). With neither, each line is a typed row (`typed_rows.py`). If the columns
   show that some comments are really rows, go back to step 2 with those.
4. Check that no title or comment says what the rows mean (`remarks.py`).
5. Check that the rows, in the order of any numbers, are one game (`numbering.py`).
"""

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.text import UNDECODABLE, quote, skipped_as_title
from smartcli.readers import named_tables, remarks
from smartcli.readers.columns import Columns
from smartcli.readers.layouts import find_layout
from smartcli.readers.lines import Line, as_text, lines_of
from smartcli.readers.numbering import check_is_one_game
from smartcli.readers.rows import Board, Reading, turns_of
from smartcli.readers.tables import read_by_columns, read_table, rows_with_a_hash
from smartcli.readers.typed_rows import read_typed_rows


def read_row_file(text: str, board: Board, columns: Columns | None = None) -> Reading:
    """Read a file's text. If the board has no `pegs`, the rows give the length of the code."""
    lines = lines_of(text, board.palette)
    try:
        return _read_lines(lines, board, columns)
    except Refusal as refusal:
        if UNDECODABLE not in str(refusal):
            raise
        number, text, _ = next(line for line in lines if UNDECODABLE in line.text)
        cause = f"In line {number}: {quote(text)} is not UTF-8."
        raise Unreadable(f'{cause} Save the file as "CSV UTF-8".') from None


def _read_lines(lines: list[Line], board: Board, stated: Columns | None) -> Reading:
    layout = find_layout(lines, board.palette, stated)
    choices, doubt = [stated or ("guess", "result")], ""
    if layout.heading and not stated:
        choices, doubt = named_tables.columns_of(layout, board)
    if hashed := rows_with_a_hash(lines, layout, choices, board.palette):
        return _read_lines(as_text(hashed, lines), board, stated)
    if doubt:
        named_tables.refuse(layout, board, choices, doubt)
    columns = choices[0]
    remarks.check_headings(layout, board)
    if stated:
        rows = read_by_columns(layout, board, stated)
    elif layout.heading:
        rows = read_table(layout, board, columns)
    else:
        rows = read_typed_rows(layout.rows, board)
    if not stated:
        remarks.check_marks(layout, columns, rows)
        remarks.check_order(layout, columns, rows, board)
    check_is_one_game(rows)
    titles = (line for line in layout.remarks if not line.is_comment)
    notes = [skipped_as_title(line.number, line.text.strip()) for line in titles]
    if not rows[-1].score:
        notes.append(f"{rows[-1].where.capitalize()} has no result yet, and was skipped.")
    return Reading(turns_of(rows), notes)
