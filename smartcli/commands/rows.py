"""Mastermind rows on the command line, and the board that they and the options describe."""

import re
from collections.abc import Iterator, Sequence

import click

from smartcli.commands.options import blaming
from smartcli.dialogues.mastermind.solve import naming_options
from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import MAX_PEGS, Size, Turn, parse_turn
from smartcli.engines.palette import Palette
from smartcli.engines.rows import MOST_WORDS, count_pegs
from smartcli.engines.text import listing, quote
from smartcli.solvers.mastermind.codeset import Space
from smartcli.solvers.mastermind.position import MOST_ROWS, check_space

Rows = dict[str, str]  # The text of each, by what an error calls it.


def read_rows(
    rows: Rows, palette: Palette, pegs: int | None, repeats: bool
) -> tuple[Space, list[Turn]]:
    """Return the board and the turns. Without `pegs`, the first row gives the length."""
    if len(rows) > MOST_ROWS:
        raise click.UsageError(f"That is {len(rows):,} rows, and the limit is {MOST_ROWS:,}.")
    if rows and not pegs:
        with blaming(first := next(iter(rows))), naming_options(palette):
            pegs = count_pegs(rows[first], palette)
    space = Space(Size(pegs or Size().pegs, len(palette.symbols)), repeats)
    with blaming(["--pegs", "--colors", "--symbols", *([] if repeats else ["--no-repeats"])]):
        check_space(space)
    turns = []
    for name, row in rows.items():
        with blaming(name), naming_options(palette):
            turns.append(parse_turn(row, space.size, palette))
    return space, turns


def rows_of_arguments(arguments: Sequence[str], palette: Palette, pegs: int | None) -> Rows:
    """Put together the rows that a shell has split, as it does `rmcc 1 0` without quotes."""

    def ends(start: int, length: int) -> Iterator[int]:
        """Yield each place where a row of so many pegs could end."""
        for end in range(start + 1, min(start + MOST_WORDS, len(arguments)) + 1):
            row = " ".join(arguments[start:end])
            if len(re.findall("[=:]", row)) > 1:
                return
            try:
                parse_turn(row, Size(length, len(palette.symbols)), palette)
            except Refusal:
                continue
            yield end

    rows: Rows = {}
    start, lengths = 0, [pegs] if pegs else list(range(1, MAX_PEGS + 1))
    while start < len(arguments):
        found = [(end, n) for n in lengths for end in ends(start, n)]
        followed = [(end, n) for end, n in found if end == len(arguments) or any(ends(end, n))]
        if len(readings := {end: quote(" ".join(arguments[start:end])) for end, _ in followed}) > 1:
            either = listing(readings.values(), "or")
            raise click.UsageError(f"A row could be {either}. Write it as CODE=BLACK,WHITE.")
        # Where there is no row, reading what is there will show why.
        end = start + (1 if re.search("[=: ].", arguments[start]) else MOST_WORDS)
        end, length = max(followed or found, default=(end, 0))
        rows[f"row {len(rows) + 1}"] = " ".join(arguments[start:end])
        start, lengths = end, [length] if length and len(rows) <= MOST_ROWS else []
    return rows
