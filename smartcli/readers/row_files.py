"""Reading a file of Mastermind rows, with a note on all that was skipped or assumed.

A file is any titles, perhaps a heading, and then rows. Under a heading, the columns say what is
what. A line with no heading, or one that is not laid out in its columns, is read as a typed row.
"""

import re
from contextlib import suppress
from itertools import takewhile

from smartcli.engines.errors import Refusal, Unreadable, naming
from smartcli.engines.mastermind import Size, Turn
from smartcli.engines.palette import Palette
from smartcli.engines.rows import MOST_ROWS
from smartcli.engines.text import narrow, quote, skipped_as_title
from smartcli.readers.row_lengths import lengths_shown, settle_length
from smartcli.readers.row_lines import Lines, is_title, read_line, row_in, trimmed
from smartcli.readers.row_tables import Record, RowTable, find_table
from smartcli.readers.rows import TURN_NUMBER, Reading, check_row_count

_MOST_LINES = 3 * MOST_ROWS  # With titles, and a line drawn under each row.
_PARTS = {
    "code": "the code.",
    "black": "black (right place). If that is wrong, head it White or Total.",
    "white": "white (wrong place). If that is wrong, head it Black or Total.",
}


def read_row_file(text: str, palette: Palette, pegs: int | None = None) -> Reading:
    """Read a file's text. Without `pegs`, the rows give the length of the code."""
    text = re.sub(r"\r\n?", "\n", narrow(text)).replace("\0", "\ufffd")
    lines = {n: line for n, raw in enumerate(text.split("\n"), 1) if (line := trimmed(raw))}
    if len(lines) > _MOST_LINES:
        raise Unreadable(f"That is {len(lines):,} lines, and the limit is {MOST_ROWS:,} rows.")
    table, records = find_table(text, lines, palette, pegs) or (None, [])
    above = {n: line for n, line in lines.items() if not table or n < table.top.line}
    length = pegs or _first_length(lines, palette)
    titles = list(takewhile(lambda n: is_title(above[n], palette, length), above))
    notes = [skipped_as_title(n, above.pop(n)) for n in titles]

    check_row_count(len(above) + sum(not record.is_comment for record in records))
    turns = _read_lines(above, palette, pegs, notes)
    if table:
        turns += _read_records(table, records, lines, len(turns[0].guess) if turns else pegs, notes)
    if not turns:
        raise Unreadable("There is no row in it, such as 1122=1,0.")
    return Reading(turns, notes)


def _read_records(
    table: RowTable, records: list[Record], lines: Lines, pegs: int | None, notes: list[str]
) -> list[Turn]:
    """Read what is below a heading, and add to the notes."""
    heading, turns = table.heading, []
    notes += (
        f"In line {table.top.line}, column {index + 1} ({quote(heading.names[index])}) was taken"
        f" for {_PARTS[heading.roles[index]]}"
        for index in heading.assumed
    )
    if not pegs and heading.has_usual_order and not any(map(table.can_read, records)):
        typed = [lines[record.line] for record in records if record.line in lines]
        pegs = settle_length(typed, table.palette, notes)
    for record in records:
        if record.last_line > record.line:
            notes.append(f"Lines {record.line} to {record.last_line} were read as one, in quotes.")
        if table.is_unused(record):
            notes.append(f"Line {record.line} has no guess, and was skipped.")
        elif record.line in lines and not record.is_comment:
            turns.append(_read_record(table, record, lines[record.line], pegs, notes))
            pegs = len(turns[0].guess)
    return turns


def _read_record(
    table: RowTable, record: Record, line: str, pegs: int | None, notes: list[str]
) -> Turn:
    """Read a record by its columns. If it is a typed row instead, and may be, read it as that."""
    usual_order = table.heading.has_usual_order
    if table.fits(record):
        try:
            return table.read(record, pegs)
        except Refusal:
            may_be_typed = usual_order and not table.is_half_filled(record)
            lengths = lengths_shown(line, table.palette) if may_be_typed else set()
            if not lengths or pegs not in (None, *lengths):
                raise
    with naming(f"line {record.line}"):
        if not (usual_order or table.top.is_comment):
            raise Unreadable(f"It does not have the columns that line {table.top.line} names.")
        if not usual_order:
            notes.append(f"Line {record.line} was read as code, black, white.")
        return read_line(line, table.palette, pegs)


def _read_lines(lines: Lines, palette: Palette, pegs: int | None, notes: list[str]) -> list[Turn]:
    """Read lines that have no heading. If they begin 1, 2, 3, say what those were taken for.

    They are turn numbers if the lines are not rows otherwise, or if the other pegs are letters.
    """
    unnumbered = _without_turn_numbers(lines)
    as_they_are = _try_each(lines, palette, pegs)
    are_letters = not pegs and all(line[:1].isalpha() for line in unnumbered.values())
    # One number alone may just as well be part of a code, as in `1,123`.
    as_numbered = _try_each(unnumbered, palette, pegs) if len(lines) > 1 or are_letters else None
    if as_numbered and (are_letters or not as_they_are):
        notes.append("The number at the start of each row was taken for its turn.")
        reading = as_numbered
    else:
        if as_numbered:
            notes.append(
                "The numbers at the start of the rows were taken for pegs. If they count the turns,"
                f" say --pegs {len(as_numbered.turns[0].guess)}."
            )
        reading = as_they_are or _read_each(lines, palette, pegs)  # This names the line at fault.
    notes += reading.notes
    return reading.turns


def _try_each(lines: Lines, palette: Palette, pegs: int | None) -> Reading | None:
    """Read each line as a row. Return None if there are no lines, or one of them is no row."""
    with suppress(Refusal):
        return _read_each(lines, palette, pegs) if lines else None
    return None


def _read_each(lines: Lines, palette: Palette, pegs: int | None) -> Reading:
    reading = Reading(turns=[], notes=[])
    pegs = pegs or settle_length(list(lines.values()), palette, reading.notes)
    for number, line in lines.items():
        with naming(f"line {number}"):
            reading.turns.append(read_line(line, palette, pegs))
        pegs = len(reading.turns[0].guess)
    return reading


def _without_turn_numbers(lines: Lines) -> Lines:
    """Return the lines without their numbers, if all are numbered in order from 1 or from 0.

    Otherwise the result is empty.
    """
    found = {n: match for n, line in lines.items() if (match := re.match(TURN_NUMBER, line))}
    numbers = [int(match[1]) for match in found.values()]
    if numbers in ([*range(len(lines))], [*range(1, len(lines) + 1)]):
        return {n: lines[n][match.end() :] for n, match in found.items()}
    return {}


def _first_length(lines: Lines, palette: Palette) -> int:
    """Return the length of the code in the first line that reads as a row, or else the usual."""
    turns = filter(None, (row_in(line, palette) for line in lines.values()))
    return next((len(turn.guess) for turn in turns), Size().pegs)
