"""A limit on the work of many searches together, so that nobody waits for a review.

Work is a count and not a time, so every machine gives the same answer. One unit is about what it
takes the exact search to look at one guess.
"""

from math import inf

_HASTE = 10


class Allowance:
    """The work that is `left`.

    While any is left, a search runs in full, and so finds just what a hint would find. After that
    there is no exact search, and the quick one is hasty.
    """

    def __init__(self, work: float) -> None:
        self.left = work

    def scaled(self, effort: int) -> int:
        """Return a search's usual effort, or a tenth of it once no work is left."""
        return effort if self.left > 0 else effort // _HASTE

    def spend(self, work: float) -> None:
        """Count some work that has been done."""
        self.left -= work


UNLIMITED = Allowance(inf)
