"""Explaining a SMART puzzle from elsewhere, in the symbols that it came in."""

from itertools import islice

import click

from smartcli.console.prompts import Console
from smartcli.console.smart_board import Picture, show_board
from smartcli.dialogues.solving import failing
from smartcli.engines.errors import Illegal
from smartcli.engines.grids import Grid, respell
from smartcli.solvers.smart import grade, require_solvable, solutions, steps


def solve(console: Console, grid: Grid) -> None:
    """Show the steps and the solution, or fail if there is none or there are several."""
    board, symbols = grid
    with failing():
        try:
            require_solvable(board)
        except Illegal as refusal:
            raise Illegal(respell(str(refusal), symbols)) from None
    found = list(islice(solutions(board), 2))
    if level := grade(board):
        console.say(f"This puzzle is {level}.")
        for number, step in enumerate(steps(board), 1):
            move, reason = respell(str(step.move), symbols), respell(step.reason, symbols)
            console.hint(move, reason, f"{number}. {reason}", kind=step.kind)
    else:
        console.say("Two of the solutions:")
    for solution in found:
        show_board(console, Picture(solution, board, symbols=symbols), level=level)
    if not level:
        raise click.ClickException("This grid has several solutions.")
