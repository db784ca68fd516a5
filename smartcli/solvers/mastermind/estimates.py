"""Estimating how many guesses a position needs, where the exact search cannot say."""

import os
from functools import cache
from math import log2

from smartcli.engines.mastermind import Turn
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.position import Position
from smartcli.solvers.mastermind.search import is_small

_MOST_PLAYED_OUT = 8000  # Codes times colors, as more colors make longer games.
SLOPES = os.path.join(os.path.dirname(__file__), "slopes.txt")  # By benchmarks/fit_slopes.py.


class Estimator:
    """Estimates the values of positions and guesses, all under the same rules.

    Where it is quick enough, it follows the quick search against every code that fits. Otherwise it
    looks one move ahead, and goes by the number of codes in each part.
    """

    def __init__(self) -> None:
        self._values: dict[tuple[Turn, ...], float] = {}

    def value(self, position: Position) -> float:
        """Return the guesses that the quick search needs from here, on average."""
        if position.count <= 2:
            return (2 * position.count - 1) / position.count
        if position.book_turns not in self._values:
            self._values[position.book_turns] = self.value_of(position, position.quick_guess())
        return self._values[position.book_turns]

    def value_of(self, position: Position, guess: Code) -> float:
        """Return the guesses needed on average by playing this one, and then the quick search's."""
        if can_play_out(position):
            rest = sum(part.count * self.value(part) for part in position.unsolved_after(guess))
            return 1 + rest / position.count
        parts = [n for got, n in position.part_sizes(guess).items() if got.black < len(guess)]
        if parts == [position.count]:
            return 1 + self.value(position)
        return estimate_after(position.count, parts, _slopes()[book.board_name(position.rules)])


def can_play_out(position: Position) -> bool:
    """Tell whether following the quick search against every code here is quick enough."""
    size = position.rules.size
    return is_small(size) and position.count * size.colors <= _MOST_PLAYED_OUT


def estimate(count: int, slope: float) -> float:
    """Estimate the value of a position from its count of codes.

    The formula is that of `guesses_to_find`, but with a `slope` that is fitted to the board.
    """
    return (2 * count - 1) / count + slope * log2(1 + max(0, count - 2) / 6)


def estimate_after(count: int, parts: list[int], slope: float) -> float:
    """Estimate the value of a guess that leaves these parts of the codes unsolved."""
    return 1 + sum(part * estimate(part, slope) for part in parts) / count


@cache
def _slopes() -> dict[str, float]:
    with open(SLOPES, encoding="ascii") as file:
        return {board: float(slope) for board, slope in map(str.split, file)}
