"""Laying out the Mastermind board: its rows, with a grid or a legend. It shrinks to fit the screen.

The grid goes beside the rows if it can, and else below them. Failing both, the legend stands in.
"""

import sys
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from smartcli.console.mastermind_grid import draw_grid
from smartcli.console.mastermind_rows import draw_rows
from smartcli.console.output import Output
from smartcli.console.pegs import draw_peg, shows_digits
from smartcli.console.width import padded, width_of
from smartcli.engines.known import Known
from smartcli.engines.mastermind import BoardRow, Rules
from smartcli.engines.palette import Palette
from smartcli.engines.text import counted

_FEWEST_ROWS = 3
_LEAST_GAP, _USUAL_GAP = 2, 6  # Columns, between the rows and the grid.


class Picture(NamedTuple):
    """All that a board shows. Once the game `is_over`, a screen gets every row, and no legend.

    Without anything `known`, it has no grid. `notes` are lines to go below the grid, with the most
    important first.
    """

    heading: str
    rules: Rules
    turns: Sequence[BoardRow]
    footer: Sequence[str]
    is_over: bool
    known: Known | None = None
    notes: Sequence[str] = ()


class Drawing(NamedTuple):
    """A board's `text`, and whether there was room in it for the grid."""

    text: str
    has_grid: bool


def name_size(rules: Rules) -> str:
    """Return "4 pegs, 6 colors" or "4 pegs, 10 symbols"."""
    pegs, colors = rules.size
    return f"{counted(pegs, 'peg')}, {counted(colors, 'symbol' if rules.symbols else 'color')}"


def draw_board(output: Output, picture: Picture, room: int = sys.maxsize) -> Drawing:
    """Draw a board within `room` lines.

    To fit, it first drops its empty lines, then its last notes, and then its oldest rows.
    """
    top = [picture.heading]
    room -= output.height_of(*top, *picture.footer)
    notes: list[str] = []
    if with_grid := _rows_with_grid(output, picture, room):
        rows, notes = with_grid, list(picture.notes)
        while notes and output.height_of(*rows, *notes) > room:
            notes.pop()
    else:
        is_bare = picture.is_over and output.screen
        legend = [] if is_bare else draw_legend(output, picture.rules.palette)
        top, room = [*top, *legend], room - output.height_of(*legend)
        rows = _latest_rows(output, picture, output.width, room) if picture.turns else []
    spaced = ["", *(line for part in (rows, notes) if part for line in [*part, ""])]
    middle = spaced if output.height_of(*spaced) <= room else [*rows, *notes]
    lines = (line.rstrip() for line in [*top, *middle, *picture.footer])
    return Drawing("\n".join(lines), bool(with_grid))


def draw_legend(output: Output, palette: Palette) -> list[str]:
    """Say which pegs there are, and which digit and letter stand for each of the game's colors."""
    if not palette.named:
        pegs = (draw_peg(output, palette, digit) for digit in palette.digits)
        return [f"Pegs: {', '.join(pegs)}."]
    if output.plain:
        return [f"Colors: {', '.join(map(palette.label, palette.digits))}."]
    label = palette.name if shows_digits(output) else palette.label
    entries = [
        f"{draw_peg(output, palette, digit, ' ')} {label(digit):10}" for digit in palette.digits
    ]
    across = max(1, min(3, (output.width + 2) // len(" R  5 magenta ")))
    return ["".join(entries[at : at + across]).rstrip() for at in range(0, len(entries), across)]


def _rows_with_grid(output: Output, picture: Picture, room: int) -> list[str]:
    """Draw the grid beside the rows, or else below them all. Return nothing if it cannot fit."""
    if not picture.known:
        return []
    grid = draw_grid(output, picture.known)
    beside = output.width - width_of(grid[0])
    if beside < 0 or len(grid) > room:
        return []
    rows = _latest_rows(output, picture, beside - _LEAST_GAP, room)
    width = max(map(width_of, rows))
    if width + _LEAST_GAP <= beside:
        indent = min(width + _USUAL_GAP, beside)
        return [padded(row, indent) + line for row, line in zip_longest(rows, grid, fillvalue="")]
    rows = draw_rows(output, picture.rules, picture.turns, output.width) if picture.turns else []
    spare = room - output.height_of(*rows, *grid)
    return [*rows, *([""] if rows and spare else []), *grid] if spare >= 0 else []


def _latest_rows(output: Output, picture: Picture, width: int, room: int) -> list[str]:
    """Draw the rows. If there are too many for the `room`, hide the oldest, and say so."""
    rows = draw_rows(output, picture.rules, picture.turns, width)
    shown = max(room - 2, _FEWEST_ROWS)
    if picture.is_over or (hidden := len(picture.turns) - shown) < 2:
        return rows
    note = f"({hidden} more: type board)"
    return [rows[0], note if len(note) <= width else f"({hidden} more)", *rows[-shown:]]
