"""A table of Mastermind rows, read by the roles of its columns."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from smartcli.engines import results
from smartcli.engines.errors import Illegal, Unreadable, naming
from smartcli.engines.mastermind import Score, Turn, parse_result
from smartcli.engines.rows import code_in
from smartcli.engines.text import parse_integer, quote
from smartcli.readers.columns import Columns, is_in_usual_order, result_roles
from smartcli.readers.layouts import Layout, NoResult
from smartcli.readers.rows import Board
from smartcli.readers.typed_rows import COMMENT

_EMPTY = "The cell is empty. Fill it in, or delete the row."
_LOST_ZERO = "A spreadsheet may have dropped a 0 from the start of one. Format the column as text."


class Record(NamedTuple):
    """The `cells` of a `line`, counted from 1. A cell in quotes may run on to a `last_line`."""

    line: int
    last_line: int
    cells: list[str]

    @property
    def is_remark(self) -> bool:
        """Whether it begins with `# `, as a comment does, and not as a turn such as `#1` does."""
        return self.cells[0].partition(" ")[0] == "#"


class Table(NamedTuple):
    """The `records` of a table's rows. Above line `top` there are only titles and comments."""

    columns: Columns
    top: int
    records: list[Record]
    notes: Sequence[str] = ()
    is_named: bool = True  # Whether `--columns` or a heading says what its counts are.
    is_spaced: bool = False  # Whether single spaces part its cells, as they do a typed row's words.
    source: str = "--columns"  # Or else the heading, such as "line 1".

    @property
    def may_be_typed_rows(self) -> bool:
        """Whether its lines can be tried as typed rows with no harm to what the columns say.

        A typed row has black before white, and no cell to ignore or to fill in. So under
        `guess,black,white`, the line `,1,0` is never the one-peg row `1=0`.
        """
        needed = [at for at, role in enumerate(self.columns) if role != "-"]
        return is_in_usual_order(self.columns) and all(
            [at for at, cell in enumerate(record.cells) if cell] in (needed, needed[:1])
            for record in self.records
            if self.fits(record) and not self.is_spaced and "=" not in record.cells[needed[0]]
        )

    def fits(self, record: Record) -> bool:
        """Tell whether a record has a cell for each column that is read, and no cell too many."""
        columns, cells = self.columns, record.cells
        return set(columns[len(cells) :]) <= {"-"} and not any(cells[len(columns) :])

    def misfit(self) -> tuple[int, ...]:
        """Return a key that sorts first the table whose first record looks most like its own."""
        first = self.records[0]
        return not self.fits(first), len(first.cells) == 1, self.is_spaced, -first.line

    def layout(self, board: Board, titles: list[str]) -> Layout:
        """Return the layout that reads this table. It skips comments, and rows not yet begun."""
        rows, notes, roles = {}, [*titles, *self.notes], ",".join(self.columns)
        for record in self.records:
            line, last_line, cells = record
            needed = self._needed(record)
            first = next(at for at, cell in enumerate(cells) if cell)
            # If its `#` is in a column that we ignore, a line may be a row, even one with a slip.
            has_data = cells[first][1:].isdigit() or any(map(results.readings, needed.values()))
            is_row = self.fits(record) and first not in needed and has_data
            if COMMENT.match(cells[first]) and not is_row:
                continue
            if last_line > line:
                notes.append(f"Lines {line} to {last_line} were read as one, in quotes.")
            notes += self._overflows(record)
            if self.fits(record) and not any(needed.values()):
                notes.append(f"Line {line} has no guess, and was skipped.")
            else:
                rows[line] = partial(self._read, record)
        # A line that reads as a row is no heading, and known names beat doubtful ones.
        doubt = (-len(rows), len(self.notes), self.is_spaced)
        advice = f"The columns were taken as {roles}. To give others, use --columns."
        return Layout(f"--columns {roles}", rows, board, notes, doubt, advice)

    def _overflows(self, record: Record) -> Iterator[str]:
        """Yield a note if a result may run on into an ignored cell, as `1 black, 2 white` does."""
        for at, roles in enumerate(pairwise(self.columns[: len(record.cells)])):
            if roles in [("result", "-"), ("white/black", "-")]:
                result, ignored = record.cells[at : at + 2]
                if results.readings(f"{result} {ignored}") not in ([], results.readings(result)):
                    cell = f"In line {record.line}, column {at + 2} ({quote(ignored)})"
                    yield f"{cell} was ignored. If it is part of the result, join the two cells."

    def _needed(self, record: Record) -> dict[int, str]:
        cells = [COMMENT.split(cell)[0].strip() for cell in record.cells] + [""] * len(self.columns)
        return {at: cells[at] for at, role in enumerate(self.columns) if role != "-"}

    def _read(self, record: Record, board: Board) -> Turn:
        """Read a record as a row. A bad cell is named by its line and its column."""
        cells = self._needed(record)
        where = {at: f"line {record.line}, column {at + 1}" for at in cells}
        places = {at: cells.pop(at) for at in where if self.columns[at] in ("guess", "peg")}
        palette, pegs = board.palette, board.pegs or self.columns.count("peg")
        is_waiting = not any(cells.values()) and code_in(" ".join(places.values()), palette, pegs)
        if any(record.cells[len(self.columns) :]) or not (self.fits(record) or is_waiting):
            wanted = f"the columns that {self.source} names"
            raise Unreadable(f"In line {record.line}: It does not have {wanted}.")
        if empty := [at for at in [*places][: pegs or 1] if not places[at]]:
            raise Unreadable(f"In {where[empty[0]]}: {_EMPTY}")
        with naming(where[min(places)]):
            # A spreadsheet may write 682 as 682,0. But 1,0 is two pegs.
            guess = " ".join(re.sub(r"(?<=\d\d),0+$|,00$", "", cell) for cell in places.values())
            rules = Board(palette, pegs).rules_for(f"{guess}=0")
            if "0" in palette.symbols and guess.isdigit() and len(guess) != rules.pegs:
                raise Illegal(f"Not every code has {rules.pegs} pegs. {_LOST_ZERO}")
            code = rules.read_pegs(guess)
        counts: dict[str, int] = {}
        for role in result_roles(self.columns):
            text = cells[at := self.columns.index(role)]
            with naming(where[at]):
                if not text:
                    raise (Unreadable if any(cells.values()) else NoResult)(_EMPTY)
                if role in ("result", "white/black"):
                    first, second = parse_result(text, rules.size)
                    is_swapped = role == "white/black" and results.is_two_bare_numbers(text)
                    return Turn(code, Score(second, first) if is_swapped else Score(first, second))
                count = parse_integer(re.sub(",0+$", "", text), 0, rules.pegs)
                if role == "total":
                    role = "white" if "black" in counts else "black"
                    count -= sum(counts.values())
                if count < 0:
                    raise Illegal("A total counts black and white together, and that is too few.")
                counts[role] = count
        return Turn(code, Score(**counts))
