"""Finding the layout of a file: its titles, its heading if it has one, and its rows' cells."""

import re
from functools import partial
from itertools import chain, dropwhile, repeat
from typing import NamedTuple

from smartcli.engines import results
from smartcli.engines.errors import Unreadable
from smartcli.engines.palette import Palette
from smartcli.engines.rows import MOST_ROWS, TOO_MANY_ROWS, code_in
from smartcli.readers.column_names import SMALL_WORDS, UNKNOWN, names_a_result, roles_of
from smartcli.readers.columns import COUNTS, RESULTS, Columns, has_cells_for
from smartcli.readers.lines import Line, as_text, width_of
from smartcli.readers.rows import is_one_digit
from smartcli.readers.titles import is_an_aside, is_nearly_a_code, looks_like_row
from smartcli.readers.typed_rows import COMMENT, is_a_typed_row, names_its_counts

_SEPARATORS = ("\t", "|", ";", "  ", ",", " ")  # The surest first. Two spaces mean two or more.
_DECIMALS = re.compile(r"^(\d+)(\.0+|,00+|(?<=\d\d),0)$")  # `1.0` or `1122,00`, but not `1,0`.
_NUMBERS = re.compile(r"\W*\d(?!.*[^\W\d]{2})")  # A cell such as `1`, `(0,2)` or `1A0B`.


class Layout(NamedTuple):
    """Any `heading` with its `names` and `roles`, the `rows` with their `cells`, and the rest."""

    remarks: list[Line]  # Titles and comments, with any comment that follows a typed row.
    heading: Line | None
    names: list[str]
    roles: list[str]
    rows: list[Line]
    separator: str
    cells: list[list[str]]

    def column(self, at: int) -> list[str]:
        """Return one cell of each row, which is empty if the row stops short of it."""
        return [row[at] if at < len(row) else "" for row in self.cells]


def find_layout(lines: list[Line], palette: Palette, columns: Columns | None) -> Layout:
    """Go down to the first line that looks like a row. Any heading is that line, or is above it.

    Every line below a heading is a row, unless the user has given `columns`.
    """
    is_a_title = partial(_is_a_title, palette, columns)
    body = [line for line in lines if not line.is_comment]
    rows = list(dropwhile(is_a_title, body))
    heading = rows.pop(0) if rows and _has_short_names(rows[0], rows[:2][-1], palette) else None
    if not (rows := list(dropwhile(is_a_title, rows))):
        below = dropwhile(lambda line: line.is_comment, lines)  # Each row may begin with a `#`.
        if hashed := {line for line in below if line.is_comment and not is_a_title(line)}:
            return find_layout(as_text(hashed, lines), palette, columns)
        raise Unreadable("There is no row in it. A row is a guess and its result: 1122=1,0.")
    # The nearest line is the first to be tried, and a comment only after all the others.
    above = sorted(lines[: lines.index(rows[0])], key=lambda line: (line.is_comment, -line.number))
    separator = _separator_of(rows, above, columns)
    if heading and names_a_result(heading.text):  # Such as `W B`, which may be only a remark.
        heading, above = None, [line for line in above if names_a_result(line.text)]
    heading = heading or _heading_among(above, rows, separator, palette)
    names = _names_in(heading, rows[0].cells(separator), separator) if heading else []
    if columns and len(names) != len(columns):
        heading, names = None, []
    if heading and not columns:
        rows = [line for line in body if line.number > heading.number]
    if len(rows) > MOST_ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    after = [Line(row.number, text, True) for row in rows for text in COMMENT.findall(row.text)]
    remarks = sorted({*lines, *([] if heading else after)} - {heading, *rows})
    cells = _cells_of(rows, separator)
    return Layout(remarks, heading, names, roles_of(names), rows, separator, cells)


def _is_a_title(palette: Palette, columns: Columns | None, line: Line) -> bool:
    """Tell whether to skip a line above the rows. With `columns`, skip a lone word or tally too."""
    # An ignored first cell may hold any words, so `Ann,12,0` is a row under `-,guess,result`.
    cells = re.split(r"[,;|\t]|  +", line.text)
    is_in_columns = columns and columns[0] == "-" and has_cells_for(columns, cells)
    is_no_row = line.text.isalnum() or is_an_aside(line.text, palette)
    if is_no_row and (columns or line.is_comment) and not is_in_columns:
        return not is_a_typed_row(line, palette)
    return not looks_like_row(line.text, palette)


def _separator_of(rows: list[Line], above: list[Line], columns: Columns | None = None) -> str:
    """Return the surest separator that splits the most rows, into cells that have names."""

    def count_lines(mark: str) -> int:
        cells = rows[0].cells(mark)
        if columns:
            has_names = len(cells) <= len(columns) and has_cells_for(columns, cells)
        else:
            has_names = any(len(line.cells(mark)) >= max(width_of(cells), 2) for line in above)
        return sum(len(row.cells(mark)) > 1 for row in rows[:10]) + has_names

    return max(_SEPARATORS, key=count_lines)


def _names_in(line: Line, cells: list[str], separator: str) -> list[str]:
    """Split a line like the cells below it if it can be, and otherwise into words."""
    names = line.cells(separator)
    names = names if len(names) > 1 else re.findall(r"[^\s,;|=]+", line.text)
    # A `#` is the name of the turns' column, or else it only begins a comment.
    is_spare = len(names) > len(cells) and not is_one_digit(cells[0])
    return names[1:] if names[:1] == ["#"] and is_spare else names


def _cells_of(rows: list[Line], separator: str) -> list[list[str]]:
    return [[_DECIMALS.sub(r"\1", cell) for cell in row.cells(separator)] for row in rows]


def _has_short_names(line: Line, below: Line, palette: Palette) -> bool:
    """Tell whether a line that looks like a row is a heading, such as `Tipp,S,W` or `1,2,3,4,B,W`.

    Such a line has no code, and no numbers but those of the pegs. Its names stand over numbers, or
    else one is a word such as Guess, which no row has.
    """
    separator = _separator_of([below], [line])
    cells = below.cells(separator)
    names = _names_in(line, cells, separator)
    roles, numbers = roles_of(names), ",".join(filter(_NUMBERS.match, names))
    counts_pegs = numbers != "1" and "1,2,3,4,5,6,7,8".startswith(numbers)
    if "=" in line.text or not counts_pegs or any(map(partial(_is_a_code, palette), names, roles)):
        return False
    pairs = zip(names, cells, strict=False)
    over_numbers = sum(1 for top, cell in pairs if _NUMBERS.match(cell) and not _NUMBERS.match(top))
    if is_a_typed_row(line, palette):  # Then there must be no doubt.
        return over_numbers > 1 and "peg" in roles
    has_a_word = not {"guess", *RESULTS}.isdisjoint(roles)
    return has_a_word or over_numbers >= (1 if roles.count("peg") > 2 else 2)


def _is_a_code(palette: Palette, name: str, role: str) -> bool:
    return len(code_in(name, palette)) > 2 or (role == UNKNOWN and is_nearly_a_code(name, palette))


def _heading_among(
    above: list[Line], rows: list[Line], separator: str, palette: Palette
) -> Line | None:
    """Return the first line that has a name over each of a row's cells, or that names pegs.

    Rows such as `1122,1 cow,0 bulls` need no names for their counts, so those are only a title.
    """
    [cells] = _cells_of(rows[:1], separator)
    has_cells = len(cells) > 1 and not is_a_typed_row(rows[0], palette, is_marked=True)
    are_named = all(names_its_counts(row, separator, palette) for row in rows[:10])
    for line in above:
        names, is_split = _names_in(line, cells, separator), len(line.cells(separator)) > 1
        fits = has_cells and width_of(cells) <= len(names)
        is_in_words = separator == " " or not is_split
        if (is_in_words and _is_prose(line)) or (not is_split and "result" in roles_of(names)):
            continue
        if names_a_result(line.text):
            roles = roles_of(names)
            fits &= not is_in_words or all(map(_suits, roles, chain(cells, repeat(""))))
            is_needed = not are_named or any(role in RESULTS for role in roles)
            if (fits and is_needed) or roles.count("peg") > 1:
                return line
        elif fits and is_split and not are_named and _has_unknown_names(line, cells, separator):
            return line
    return None


def _suits(role: str, cell: str) -> bool:
    """Tell whether a word for a count stands over one, as it does not in `white comes first`."""
    is_whole = role in RESULTS
    return role not in COUNTS or (bool(results.readings(cell)) and is_one_digit(cell) != is_whole)


def _is_prose(line: Line) -> bool:
    """Tell `Bulls and Cows` or `# mine, at home` from names, by a small word such as "and"."""
    return not SMALL_WORDS.isdisjoint(line.text.lower().split())


def _has_unknown_names(line: Line, cells: list[str], separator: str) -> bool:
    """Tell a heading in words that we do not know from a title with as many words."""
    names = line.cells(separator)
    if separator != " ":
        return sum(map(bool, names)) > 1 and not (line.is_comment and _is_prose(line))
    # Any title has spaces. Take it for a heading only where the order of two numbers is at stake.
    is_at_stake = any(results.is_two_bare_numbers(" ".join(cells[at:])) for at in (-1, -2))
    is_a_title = line.is_comment or any(map(_NUMBERS.match, names)) or "result" in roles_of(names)
    return is_at_stake and len(names) == len(cells) and not is_a_title
