"""Finding a number by halving: 7 guesses are enough for any of 100 numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from smartcli.engines.errors import Illegal
from smartcli.engines.guess import Turn, parse_turn

__all__ = ["Hint", "hint"]


class Hint(NamedTuple):
    """The middle of the range, from `low` to `high`, that is still open."""

    guess: int
    low: int
    high: int
    reason: str


def least_total(count: int) -> int:
    """Return the fewest guesses that can find each of `count` numbers, added up.

    At best one number takes one guess, two take two, four take three, and so on.
    """
    return sum(count - (2**made - 1) for made in range(count.bit_length()))


def range_left(hint: Hint) -> str:
    """Say what a hint knows, without its guess."""
    if hint.low == hint.high:
        return f"Only one number is left: it is above {hint.low - 1} and below {hint.high + 1}."
    count = hint.high - hint.low + 1
    return f"The number is from {hint.low} to {hint.high}. Try to halve those {count:,} numbers."


def hint(low: int, high: int, turns: Sequence[Turn | str] = ()) -> Hint:
    """Suggest the next guess at a number from `low` to `high`. A turn may be "50 higher".

    Raises `Illegal`, naming the two answers at fault, if no number fits the turns.
    """
    floor, ceiling = f"the range starts at {low}", f"the range ends at {high}"
    for number, turn in enumerate(turns, 1):
        guess, reply = parse_turn(turn) if isinstance(turn, str) else Turn(*turn)
        if reply == "higher":
            least, most, claim = guess + 1, high, f"higher than {guess}"
        elif reply == "lower":
            least, most, claim = low, guess - 1, f"lower than {guess}"
        else:
            least, most, claim = guess, guess, f"it is {guess}"
        if least > low:
            low, floor = least, f"answer {number} says {claim}"
        if most < high:
            high, ceiling = most, f"answer {number} says {claim}"
    if low > high:
        raise Illegal(f"No number fits: {floor}, and {ceiling}.")
    middle = (low + high) // 2
    if low == high:
        return Hint(middle, low, high, f"Only {low} is left.")
    return Hint(middle, low, high, f"The number is from {low} to {high}; {middle} is the midpoint.")
