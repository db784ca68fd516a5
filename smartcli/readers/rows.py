"""What the readers of Mastermind rows share: the board, their answer, and a code's length."""

import re
from typing import NamedTuple

from smartcli.engines.errors import Unreadable
from smartcli.engines.mastermind import Rules, Turn
from smartcli.engines.palette import Palette
from smartcli.engines.rows import MOST_ROWS, code_in, plainly, split_row
from smartcli.engines.text import quote, words

TURN_NUMBER = r'"?([0-9]{1,2})(?:[.):]"?[ \t,;|]*|"?[ \t]*[ \t,;|])'  # `1 `, `1,` or `1)`.


class Board(NamedTuple):
    """What is known before the rows are read: the `palette`, and perhaps the length of a code."""

    palette: Palette
    pegs: int | None = None

    def rules_for(self, row: str) -> Rules:
        """Return the rules by which to read a row. Without `pegs`, the row must show its length."""
        return Rules(self.pegs or count_pegs(row, self.palette), self.palette).checked()


class Reading(NamedTuple):
    """The `turns` that were read from some rows, and `notes` on what was skipped or assumed."""

    turns: list[Turn]
    notes: list[str]


class UnclearLength(Unreadable):
    """A code is written in uneven groups, so only `--pegs` could say how long it is."""


def check_row_count(count: int) -> None:
    """Refuse more rows than the solver takes."""
    if count > MOST_ROWS:
        raise Unreadable(f"That is {count:,} rows, and the limit is {MOST_ROWS:,}.")


def begins_with_code(text: str, rules: Rules) -> bool:
    """Tell whether the first few words of the text spell a whole code."""
    palette, pegs = rules.palette, rules.pegs
    typed = words(re.sub(r"[=:\[\]()'\"]", " ", plainly(text, palette)))
    return any(code_in(" ".join(typed[:count]), palette, pegs) for count in range(1, pegs + 1))


def shows_its_length(code: str, palette: Palette) -> bool:
    """Tell whether a code's pegs are all together or all apart, so that they can be counted.

    `1 1122` is neither, and is more likely turn 1 than a code of five pegs.
    """
    inner = code.strip("[]() ")
    classic = palette.named and [len(word) for word in words(inner)] == [2, 2]  # As in `11 22`.
    is_regular = classic or len(words(inner)) in (1, len(palette.read(code)))
    return is_regular and not set(inner) & set("[]()")


def count_pegs(row: str, palette: Palette) -> int:
    """Return the length of a row's code, or refuse the row if that is in doubt."""
    code = split_row(row, palette)[0].strip()
    if code_in(code, palette) and shows_its_length(code, palette):
        return len(palette.read(code))
    if (numbered := re.match(TURN_NUMBER, code)) and code_in(code[numbered.end() :], palette):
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
