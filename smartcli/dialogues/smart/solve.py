"""Explaining a SMART puzzle from elsewhere, in the symbols that it came in."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

import click

from smartcli.console.prompts import Console
from smartcli.console.smart_board import Picture, show_board
from smartcli.engines.errors import Illegal
from smartcli.engines.grids import EMPTY, LETTERS, Grid
from smartcli.solvers.smart import Hint, grade, require_solvable, solutions, steps
from smartcli.solvers.smart.cell import steps_to


def solve(console: Console, grid: Grid) -> None:
    """Show the steps and the solution, or fail if there is none or there are several."""
    board, symbols, asked, _ = grid
    _show_what_was_read(console, grid)
    if len(asked) == 1 < "".join(board).count(EMPTY):
        console.warn("For just the cell marked ?, use --cell.")
    with _failing(grid):
        require_solvable(board)
    if level := grade(board):
        console.say(f"This puzzle is {level}.")
        _show_steps(console, steps(board), symbols)
    else:
        console.say("Two of the solutions:")
    for solution in islice(solutions(board), 2):
        show_board(console, Picture(solution, board, symbols=symbols), level=level)
    if not level:
        raise click.ClickException("This grid has several solutions.")


def solve_cell(console: Console, grid: Grid) -> None:
    """Show the steps to the cell that is asked for, or fail if the solutions differ there."""
    _show_what_was_read(console, grid)
    with _failing(grid):
        found = steps_to(grid.board, grid.asked[0])
    if not console.screen:  # Even a pipe is given the grid with an answer.
        console.say(f"The grid: {grid}")
    _show_steps(console, found, grid.symbols)
    console.say(_respell(f"The ? is {found[-1].move.letter}.", grid.symbols))


def _show_what_was_read(console: Console, grid: Grid) -> None:
    if console.screen:
        console.say(f"The grid: {grid}")
    for note in grid.notes:
        console.warn(note)


def _show_steps(console: Console, steps: Iterable[Hint], symbols: str) -> None:
    for number, step in enumerate(steps, 1):
        move, reason = _respell(str(step.move), symbols), _respell(step.reason, symbols)
        console.hint(move, reason, f"{number}. {reason}", kind=step.kind)


@contextmanager
def _failing(grid: Grid) -> Iterator[None]:
    """End the run, with status 1, if the solver finds that the grid has no answer."""
    try:
        yield
    except Illegal as refusal:
        cause = _respell(str(refusal), grid.symbols)
        raise click.ClickException(f"{cause} It was read as '{grid}'.") from None


def _respell(text: str, symbols: str) -> str:
    """Put a sentence about the letters of SMART into other symbols."""
    text = re.sub(rf"\b[{LETTERS}]\b", lambda letter: symbols[LETTERS.index(letter[0])], text)
    return text.replace("letter", "digit") if symbols.isdigit() else text
