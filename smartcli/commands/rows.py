"""Mastermind rows on the command line, and the board that they and the options describe."""

import re
from collections.abc import Sequence
from contextlib import suppress

import click

from smartcli.commands.options import blaming
from smartcli.dialogues.mastermind.solve import naming_options
from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Size, Turn, parse_turn, split_row
from smartcli.engines.palette import Palette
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
            pegs = len(split_row(rows[0], palette)[0])
    space = Space(Size(pegs or Size().pegs, len(palette.symbols)), repeats)
    with blaming(["--pegs", "--colors", "--symbols", *([] if repeats else ["--no-repeats"])]):
        check_space(space)
    turns = []
    for number, row in enumerate(rows, 1):
        with blaming(f"row {number}"), naming_options(palette):
            turns.append(parse_turn(row, space.size, palette))
    return space, turns


def _rejoin(arguments: Sequence[str], palette: Palette) -> list[str]:
    """Put together the rows that a shell has split, as it does `rmcc 1 0` without quotes."""
    rows: list[str] = []
    for argument in arguments:
        begins = bool(re.match(r"[^=:]+[=:]|.* ", argument))
        with suppress(Refusal):
            begins = begins or len(palette.read(argument)) > 2
        if not rows or (begins and not rows[-1].endswith(("=", ":"))):
            rows.append(argument)
        else:
            rows[-1] += f" {argument}"
    return rows
