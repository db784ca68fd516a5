"""Working out the length of the code from a file's typed rows, when no `--pegs` gives it.

Where pegs are written apart, it can be hard to see where they end. `3,7,0,2 w` is 3702 with a
white, or 370 with two whites. But all rows have one length, and a second line such as `0,4,5,9 w`
settles it, as no row has nine whites.
"""

from collections.abc import Sequence
from contextlib import suppress

from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import MAX_PEGS, is_possible
from smartcli.engines.palette import Palette
from smartcli.engines.rows import code_in
from smartcli.engines.text import words
from smartcli.readers.row_lines import read_line, readings_of


def settle_length(lines: Sequence[str], palette: Palette, notes: list[str]) -> int | None:
    """Return the one length that the first line shows and that every line can have.

    If the lines would also be rows with another `--pegs`, add a note that says so. Return None if
    the pegs are written together, or no one length stands out. The first line then decides alone.
    """
    first_words = words(lines[0]) if lines else []
    if not first_words or len(code_in(first_words[0], palette)) > 1:
        return None
    fitting = {pegs for pegs in range(1, MAX_PEGS + 1) if _all_are_rows(lines, palette, pegs)}
    shown = fitting & lengths_shown(lines[0], palette)
    if len(shown) != 1:
        return None
    [length] = shown
    notes += (
        f"The rows were read as {length}-peg codes. If they have {other}, say --pegs {other}."
        for other in sorted(fitting - shown)
    )
    return length


def lengths_shown(line: str, palette: Palette) -> set[int]:
    """Return the length of the code in each reading of the line. There are none if it is no row."""
    with suppress(Refusal):
        return {len(turn.guess) for turn in readings_of(line, palette, None)}
    return set()


def _all_are_rows(lines: Sequence[str], palette: Palette, pegs: int) -> bool:
    with suppress(Refusal):
        return all(is_possible(read_line(line, palette, pegs)) for line in lines)
    return False
