"""Refusing rows that are two games, which would otherwise be solved as one."""

import re
from itertools import pairwise

from smartcli.engines.errors import Unreadable
from smartcli.engines.palette import Palette
from smartcli.engines.text import quote
from smartcli.readers.column_names import roles_of
from smartcli.readers.lines import Line
from smartcli.readers.rows import Row
from smartcli.readers.titles import looks_like_row


def check_rows(rows: list[Row]) -> None:
    """Refuse a row after a win, and labels such as `Player 2:` that count games and not turns."""
    for row, after in pairwise(rows):
        if row.score == (len(row.guess), 0):
            raise Unreadable(
                f"{row.where.capitalize()} is a win, and {after.where} comes after it. So the"
                " newest row is first, or these are two games. Give one game, in the order of play."
            )
        label = re.findall(r"[^\W\d]+", after.text)[:1] if after.typed and after.number else []
        if roles_of(label) == ["game"]:
            raise Unreadable(
                f"The labels of {row.where} and {after.where} mean two games. Keep the rows of one."
                " If they are one game, label them as in Guess 1:."
            )


def check_headings(remarks: list[Line], rows: list[Line], palette: Palette) -> None:
    """Refuse a Markdown heading, such as `## Game 2`, that stands between rows."""
    last = next((row for row in reversed(rows) if looks_like_row(row.text, palette)), rows[0])
    for number, text, _ in remarks:
        if rows[0].number < number < last.number and re.match(r"##+ *\w", text):
            raise Unreadable(
                f"Line {number} ({quote(text)}) is a heading between rows, which means two games."
                " Keep the rows of one. If they are one game, begin that line with just one #."
            )
