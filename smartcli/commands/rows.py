"""Mastermind rows on the command line, and the board that they and the options describe."""

import re
from collections.abc import Sequence
from contextlib import suppress

import click

from smartcli.commands.options import blaming
from smartcli.dialogues.mastermind.solve import naming_options
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import Size, Turn, parse_turn, split_row
from smartcli.engines.palette import Palette
from smartcli.engines.results import is_result
from smartcli.engines.text import quote, words
from smartcli.solvers.mastermind.codeset import Space
from smartcli.solvers.mastermind.position import MOST_ROWS, check_space


def read_rows(
    arguments: Sequence[str], palette: Palette, pegs: int | None, repeats: bool
) -> tuple[Space, list[Turn]]:
    """Return the board and the turns. Without `pegs`, the first row gives the length."""
    rows = _rejoin(arguments, palette)
    if len(rows) > MOST_ROWS:
        raise click.UsageError(f"That is {len(rows):,} rows, and the limit is {MOST_ROWS:,}.")
    if rows and not pegs:
        with blaming("row 1"), naming_options(palette):
            pegs = _count_pegs(split_row(rows[0], palette)[0], palette)
    space = Space(Size(pegs or Size().pegs, len(palette.symbols)), repeats)
    with blaming(["--pegs", "--colors", "--symbols", *([] if repeats else ["--no-repeats"])]):
        check_space(space)
    turns = []
    for number, row in enumerate(rows, 1):
        with blaming(f"row {number}"), naming_options(palette):
            turns.append(parse_turn(row, space.size, palette))
    return space, turns


def _count_pegs(text: str, palette: Palette) -> int:
    """Trust a length only if the pegs are all together or all apart, and not as in `1) 1122`."""
    pegs, inner = len(palette.read(text)), text.strip("[]() ")
    classic = palette.named and pegs == Size().pegs  # There, `11 22` has always been a code.
    if (classic or len(words(inner)) in (1, pegs)) and not set(inner) & set("[]()"):
        return pegs
    raise Unreadable(
        f"{quote(text.strip())} could be a code of {pegs} pegs, or a shorter one with something"
        f" beside it. Give just the code and one result, or say --pegs {pegs}."
    )


def _rejoin(arguments: Sequence[str], palette: Palette) -> list[str]:
    """Put together the rows that a shell has split, as it does `rmcc 1 0` without quotes."""
    rows: list[str] = []
    for argument in arguments:
        if rows and not _begins_a_row(argument, rows[-1], palette):
            rows[-1] += f" {argument}"
        else:
            rows.append(argument)
    return rows


def _begins_a_row(argument: str, previous: str, palette: Palette) -> bool:
    def pegs_in(text: str) -> int:
        with suppress(Refusal):
            return len(palette.read(text))
        return 0

    if not (re.match(r"[^=:]+[=:]|.* ", argument) or pegs_in(argument) > 2):
        return False
    if re.search("[=:].", previous):
        return True
    with suppress(Refusal):
        return is_result(split_row(previous, palette)[1])
    # The row before has no result yet. This is that result, or more pegs of one typed apart.
    in_a_run = " " not in previous and pegs_in(previous) > 1
    return not is_result(argument) and (in_a_run or " " in argument)
