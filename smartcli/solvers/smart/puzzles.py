"""Making and grading puzzles. A puzzle is as hard as the hardest step that it needs.

A seed must give the same puzzle in every release, so the order of the random draws here is fixed.
"""

from collections.abc import Iterator
from itertools import product
from typing import Literal, get_args

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal
from smartcli.engines.grids import LETTERS, Board
from smartcli.engines.smart import CELLS, AnyBoard, Move, as_board
from smartcli.engines.text import fold
from smartcli.solvers.smart import cube
from smartcli.solvers.smart.cube import Options

Level = Literal["easy", "medium", "hard"]

_EASY_CLUES = 11  # Fewer would need no harder step, but much more looking.
_HARD_CLUES = 8
_DRAFTS = 40  # Some squares seem to hold no hard puzzle, so each gets only this many tries.


def solutions(board: AnyBoard) -> Iterator[Board]:
    """Yield every way to fill the board's empty cells."""
    return map(cube.board_of, cube.completions(cube.clues_of(as_board(board))))


def is_solvable(board: Board) -> bool:
    """Tell whether there is any way to fill the board's empty cells."""
    return any(cube.completions(cube.clues_of(board)))


def grade(board: AnyBoard) -> Level | None:
    """Return "easy", "medium" or "hard", or None unless the board has exactly one solution.

    Easy needs only "one letter fits this cell". Medium also needs "only one cell of this row or
    column can take this letter". Hard cannot be finished by those two.
    """
    return _grade(cube.clues_of(as_board(board)))


def generate(level: str, chance: Chance) -> Board:
    """Make a puzzle that has one solution, and that `grade` puts at this level."""
    level = fold(level)
    if level not in get_args(Level):
        raise Illegal(f"The levels are easy, medium and hard, and {level!r} is not one of them.")
    while True:
        square = list(cube.each(_random_square(chance)))
        for _ in range(_DRAFTS):
            order = chance.shuffled(square)
            clues = _deal(order) if level == "hard" else _thin(order, level)
            if _grade(clues) == level:
                return cube.board_of(clues)


def _grade(clues: Options) -> Level | None:
    if not cube.is_complete(cube.deduce(clues)):
        return "hard" if cube.is_unique(clues) else None
    return "easy" if cube.is_complete(cube.deduce(clues, [cube.CELL])) else "medium"


def _random_square(chance: Chance) -> Options:
    taken = 0
    for cell in CELLS:
        options = (cube.OPTIONS[Move(*cell, letter)] for letter in chance.shuffled(LETTERS))
        taken |= next(option for option in options if any(cube.completions(taken | option)))
    return taken


def _thin(square: list[Options], level: str) -> Options:
    """Take away, in order, each clue that the level's steps can do without."""
    axes, fewest = ([cube.CELL], _EASY_CLUES) if level == "easy" else (list(cube.AXES), 0)
    clues = sum(square)
    for clue in square:
        if clues.bit_count() > fewest and cube.is_complete(cube.deduce(clues ^ clue, axes)):
            clues ^= clue
    return clues


def _deal(square: list[Options]) -> Options:
    """Keep eight clues: one to each row, column and letter as far as possible, then two.

    Clues spread thinly give singles little to start from, so such deals are hard far more often
    than a thinned square is.
    """
    clues = 0
    uses: list[int | str] = []  # Rows, columns (negated, to tell them from rows) and letters.
    for most, clue in product((1, 2), square):
        row, col, letter = cube.MOVES[clue]
        keys: list[int | str] = [row, -col, letter]
        if not clue & clues and max(map(uses.count, keys)) < most:
            uses += keys
            clues |= clue
            if clues.bit_count() == _HARD_CLUES:
                break
    return clues
