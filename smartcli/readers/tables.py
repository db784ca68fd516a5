"""A table of Mastermind rows, read by the roles of its columns."""

from functools import lru_cache
from itertools import pairwise, zip_longest

from smartcli.engines import results
from smartcli.engines.count_order import CountOrder
from smartcli.engines.errors import Illegal, Refusal, Unreadable
from smartcli.engines.mastermind import Rules, Score
from smartcli.engines.palette import Code, Palette
from smartcli.engines.rows import MOST_ROWS, code_in
from smartcli.engines.text import parse_integer, quote
from smartcli.readers.columns import (
    COUNTS,
    RESULTS,
    Columns,
    fit_typed_rows,
    has_cells_for,
    order_of,
)
from smartcli.readers.layouts import Layout
from smartcli.readers.lines import Line, width_of
from smartcli.readers.numbering import as_played, number_in
from smartcli.readers.rows import TURN_NUMBER, Board, Row, quoting
from smartcli.readers.titles import check_is_a_row, is_an_aside, looks_like_row
from smartcli.readers.typed_rows import is_a_typed_row, read_typed_rows

Pairs = list[tuple[str, str]]  # For one row, each column's role and its cell.

_LOST_ZERO = "A spreadsheet may have dropped a 0 from the start of one. Format the column as text."


def read_by_columns(table: Layout, board: Board, columns: Columns) -> list[Row]:
    """Read a table with these columns, or else typed rows that give their counts in that order."""
    try:
        return read_table(table, board, columns)
    except Refusal:
        if not fit_typed_rows(columns):
            raise
        for line, cells in zip(table.rows, table.cells, strict=True):
            is_lined_up = len(cells) >= len(columns) and len(code_in(cells[0], board.palette)) > 2
            if is_lined_up and not (all(cells) and is_a_typed_row(line, board.palette)):
                raise  # It is a table with a slip in it, such as the empty cell of `1122,0,`.
    return read_typed_rows(table.rows, board._replace(order=order_of(columns)))


def rows_with_a_hash(
    lines: list[Line], table: Layout, choices: list[Columns], palette: Palette
) -> set[Line]:
    """Return the comments whose `#` only begins an ignored cell, as in `# of reds?,1122,1,0`.

    The first column must be ignored in each of the `choices`.
    """
    if {columns[0] for columns in choices} != {"-"}:
        return set()
    top = table.heading.number if table.heading else 0
    found = set()
    for line in (line for line in lines if line.is_comment and line.number > top):
        cells = line.cells(table.separator)
        is_whole = any(has_cells_for(columns, cells) for columns in choices)
        is_a_row = is_whole and looks_like_row(",".join(cells[1:]), palette)
        if is_a_row and not is_an_aside(line.text, palette):
            found.add(line)
    return found


def read_table(table: Layout, board: Board, columns: Columns) -> list[Row]:
    """Return the rows as they were played, or refuse the first that is wrong."""
    board, rows = Board(board.palette, board.pegs or columns.count("peg") or None), []
    order = order_of(columns)
    for line, cells in zip(table.rows, table.cells, strict=True):
        pairs = list(zip_longest(columns, cells, fillvalue=""))
        row = Row(f"line {line.number}", line.text.strip(), number_in(dict(pairs).get("turn", "")))
        with quoting(row.where, row.text):
            try:
                _check_for_a_gap(line, table.names[len(cells) :], table)
                if (count := width_of(cells)) > len(columns):
                    raise Unreadable(f"It has {count} cells, and {len(columns)} columns are named.")
                rows.append(_read_row(row, pairs, board, order))
            except Refusal:
                guess = " ".join(_cells_for(("guess", "peg"), pairs))
                check_is_a_row(row.text, board, f"{guess}=0" if len(cells) <= len(columns) else "")
                raise
        board = board._replace(pegs=board.pegs or len(rows[-1].guess))
    return as_played(rows)


def _check_for_a_gap(row: Line, lacking: list[str], table: Layout) -> None:
    """Refuse an empty cell among spaces, which do not show whose cell it is."""
    heading, is_spaced = table.heading, table.separator.startswith(" ")
    if is_spaced and heading and lacking and len(row.text) > heading.text.rfind(lacking[0]):
        raise Unreadable(f"It has fewer cells than line {heading.number} has names.")


def _cells_for(roles: tuple[str, ...], pairs: Pairs) -> tuple[str, ...]:
    return tuple(cell for role, cell in pairs if role in roles)


def _read_row(row: Row, pairs: Pairs, board: Board, order: CountOrder) -> Row:
    """Fill in a row's guess and score. Any row may lack its score, and a numbered one both."""
    pegs, counts = _cells_for(("guess", "peg"), pairs), _cells_for(COUNTS, pairs)
    if not any(pegs + counts) and (row.number is not None or TURN_NUMBER.fullmatch(pairs[0][1])):
        return row
    guess = _read_guess(pegs, board)
    score = _read_score(pairs, Rules(len(guess), order=order)) if any(counts) else None
    return row._replace(guess=guess, score=score, result="" if counts[1:] else counts[0])


@lru_cache(maxsize=2 * MOST_ROWS)  # A table is read again for each --columns that we offer.
def _read_guess(cells: tuple[str, ...], board: Board) -> Code:
    """Read a code from its one cell, or from a cell for each peg."""
    if not all(cells[: board.pegs or 1]):
        raise Unreadable("Its guess has an empty cell. Fill that in, or delete the row.")
    guess = " ".join(cells).strip()
    rules = board.rules_for(f"{guess}=0")
    if "0" in board.palette.symbols and guess.isdigit() and len(guess) != rules.pegs:
        raise Illegal(f"Not every code has {rules.pegs} pegs. {_LOST_ZERO}")
    return rules.read_pegs(guess)


def _read_score(pairs: Pairs, rules: Rules) -> Score:
    """Read the score from a row's roles and cells: one result, or two of black, white and total."""
    counts = []
    for (role, cell), (next_role, after) in pairwise([*pairs, ("-", "")]):
        if role in RESULTS:
            return _read_result(cell, after if next_role in ("-", "turn") else "", rules)
        if role in COUNTS:
            if not cell:
                raise Unreadable(f"Its cell for {role} is empty. Fill that in.")
            counts.append(parse_integer(cell.removesuffix(",0"), 0, rules.pegs))
    return rules.read_result(",".join(map(str, counts)))


def _read_result(cell: str, after: str, rules: Rules) -> Score:
    """Read a result, unless it may go on into the ignored cell `after` it: `1 black,2 white`."""
    longer = results.readings(f"{cell} {after}") if after else []
    if longer and longer != results.readings(cell) and sum(longer[0]) <= rules.pegs:
        raise Unreadable(f"The result may go on into {quote(after)}. Write it like 1A0B.")
    return rules.read_result(cell)
