"""Listing the tables that a text could be: at each separator, and under each possible heading."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from smartcli.engines.palette import Palette
from smartcli.readers.columns import Columns, is_in_usual_order
from smartcli.readers.headings import could_be_heading, read_heading
from smartcli.readers.tables import Record, Table
from smartcli.readers.typed_rows import COMMENT, lengths_of

_RULE = re.compile(r"[-=+:|_ \u2500-\u257f]*")  # A line drawn across a table, or an empty one.


def find_tables(
    text: str, palette: Palette, start: float, columns: Columns | None
) -> Iterator[Table]:
    """Yield each table that the text could be. No line below `start` is a title or a heading."""
    for separator in ",", ";", "\t", "|", "  ", " ":
        records = list(_records(text, separator))
        if columns:
            whole = Table(columns, 0, records, is_spaced=separator == " ")
            yield from _stated(whole, start, palette)
            continue
        for at, (line, _, cells) in enumerate(records):
            if line <= start and could_be_heading(cells):
                yield from _headed(records[at:], start, palette, is_spaced=separator == " ")


def _headed(
    records: list[Record], start: float, palette: Palette, is_spaced: bool
) -> Iterator[Table]:
    """Yield a table for each meaning that the first record could have as a heading."""
    top, *rows = records
    is_row = top.line == start and lengths_of(COMMENT.split(" ".join(top.cells))[0], palette)
    first = next((row for row in rows[:20] if not row.is_remark), Record(0, 0, [""]))
    last_cell = next(filter(None, reversed(first.cells)), "")
    is_comment = top.cells[0].startswith("#")
    # A lone `#` may name a column, or it may begin a comment that is the heading.
    for names in [top.cells, top.cells[1:]] if top.cells[0] == "#" else [top.cells]:
        for heading in read_heading(names, first.cells, palette):
            (columns, doubtful, names_a_count), notes = heading, heading.notes(top.line)
            is_vague = any(columns[at] in ("guess", "peg") for at in doubtful)
            if is_row and (is_vague or "black" not in columns or not last_cell.isdigit()):
                continue  # `1,2,3,4,b,w` is a heading only if it stands over two counts.
            is_loose = any(columns[at] in ("-", "peg") for at in doubtful)
            if is_spaced and is_vague and (is_comment or is_loose or "result" in columns):
                continue  # It is more likely a sentence, such as `My game` or `# a good start`.
            if is_comment and "=" in first.cells[0] and not is_in_usual_order(columns):
                columns = ("guess", "black", "white")
                notes = [f"Line {first.line} was read as code, black, white, like any below it."]
            yield Table(
                columns, top.line, rows, notes, names_a_count, is_spaced, f"line {top.line}"
            )


def _stated(whole: Table, start: float, palette: Palette) -> Iterator[Table]:
    """Yield a table for each line at the top that could be the first row, or else the heading."""
    for at, record in enumerate(whole.records):
        line, _, cells = record
        if whole.fits(record) or (line >= start and not record.is_remark):
            yield whole._replace(top=line, records=whole.records[at:])
            if not record.is_remark and (line > start or not could_be_heading(cells)):
                return
            # A heading is passed over in silence, unless it looks like a row with a slip in it.
            rows = whole.records[at + 1 :]
            is_clear = line != start or (rows and any(read_heading(cells, rows[0].cells, palette)))
            yield whole._replace(top=line if is_clear else line + 1, records=rows)


def _records(text: str, separator: str) -> Iterator[Record]:
    """Yield each record that is not just a drawn line. Two spaces stand for two or more."""
    if separator == "  ":
        text, separator = re.sub(r"(?<=\S) {2,}", "\t", text), "\t"
    if separator == "|" and not re.search(r"(?m)^ *[^|\s][^|\n]*\|", text):
        text = re.sub(r"(?m)^ *\||\| *$", "", text)  # A bar that begins every row is a border.
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    for fields in reader:
        cells = [field.strip() for field in fields]
        if not _RULE.fullmatch("".join(cells)):
            yield Record(line, reader.line_num, cells)
        line = reader.line_num + 1
