"""A SMART board as a 5x5x5 cube of options: one bit for each letter in each cell.

A solution keeps exactly one option on every line through the cube. Lines along one axis say that
each cell holds one letter. Lines along the other two say that each row, and each column, holds each
letter once. So one rule finds every simple step: if a line has one option left, take it.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from smartcli.engines.grids import EMPTY, LETTERS, SIDE, Board
from smartcli.engines.smart import CELLS, NUMBERS, Move, letter_at

Options = int  # A set of options, as bits. An option alone is a power of two.

MOVES = {
    1 << index: move
    for index, move in enumerate(Move(*cell, letter) for cell in CELLS for letter in LETTERS)
}
OPTIONS = {move: option for option, move in MOVES.items()}
ALL: Options = sum(MOVES)

# Each axis is known by the distance between neighboring bits on it.
CELL, ROW, COLUMN = AXES = (1, SIDE, SIDE * SIDE)

_LINE = {axis: sum(1 << axis * step for step in range(SIDE)) for axis in AXES}
_STARTS = {
    axis: sum(1 << index for index in range(len(MOVES)) if index // axis % SIDE == 0)
    for axis in AXES
}


def each(options: Options) -> Iterator[Options]:
    """Yield the options one by one, in reading order."""
    while options:
        yield (lowest := options & -options)
        options ^= lowest


def line_through(option: Options, axis: int) -> Options:
    """Return the five options of which a solution keeps one, this one among them."""
    index = option.bit_length() - 1
    return _LINE[axis] << index - index // axis % SIDE * axis


LINES = [(axis, line_through(start, axis)) for axis in AXES for start in each(_STARTS[axis])]
_SURVIVORS = {
    option: ALL ^ sum(line_through(option, axis) ^ option for axis in AXES) for option in MOVES
}


def clues_of(board: Board) -> Options:
    """Return the board's letters as options."""
    return sum(OPTIONS.get(Move(*cell, letter_at(board, cell)), 0) for cell in CELLS)


def board_of(taken: Options) -> Board:
    """Return the board that holds these letters."""
    letters = {MOVES[option].cell: MOVES[option].letter for option in each(taken)}
    return tuple("".join(letters.get((row, col), EMPTY) for col in NUMBERS) for row in NUMBERS)


def take(taken: Options, left: Options = ALL) -> Options:
    """Return the options left once these are taken. They stay in it, unless two of them clash."""
    while taken:
        option = taken & -taken
        left &= _SURVIVORS[option]
        taken ^= option
    return left


def singles(left: Options, axis: int) -> Options | None:
    """Return the options that are alone on their line, or None if some line has no option."""
    # Slide each line's five options onto its first bit, to see which lines have one, and two.
    once = twice = 0
    for step in range(0, SIDE * axis, axis):
        layer = left >> step
        twice |= once & layer
        once |= layer
    starts = _STARTS[axis]
    if once & starts != starts:
        return None
    starts_with_one = starts & ~twice
    return left & _whole_lines(starts_with_one, axis)


def _whole_lines(starts: Options, axis: int) -> Options:
    """Return the lines that begin at these bits.

    Multiplying by one bit shifts, so multiplying by several lays a copy of the first line at each,
    as 1001 * 11 is 11011. Lines never overlap, so nothing carries.
    """
    return starts * _LINE[axis]


def deduce(taken: Options, axes: Iterable[int] = AXES) -> Options:
    """Take singles along the axes until none is new. Return the options left: 0 at a dead end."""
    left = take(taken)
    while True:
        new = 0
        for axis in axes:
            found = singles(left, axis)
            if found is None:
                return 0
            if new := found & ~taken:
                break
        if not new:
            return left
        taken |= new
        left = take(new, left)


def is_complete(left: Options) -> bool:
    """Tell whether `deduce` left just one letter for each cell."""
    return left.bit_count() == len(CELLS)


def completions(taken: Options) -> Iterator[Options]:
    """Yield every solution that holds the options taken, in a fixed order."""
    left = deduce(taken)
    if is_complete(left):
        yield left
    elif left:
        taken = singles(left, CELL) or 0
        cell = line_through(next(each(left ^ taken)), CELL)
        for option in each(left & cell):
            yield from completions(taken | option)


def is_unique(taken: Options) -> bool:
    """Tell whether exactly one solution holds the options taken."""
    return len(list(islice(completions(taken), 2))) == 1
