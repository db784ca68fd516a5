"""Finding a number by halving: 7 guesses are enough for any of 100 numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from smartcli.engines.errors import Illegal
from smartcli.engines.guess import Turn

__all__ = ["Hint", "hint"]


class Hint(NamedTuple):
    """The middle of the range, from `low` to `high`, that is still open."""

    guess: int
    low: int
    high: int
    reason: str


def hint(low: int, high: int, turns: Sequence[Turn] = ()) -> Hint:
    """Suggest the next guess at a number from `low` to `high`.

    Raises `Illegal`, naming the two answers at fault, if no number fits the turns.
    """
    floor, ceiling = f"the range starts at {low}", f"the range ends at {high}"
    for number, (guess, reply) in enumerate(turns, 1):
        claim = f"answer {number} says {'it is' if reply == 'correct' else reply + ' than'} {guess}"
        if reply != "lower" and (least := guess + (reply == "higher")) > low:
            low, floor = least, claim
        if reply != "higher" and (most := guess - (reply == "lower")) < high:
            high, ceiling = most, claim
    if low > high:
        raise Illegal(f"No number fits: {floor}, and {ceiling}.")
    middle = (low + high) // 2
    if low == high:
        return Hint(middle, low, high, f"Only {low} is left.")
    return Hint(middle, low, high, f"The number is from {low} to {high}; {middle} is the midpoint.")
