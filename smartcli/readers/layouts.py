"""Finding the layout of a file: its titles, its heading if it has one, and its rows' cells."""

import re
from functools import partial
from itertools import dropwhile
from typing import NamedTuple

from smartcli.engines import results
from smartcli.engines.errors import Unreadable
from smartcli.engines.palette import Palette
from smartcli.engines.rows import code_in
from smartcli.readers.column_names import SMALL_WORDS, UNKNOWN, counts_named_in, roles_of
from smartcli.readers.lines import Line, width_of
from smartcli.readers.rows import Board, is_one_digit, quoting
from smartcli.readers.titles import check_is_a_row, is_nearly_a_code, looks_like_row
from smartcli.readers.typed_rows import is_a_typed_row

_MOST_COLUMNS = 256
_SEPARATORS = ("\t", "|", ";", "  ", ",", " ")  # The surest first. Two spaces mean two or more.
_DECIMALS = re.compile(r"^(\d+)(\.0+|,00+|(?<=\d\d),0)$")  # `1.0` or `1122,00`, but not `1,0`.
_NUMBERS = re.compile(r"\W*\d(?!.*[^\W\d]{2})")  # A cell such as `1`, `(0,2)` or `1A0B`.


class Layout(NamedTuple):
    """The `titles`, the heading's `names` and `roles` if it has one, and the `rows`' `cells`."""

    titles: list[Line]
    names: list[str]
    roles: list[str]
    rows: list[Line]
    cells: list[list[str]]

    def column(self, at: int) -> list[str]:
        """Return one cell of each row, which is empty if the row stops short of it."""
        return [row[at] if at < len(row) else "" for row in self.cells]


def find_layout(lines: list[Line], palette: Palette) -> Layout:
    """Go down to the first line that looks like a row. Any heading is that line, or is above it."""
    body = [line for line in lines if not line.is_comment]
    rows = list(dropwhile(lambda line: not looks_like_row(line.text, palette), body))
    heading = rows.pop(0) if rows and _has_short_names(rows[0], rows[:2][-1], palette) else None
    if not rows:
        raise Unreadable("There is no row in it. A row is a guess and its result: 1122=1,0.")
    # The nearest line is the first to be tried, and a comment only after all the others.
    above = sorted(lines[: lines.index(rows[0])], key=lambda line: (line.is_comment, -line.number))
    separator = _separator_of(rows, above)
    heading = heading or _heading_among(above, rows[0], separator, palette)
    if not heading:
        return Layout(body[: -len(rows)], [], [], rows, _cells_of(rows, separator))
    cells = rows[0].cells(separator)
    names = _names_in(heading, cells, separator)
    roles = roles_of(names)
    if separator == " " and _is_prose(heading):  # `# white first, then black` is over no one cell.
        names, roles = [heading.text] * len(cells), [UNKNOWN] * len(cells)
    if len(names) > _MOST_COLUMNS:
        raise Unreadable(f"A table may have {_MOST_COLUMNS} columns, and that has {len(names):,}.")
    titles = [line for line in body if line.number < heading.number]
    rows = [line for line in body if line.number > heading.number]
    for row in rows:
        _check_is_under(row, heading, names, separator, palette)
    return Layout(titles, names, roles, rows, _cells_of(rows, separator))


def _separator_of(rows: list[Line], above: list[Line]) -> str:
    """Return the surest separator that splits the most rows, and a line `above` them as well."""

    def count_lines(mark: str) -> int:
        width = max(width_of(rows[0].cells(mark)), 2)
        has_names = any(len(line.cells(mark)) >= width for line in above)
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


def _check_is_under(
    row: Line, heading: Line, names: list[str], separator: str, palette: Palette
) -> None:
    """Refuse a typed row in a table, and a gap among spaces, which do not show whose cell it is."""
    with quoting(f"line {row.number}", row.text):
        if is_a_typed_row(row, palette, is_marked=True):
            raise Unreadable(
                f"That is a typed row, with black first, but line {heading.number} names columns."
                " Write every row in those columns, or in that way with no such line."
            )
        lacking = names[len(row.cells(separator)) :] if separator.startswith(" ") else []
        if lacking and len(row.text) > heading.text.rfind(lacking[0]):
            check_is_a_row(row.text, Board(palette))
            raise Unreadable(f"It has fewer cells than line {heading.number} has names.")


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
    has_a_word = not {"guess", "result", "white/black"}.isdisjoint(roles)
    return has_a_word or over_numbers >= (1 if roles.count("peg") > 2 else 2)


def _is_a_code(palette: Palette, name: str, role: str) -> bool:
    return len(code_in(name, palette)) > 2 or (role == UNKNOWN and is_nearly_a_code(name, palette))


def _heading_among(above: list[Line], row: Line, separator: str, palette: Palette) -> Line | None:
    """Return the first line that names the counts, or has a name over each of the row's cells."""
    cells = row.cells(separator)
    width = width_of(cells)
    is_typed = is_a_typed_row(row, palette, is_marked=True)
    for line in above:
        fits = len(cells) > 1 and width <= len(line.cells(separator))
        fits = fits and not is_typed and not (separator == " " and _is_prose(line))
        if counts := counts_named_in(line.text):
            # Typed rows may stand under `Guess Result`, but not under `W B` or `P1 P2 P3 B W`.
            has_pegs = roles_of(line.cells(separator)).count("peg") > 1
            if fits or has_pegs or counts not in (["black", "white"], ["result"]):
                return line
        elif fits and _has_unknown_names(line, cells, separator):
            return line
    return None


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
    is_a_title = line.is_comment or any(map(str.isdigit, names)) or "result" in roles_of(names)
    return is_at_stake and len(names) == len(cells) and not is_a_title
