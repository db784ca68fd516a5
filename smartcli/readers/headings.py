"""From a table's heading to the `--columns` that it could stand for.

`Turn,Guess,White,Red` is `-,guess,white,black`. If the names leave a role missing, the columns that
have none are assumed to be in the usual order, so `Zug,Weiß,Rot` is `guess,black,white`.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from smartcli.engines import results
from smartcli.engines.palette import Palette
from smartcli.engines.rows import code_in
from smartcli.engines.text import listing, quote
from smartcli.readers.column_names import named_roles
from smartcli.readers.columns import Columns, result_roles, without_spares

_COUNT = "[0-9](,0+)?"  # In much of the world, 1.0 is written 1,0.


class Heading(NamedTuple):
    """The `columns` that a heading stands for, and the names of the `doubtful` ones by index."""

    columns: Columns
    doubtful: dict[int, str]
    names_a_count: bool  # Whether it says what at least one column of the result is.

    def notes(self, line: int) -> list[str]:
        """Return one line that says what each doubtful column was taken for, if there are any."""
        taken = [
            f"column {at + 1} ({quote(name)}) was "
            + ("ignored" if self.columns[at] == "-" else f"taken for {self.columns[at]}")
            for at, name in self.doubtful.items()
        ]
        option = f"That is --columns {','.join(self.columns)} (give your own if it is wrong)."
        return [f"In line {line}, {listing(taken)}. {option}"] if taken else []


def could_be_heading(names: list[str]) -> bool:
    """Tell whether there are 2 to 100 names, with no `=`, and no numbers but pegs' 1, 2, 3."""
    bare = [name.lstrip("#| ") for name in names]
    numbers = ",".join(name for name in bare if re.match("[0-9](?!st|nd|rd|th)", name))
    is_a_run = "1,2,3,4,5,6,7,8".startswith(numbers) and numbers in ",".join(bare)
    return 2 <= len(names) <= 100 and "=" not in "".join(names) and is_a_run and numbers != "1"


def read_heading(names: list[str], row: list[str], palette: Palette) -> Iterator[Heading]:
    """Yield each thing that the names could mean, given the cells of the first row below them."""
    below = row + [""] * len(names)
    roles, unknown = named_roles(names)
    if len(row) == len(names) + 1 and not {"guess", "peg", ""} & {*roles}:
        yield from read_heading(["", *names], row, palette)  # The column of guesses has no name.
    codes = [at for at, cell in enumerate(below) if _could_be_a_guess(cell, palette)]
    roles = _checked(roles, names, below, codes)
    counts = [role for role in result_roles(roles) if role not in roles]
    for assumed in _assumptions(roles, counts, below, codes):
        columns = without_spares([assumed.get(at, role) for at, role in enumerate(roles)])
        if not assumed or _suits(below, columns):
            doubtful = {at: names[at] for at in sorted({*unknown, *assumed})}
            yield Heading(columns, doubtful, names_a_count=len(counts) < 2)


def _could_be_a_guess(cell: str, palette: Palette) -> bool:
    """Tell whether a cell is more than a turn, such as `#1`, and more than a peg, such as `red`."""
    return not re.fullmatch(r".?|[0-9]\.|#[0-9]+\.?", cell) and len(code_in(cell, palette)) != 1


def _checked(named: list[str], names: list[str], below: list[str], codes: list[int]) -> list[str]:
    """Return the roles that the names suggest, less any that the cells below them contradict."""
    roles = [*named]
    if "guess" in roles and below[at := roles.index("guess")] and at not in codes:
        # That column has only the turn or the first peg, if other columns can hold the guess.
        for merged in takewhile(lambda column: not names[column], range(at + 1, len(names))):
            roles[merged] = ""  # A spreadsheet saves one name over four columns as `Guess,,,`.
        roles[at] = "-" if "peg" in roles else "" if "" in roles else "guess"
    keys = [at for at, role in enumerate(roles) if role in ("black", "white")]
    if len(keys) == 1 and "total" not in roles and not re.fullmatch(_COUNT, below[keys[0]]):
        roles[keys[0]] = ""  # Over `0/1`, the name `Result (white first)` is not that of one count.
    return roles


def _assumptions(
    roles: list[str], counts: list[str], below: list[str], codes: list[int]
) -> Iterator[dict[int, str]]:
    """Yield each way to find the missing `counts`, and any missing guess, in the other columns.

    A guess is either in one of the columns `codes`, or has a peg in each column before the counts.
    """
    free = [at for at, role in enumerate(roles) if not role]
    digits = [at for at in free if re.fullmatch(_COUNT, below[at])]
    if digits[len(counts) :] and digits[0] == 0 and below[0] == "1" and 1 not in digits:
        del digits[0], free[0]  # That column counts the turns.
    runs = [digits[start : start + len(counts)] for start in range(len(digits) - len(counts) + 1)]
    endings = [dict(zip(run, counts, strict=True)) for run in runs] if counts else [{}]
    scores = [at for at in free if len(below[at]) > 1 and results.readings(below[at])]
    if len(counts) == 2 and len(scores) == 1:
        endings.append({scores[0]: "result"})
    if "guess" in roles or "peg" in roles:
        yield from endings
        return
    guesses = [at for at, role in enumerate(roles) if role in ("", "-") and at in codes]
    side_by_side = [at for step, at in enumerate(free) if at == free[0] + step]
    for ending in endings:
        result = range(min(ending), max(ending) + 1) if ending else ()
        yield from (ending | {at: "guess"} for at in guesses if at not in result)
        if len(pegs := [at for at in side_by_side if at < min(ending, default=len(roles))]) > 1:
            yield ending | dict.fromkeys(pegs, "peg")


def _suits(cells: list[str], columns: Columns) -> bool:
    """Tell whether a row has no cell too many, and has its counts or its result in place."""
    given = [cells[columns.index(role)] for role in result_roles(columns)]
    are_counts = all(re.fullmatch(_COUNT, cell) for cell in given)
    is_result = len(given) == 1 and bool(results.readings(given[0]))
    return (are_counts or is_result) and not any(cells[len(columns) :])
