"""A file's text as lines, without what is there only for looks; and a line as cells."""

import csv
import re
from collections.abc import Container
from typing import NamedTuple

from smartcli.engines.errors import Unreadable
from smartcli.engines.palette import Palette
from smartcli.engines.rows import MOST_ROWS
from smartcli.engines.text import UNDECODABLE, narrow
from smartcli.readers.titles import begins_with_code, looks_like_row, words_in

_MOST_LINES = 3 * MOST_ROWS  # With titles and comments.
_SPLITTERS = {"|": r"\|", "  ": "(?<![ ,])  +", " ": " +"}
_EXCEL_TEXT = re.compile(r'(?<![^\n,;\t|])"?="+([0-9]+)"+')  # ="0123" keeps its 0.
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t])"(?:[^"]|"")*"(?![^\n,;\t])')
_RULE = re.compile(r'[-=+*:|_,;"\s\u2500-\u257f]*')  # A line across a table, or an empty row.
_MARKDOWN_RULE = re.compile(r"(?m)^(?=.*\|)(?=.*-)[-:| ]+$")
# Each of Markdown's marks, and a pattern whose group is the text that it leaves.
_MARKDOWN = [
    ("`", r"```.*|`(.*?)`"),
    ("*", r"\*\*([^\s*][^*\n]*)\*\*"),
    *((bullet, rf"(?m)^ *[{bullet}] {{1,3}}([^-+\s|,;=:])") for bullet in "-*+\u2022"),
]


class Line(NamedTuple):
    """The `text` of a line whose `number` is counted from 1."""

    number: int
    text: str
    is_comment: bool

    def cells(self, separator: str) -> list[str]:
        """Split the line. Only in CSV do quotes hold a cell together: elsewhere `"` means ditto."""
        if separator in _SPLITTERS:
            cells = re.split(_SPLITTERS[separator], self.text.strip())
        else:
            cells = next(csv.reader([self.text], delimiter=separator, skipinitialspace=True))
        return [cell.strip().strip('"') or cell.strip() for cell in cells]


def width_of(cells: list[str]) -> int:
    """Count the cells, up to the last that has anything in it."""
    return max((count for count, cell in enumerate(cells, 1) if cell), default=0)


def lines_of(text: str, palette: Palette) -> list[Line]:
    """Return the lines that say something. A mark that is one of the board's pegs is kept."""
    text = re.sub(r"\r\n?", "\n", narrow(text)).replace("\0", UNDECODABLE)
    text = _QUOTED_CELL.sub(lambda cell: _joined(cell[0], palette), _EXCEL_TEXT.sub(r"\1", text))
    for mark, pattern in _MARKDOWN:
        if mark not in palette.symbols:
            text = re.sub(pattern, r"\1", text)
    if _MARKDOWN_RULE.search(text) or re.match(r" *\|", "".join(re.findall(r"(?m)^.*\|", text))):
        text = re.sub(r"(?m)^ *\||\| *$", "", _MARKDOWN_RULE.sub("", text))  # The outer bars.
    if (count := len(re.findall(r"(?m)^.*\w", text))) > _MOST_LINES:
        raise Unreadable(f"That is {count:,} lines, and the limit is {MOST_ROWS:,} rows.")
    lines, number = [], 1
    for line in text.split("\n"):
        if not _RULE.fullmatch(line) or set(line) & set(palette.symbols):
            plain = line.replace("\r", " ").rstrip(" ")
            lines.append(Line(number, plain, _is_comment(plain, palette)))
        number += 1 + line.count("\r")
    return lines


def as_text(comments: Container[Line], lines: list[Line]) -> list[Line]:
    """Return the lines, with these ones no longer marked as comments."""
    return [line._replace(is_comment=False) if line in comments else line for line in lines]


def _joined(cell: str, palette: Palette) -> str:
    """Put a quoted cell on one line, with a CR for each break, unless it would swallow a row."""
    parts = cell.split("\n") if "\n" in cell else []
    has_a_row = any(re.search("[,;\t]", part) and looks_like_row(part, palette) for part in parts)
    return cell if has_a_row else cell.replace("\n", "\r")


def _is_comment(line: str, palette: Palette) -> bool:
    """Tell whether a line begins with a `#` that is not a part of a row's first cell.

    `# note` is a comment, and so is a row that was taken out, as in `#1122=1,0`. A row may begin
    with its number, as in `#1`, or with a spreadsheet's error, such as `#N/D` or `#WERT!`.
    """
    text = line.lstrip('",; \t')
    if not text.startswith("#") or re.match(r'#( *[,;|"\t]|[0-9]{1,2}(?![0-9]))', text):
        return False
    typed = words_in(text[1:], palette)
    if re.match("#+( |$)", text) or begins_with_code(typed, palette):
        return True
    is_an_error = "".join(typed[:1]).isupper() and not re.match(r"#\w+:? [^\W\d]", text)
    return not (is_an_error or looks_like_row(text[1:], palette))
