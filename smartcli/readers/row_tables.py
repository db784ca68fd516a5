"""Reading Mastermind rows from a table that has a heading: a spreadsheet's CSV, or Markdown."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from typing import NamedTuple

from smartcli.engines.errors import Illegal, Refusal, Unreadable, WrongLength, naming
from smartcli.engines.mastermind import Score, Size, Turn, parse_code, parse_result
from smartcli.engines.palette import Code, Palette
from smartcli.engines.results import readings
from smartcli.engines.rows import code_in
from smartcli.engines.text import parse_integer
from smartcli.readers.headings import COUNTS, RESULTS, Heading, Role, read_heading
from smartcli.readers.row_lines import COMMENT, DELIMITERS, Lines, cell_text, row_in
from smartcli.readers.rows import count_pegs, has_sign_and_result

_RULE = re.compile(r"[-=+:|_ \u2500-\u257f]*")  # A line drawn across a table, or an empty one.


class Record(NamedTuple):
    """The `cells` of a `line`, counted from 1. A cell in quotes may run on to a `last_line`."""

    line: int
    last_line: int
    cells: list[str]

    @property
    def is_comment(self) -> bool:
        """Whether it begins with `#`."""
        return bool(COMMENT.match(" ".join(self.cells).strip()))


class RowTable(NamedTuple):
    """A `heading`, the `top` record that it was read from, and the `delimiter` between cells."""

    heading: Heading
    top: Record
    delimiter: str
    palette: Palette

    def fits(self, record: Record) -> bool:
        """Tell whether a record should be read by this table's columns, and not as a typed row.

        It must have a cell for the code and each count, none beyond the heading, and no `=` with a
        result. The cells need not be valid: `1122,x,0` fits, so that its bad cell can be named.
        """
        cells, heading = record.cells, self.heading
        needed = heading.needed
        if len(cells) <= max(needed) or any(cells[len(heading.roles) :]):
            return False
        if any(has_sign_and_result(cells[index], self.palette) for index in needed):
            return False
        # Spaces also part the words of a typed row, such as `1122 1A 0B`.
        counts = [cells[index] for index in heading.columns(*COUNTS)]
        return self.delimiter != " " or (bool(counts) and all(map(str.isdigit, counts)))

    def is_unused(self, record: Record) -> bool:
        """Tell whether a record has neither a code nor a result, like a numbered but empty row."""
        return self.fits(record) and not any(record.cells[index] for index in self.heading.needed)

    def is_half_filled(self, record: Record) -> bool:
        """Tell whether a record that fits lacks only its code, as in `,1,0`, or only one count.

        Such a record must not be tried as a typed row: `1,0` would pass for a code of one peg.
        """
        counts = [record.cells[index] for index in self.heading.columns(*COUNTS, *RESULTS)]
        code = " ".join(record.cells[index] for index in self.heading.columns("code", "peg"))
        if not code.strip():
            return bool(readings(" ".join(counts)))
        return "" in counts and "".join(counts).isdigit() and bool(code_in(code, self.palette))

    def can_read(self, record: Record, pegs: int | None = None) -> bool:
        """Tell whether a record fits, and has no bad cell."""
        with suppress(Refusal):
            return self.fits(record) and bool(self.read(record, pegs))
        return False

    def read(self, record: Record, pegs: int | None) -> Turn:
        """Read a record that fits. A bad cell is named by its line and its column."""
        roles = self.heading.roles

        def where(role: Role) -> str:
            return f"line {record.line}, column {roles.index(role) + 1}"

        def text(role: Role) -> str:
            cells = (record.cells[index] for index in self.heading.columns(role))
            if found := " ".join(COMMENT.split(cell)[0] for cell in cells).strip():
                return found
            raise Unreadable("The cell is empty. Fill it in, with 0 for none, or delete the row.")

        code_role: Role = "code" if "code" in roles else "peg"
        with naming(where(code_role)):
            pegs = pegs or count_pegs(f"{text(code_role)}=0", self.palette)
            size = Size(pegs, len(self.palette.symbols))
            code = _read_code(text(code_role), size, self.palette)
        for role in filter(RESULTS.__contains__, roles):
            with naming(where(role)):
                black, white = parse_result(text(role), size)
            # The heading gives the order of bare numbers, but `1B2W` says which is which.
            is_reversed = role == "white/black" and re.fullmatch(
                r"\(?[0-9][ ,/-]*[0-9]\)?", text(role)
            )
            return Turn(code, Score(white, black) if is_reversed else Score(black, white))
        counts = {}
        for role in filter(COUNTS.__contains__, roles):
            with naming(where(role)):  # In much of the world, 1.0 is written 1,0.
                counts[role] = parse_integer(re.sub(r",0+$", "", text(role)), 0, pegs)
        if "total" in counts:
            rest = counts.pop("total") - sum(counts.values())
            if rest < 0:
                with naming(where("total")):
                    raise Illegal("A total counts black and white together, and that is too few.")
            counts["white" if "black" in counts else "black"] = rest
        return Turn(code, Score(counts["black"], counts["white"]))


def _read_code(text: str, size: Size, palette: Palette) -> Code:
    try:
        return parse_code(text, size, palette)
    except WrongLength as refusal:
        if "0" not in palette.symbols or not text.isdigit():
            raise
        advice = "A spreadsheet may have dropped a 0 from the start of this code or an earlier one."
        raise WrongLength(f"{refusal} {advice} Format the column as text.") from None


def find_table(
    text: str, lines: Lines, palette: Palette, pegs: int | None
) -> tuple[RowTable, list[Record]] | None:
    """Return the text's table and the records below its heading, or None if it has no heading.

    Each delimiter is tried. The best heading is one under which the next record reads as a row,
    with the fewest columns assumed. Failing that, a heading must speak for itself. Whichever of
    the `lines` read as rows are never headings, though `rrgg b w` has the words for one.
    """
    aligned = re.sub(r"(?<=\S) {2,}", "\t", text)  # Columns may be lined up with spaces.
    layouts = [*((text, delimiter) for delimiter in DELIMITERS), (aligned, "\t"), (text, " ")]
    found = []
    for layout, delimiter in layouts:
        records, below = list(_records(layout, delimiter)), None
        for record in reversed(records):
            for heading in _headings(record, delimiter):
                table = RowTable(heading, record, delimiter, palette)
                reads = below is not None and table.can_read(below, pegs)
                is_heading = reads or _speaks_for_itself(table)
                if is_heading and not row_in(lines.get(record.line, ""), palette):
                    found.append(((not reads, len(heading.assumed), record.line), table, records))
            below = below if record.is_comment else record
    if not found:
        return None
    _, table, records = min(found, key=lambda candidate: candidate[0])
    return table, [record for record in records if record.line > table.top.line]


def _records(text: str, delimiter: str) -> Iterator[Record]:
    """Yield the records that have something in them besides the lines of a drawn table."""
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for fields in reader:
        cells = list(map(cell_text, fields))
        if not _RULE.fullmatch("".join(cells)):
            has_border = delimiter == "|" and not cells[0]
            yield Record(line, reader.line_num, cells[1:] if has_border else cells)
        line = reader.line_num + 1


def _headings(record: Record, delimiter: str) -> Iterator[Heading]:
    """Yield what a record could mean as a heading. A lone `#` is a comment's mark, or a column."""
    cells = record.cells
    if len(cells) < 2 or any(cell.isdigit() or "=" in cell for cell in cells):
        return
    if delimiter == " " and not record.is_comment and set(DELIMITERS) & set("".join(cells)):
        return  # `Guess,White pegs` is not the two columns `Guess,White` and `pegs`.
    for names in [cells, cells[1:]] if cells[0] == "#" else [cells]:
        if heading := read_heading(names):
            is_prose = record.is_comment and delimiter == " " and len(heading.assumed) > 1
            if not is_prose:  # `# my first game` names no columns.
                yield heading


def _speaks_for_itself(table: RowTable) -> bool:
    """Tell whether a heading names its own counts, and is not just a sentence with those words."""
    _, roles, assumed = table.heading
    is_sentence = table.delimiter == " " and "unknown" in roles
    return all(roles[index] == "code" for index in assumed) and not is_sentence
