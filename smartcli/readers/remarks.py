"""Refusing a file whose titles or comments may say what its rows mean.

We parse no English, so we never act on such a remark. We only notice the words for the counts, or
the marks that the rows use, and ask.
"""

import re
from functools import partial
from itertools import product

from smartcli.engines import results
from smartcli.engines.errors import Unreadable
from smartcli.engines.text import quote
from smartcli.readers import offers
from smartcli.readers.column_names import may_give_another_order
from smartcli.readers.columns import TYPED_ORDERS, Columns
from smartcli.readers.layouts import Layout
from smartcli.readers.rows import Board, Row
from smartcli.readers.tables import read_by_columns
from smartcli.readers.titles import looks_like_row

# A mark that stands alone, as in `O` or `Os`. A dash often does, so it needs an `=` after it.
# So does a color whose first letter is the mark.
_LONE_MARK = re.compile(r"(?<![\w+-])([^-](?=s?(?![\w+-]))|[-brw](?=(?:lack|ed|hite|\W)? ?[=:]))")


def check_headings(layout: Layout, board: Board) -> None:
    """Refuse a Markdown heading, such as `## Game 2`, that stands between rows."""
    rows = (row.number for row in layout.rows[::-1] if looks_like_row(row.text, board.palette))
    between = range(layout.rows[0].number, next(rows, 0))
    for number, text, _ in layout.remarks:
        if number in between and re.match(r"##+ *\w", text):
            raise Unreadable(
                f"Line {number} ({quote(text)}) is a heading between rows, which means two games."
                " Keep the rows of one, or begin that line with just one #."
            )


def check_order(layout: Layout, columns: Columns, rows: list[Row], board: Board) -> None:
    """Offer each order of a result's two bare counts, if a remark may give another than ours."""
    scored = [row.result for row in rows if row.score != (0, 0)]
    if "result" in columns and any(map(results.is_two_bare_numbers, scored)):
        swapped = tuple(role.replace("result", "white/black") for role in columns)
        ways = [columns, swapped] if layout.heading else TYPED_ORDERS
        line = next((line for line in layout.remarks if may_give_another_order(line.text)), None)
        if line and (found := offers.of_columns(ways, partial(read_by_columns, layout, board))):
            cause = f"Line {line.number} ({quote(line.text)}) may give the order of the counts."
            raise offers.say_which(cause, found, board.palette)


def check_marks(layout: Layout, columns: Columns, rows: list[Row]) -> None:
    """Refuse a remark in which one of the rows' marks stands alone, as in `O = correct`."""
    pairs = sorted({results.marks_of(row.result) for row in rows} - {""})
    for (number, text, _), pair in product(layout.remarks, pairs):
        if set(pair) & set(_LONE_MARK.findall(text.lower())):
            raise Unreadable(
                f"Line {number} ({quote(text)}) may explain the marks. We take {pair[0].upper()}"
                f" for the right place, and {pair[1].upper()} for a wrong one. If that is so, say"
                f" --columns {','.join(columns)}. If not, write each result like 1 black 2 white."
            )
