"""Estimating how many guesses a position needs, where the exact search cannot say."""

import os
from collections.abc import Sequence
from functools import cache
from math import log2

from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.codeset import CodeSet
from smartcli.solvers.mastermind.position import Position
from smartcli.solvers.mastermind.quick_search import choose, is_small

_PLAY_OUT_WORK = 20  # For each code, to play out both the solver's guess and the player's.
SLOPES = os.path.join(os.path.dirname(__file__), "slopes.txt")  # By benchmarks/fit_slopes.py.


class Estimator:
    """Estimates the values of the guesses in one position.

    If the allowance covers it, this follows the quick search against every code that fits.
    Otherwise it looks one move ahead, and goes by the number of codes in each part.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._values: dict[Code, float] = {}
        work, allowance = _PLAY_OUT_WORK * position.count, position.allowance
        self._plays_out = is_small(position.rules.size) and work <= allowance.left
        if self._plays_out:
            allowance.spend(work)

    def value_of(self, guess: Code) -> float:
        """Return the guesses needed on average by playing this one, and then the quick search's."""
        position = self._position
        if guess not in self._values:
            self._values[guess] = (
                played_out(position.rules, list(position.codes()), guess) / position.count
                if self._plays_out
                else one_move_ahead(position, guess)
            )
        return self._values[guess]


def played_out(rules: Rules, codes: Sequence[Code], guess: Code) -> int:
    """Play a whole game against each of the codes, and return the guesses taken by them all.

    Each game opens with `guess`, and then plays what the quick search chooses. A result that leaves
    one or two codes needs no search: one takes 1 more guess, and two take 1 + 2 between them.
    """
    code_set, total = CodeSet.of(rules.size, codes), len(codes)
    for answer, mask in code_set.split(guess, code_set.all).items():
        if mask.bit_count() > 2:
            part = list(code_set.codes(mask))
            total += played_out(rules, part, choose(rules, part))
        elif answer.black < rules.pegs:
            total += 2 * mask.bit_count() - 1
    return total


def one_move_ahead(position: Position, guess: Code) -> float:
    """Estimate the value of a guess from the sizes of the parts that it leaves."""
    parts = [n for got, n in position.part_sizes(guess).items() if got.black < len(guess)]
    return estimate_after(position.count, parts, slope_of(position.rules))


def estimate(count: int, slope: float) -> float:
    """Estimate the value of a position from its count of codes.

    The formula is that of `guesses_to_find`, but with a `slope` that is fitted to the board.
    """
    return (2 * count - 1) / count + slope * log2(1 + max(0, count - 2) / 6)


def estimate_after(count: int, parts: list[int], slope: float) -> float:
    """Estimate the value of a guess that leaves these parts of the codes unsolved."""
    return 1 + sum(part * estimate(part, slope) for part in parts) / count


@cache
def slope_of(rules: Rules) -> float:
    """Return the slope that was fitted to a board."""
    with open(SLOPES, encoding="ascii") as file:
        return float(dict(map(str.split, file))[book.board_name(rules)])
