"""What the readers of Mastermind rows share: the board, a row, and the length of a code."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from smartcli.engines.count_order import BLACK_FIRST, CountOrder
from smartcli.engines.errors import Refusal, Unreadable, naming
from smartcli.engines.mastermind import Rules, Score, Turn
from smartcli.engines.palette import Code, Palette
from smartcli.engines.rows import code_in, split_row
from smartcli.engines.text import quote, words

TURN_NUMBER = re.compile(r"#?([0-9]{1,2})(?:[.):] ?| |$)")  # As in `1 `, `1)` or `#1`.


class Board(NamedTuple):
    """What is known before the rows are read: the `palette`, and perhaps the length of a code."""

    palette: Palette
    pegs: int | None = None
    order: CountOrder = BLACK_FIRST

    def rules_for(self, row: str) -> Rules:
        """Return the rules by which to read a row. Without `pegs`, the row must show its length."""
        pegs = self.pegs or _count_pegs(row, self.palette, self.order)
        return Rules(pegs, self.palette, order=self.order).checked()


class Row(NamedTuple):
    """A row of a file or a command. Until it is filled in, it has no `guess` or no `score`."""

    where: str  # Such as "line 3".
    text: str  # As it was written.
    number: int | None = None  # Its turn, if that was written beside it.
    guess: Code = ""
    score: Score | None = None
    typed: str = ""  # For a typed row: its code and result, without its number or separators.
    result: str = ""  # As it was written, unless its counts have a column each.


class Reading(NamedTuple):
    """The `turns` that were read from some rows, and `notes` on the lines that were skipped."""

    turns: list[Turn]
    notes: list[str]


class UnclearLength(Unreadable):
    """A code is written in uneven groups, so only `--pegs` could say how long it is."""


def turns_of(rows: list[Row]) -> list[Turn]:
    """Return a turn for each row that has its result."""
    return [Turn(row.guess, row.score) for row in rows if row.score]


def is_one_digit(cell: str) -> bool:
    """Tell whether a cell is one digit, bare or marked as a turn's number: `1`, `1.` or `#1`."""
    return bool(re.fullmatch(r"#?\d\.?", cell))


def shows_its_length(code: str, palette: Palette) -> bool:
    """Tell whether a code's pegs are written alike, and are all together or all apart.

    Neither `1 1122` nor `1 r r g g` is, and each may be turn 1 and a code of four pegs.
    """
    typed = words(code.strip("[]() "))
    is_mixed = palette.is_numbered and any(map(str.isalpha, typed)) and set(typed) & set("123456")
    in_pairs = palette.named and list(map(len, typed)) == [2, 2]  # As in `11 22`.
    is_even = in_pairs or len(typed) in (1, len(code_in(code, palette)))
    return is_even and not is_mixed and not set("".join(typed)) & set("[]()")


def _count_pegs(row: str, palette: Palette, order: CountOrder) -> int:
    """Return the length of a row's code, or refuse the row if that is in doubt."""
    code = split_row(row, palette, order=order)[0].strip()
    if code_in(code, palette) and shows_its_length(code, palette):
        return len(palette.read(code))
    if (numbered := TURN_NUMBER.match(code)) and code_in(code[numbered.end() :], palette):
        raise Unreadable(
            f"{quote(code)} looks like a code with something beside it. If that is the number of"
            " the turn, leave it out. If it is part of the code, write the pegs with no gaps."
        )
    if not (pegs := len(palette.read(code))):
        raise Unreadable(f"{quote(row)} has no code before its result.")
    raise UnclearLength(
        f"{quote(code)} could be a code of {pegs} pegs, or a shorter one with something"
        " beside it. Give just the code and one result."
    )


@contextmanager
def quoting(where: str, text: str) -> Iterator[None]:
    """Make any refusal of a line or a cell say where that is, and quote it."""
    try:
        yield
    except Refusal as refusal:
        with naming(where if quote(text) in str(refusal) else f"{where} ({quote(text)})"):
            raise
