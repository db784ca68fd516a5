"""Refusing a file whose titles or comments may say what its results mean.

We parse no English, so we never act on such a remark. We only notice the words for the counts, or
the marks that the rows use, and ask. The `remarks` are kept by the numbers of their lines.
"""

import re
from collections.abc import Callable
from itertools import product

from smartcli.engines import results
from smartcli.engines.errors import Unreadable
from smartcli.engines.palette import Palette
from smartcli.engines.text import quote
from smartcli.readers import offers
from smartcli.readers.column_names import may_give_another_order
from smartcli.readers.columns import USUAL_COUNTS, Columns
from smartcli.readers.rows import Row

TYPED = ("guess", "result")  # The columns of a typed row.


def check_order(
    remarks: dict[int, str],
    columns: Columns,
    read: Callable[[Columns], list[Row]],
    palette: Palette,
) -> None:
    """Offer each order of two bare counts, if a remark may give another one than ours."""
    ways = [columns, tuple(role.replace("result", "white/black") for role in columns)]
    ways = [("guess", *counts) for counts in USUAL_COUNTS] if columns == TYPED else ways
    number = next((n for n, text in remarks.items() if may_give_another_order(text)), None)
    if number and (readings := offers.of_columns(ways, read)):
        cause = f"Line {number} ({quote(remarks[number])}) may give the order of the counts."
        raise offers.say_which(cause, readings, palette)


def check_marks(remarks: dict[int, str], rows: list[Row], columns: Columns) -> None:
    """Refuse a remark that may explain the rows' marks, and say what we take them to mean."""
    pairs = sorted({results.marks_of(row.result) for row in rows} - {""})
    for (number, text), pair in product(remarks.items(), pairs):
        if any(_stands_alone(mark, text) for mark in pair):
            raise Unreadable(
                f"Line {number} ({quote(text)}) may explain the marks. We take {pair[0].upper()}"
                f" for the right place, and {pair[1].upper()} for a wrong one. If that is so, say"
                f" --columns {','.join(columns)}. If not, write each result like 1 black 2 white."
            )


def _stands_alone(mark: str, text: str) -> bool:
    """Tell whether a mark is a word of the text. A dash often is, so it needs an `=` after it."""
    after = r"""["'`*]* ?[=:]""" if mark == "-" else r"(?![\w+-])"
    return bool(re.search(rf"(?i)(?<![\w+-]){re.escape(mark)}{after}", text))
