"""The shortest argument for one cell, on a board that may have many solutions."""

from smartcli.engines.errors import Illegal
from smartcli.engines.grids import LETTERS, Board
from smartcli.engines.smart import Cell, Move, name_of
from smartcli.engines.text import listing
from smartcli.solvers.smart import cube
from smartcli.solvers.smart.chains import eliminate, forced, routes
from smartcli.solvers.smart.cube import Options
from smartcli.solvers.smart.hints import Hint, argue, require_solvable


def steps_to(board: Board, cell: Cell) -> list[Hint]:
    """Return just the steps that lead to an empty cell's letter, ending with that cell.

    If simple steps can reach the cell, these are the fewest that do. Otherwise some of them follow
    a letter to a dead end, and a step is dropped wherever that makes the explanation shorter.

    Raises `Illegal` if the board has no solution, or if its solutions differ at that cell.
    """
    require_solvable(board)
    clues = cube.clues_of(board)
    options = [cube.OPTIONS[Move(*cell, letter)] for letter in LETTERS]
    goal, *rivals = (option for option in options if any(cube.completions(clues | option)))
    if rivals:
        letters = listing((cube.MOVES[option].letter for option in [goal, *rivals]), "or")
        raise Illegal(f"The clues do not settle {name_of(cell)}: it could be {letters}.")

    plan: list[Options] = []
    while cube.deduce(taken := clues + sum(plan)) & sum(options) != goal:
        if not (found := forced(taken) or eliminate(taken)):
            break
        plan.append(found[0].option)
    ways = ([link.option for link in links] for state, links in routes(taken) if state & goal)
    whole = [*plan, *next(ways, [goal])]
    # The plan's steps were taken blindly, so keep only what shortens the rest.
    for option in reversed(whole[:-1] if plan else []):
        whole = min([o for o in whole if o != option], whole, key=lambda each: _length(clues, each))
    return _argued(clues, whole)


def _argued(clues: Options, plan: list[Options]) -> list[Hint]:
    return [
        argue(cube.board_of(clues + sum(plan[:n])), option).hint for n, option in enumerate(plan)
    ]


def _length(clues: Options, plan: list[Options]) -> tuple[int, int]:
    """Count the steps that have no argument to show, and then the length of all."""
    steps = _argued(clues, plan)
    return sum(step.kind == "search" for step in steps), sum(len(step.reason) for step in steps)
