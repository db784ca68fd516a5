"""When to run the exact search while somebody waits, and for how long."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf

from smartcli.engines.mastermind import Rules, Size
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.codeset import CodeSet
from smartcli.solvers.mastermind.exact import OutOfWork, Plan, Search

_WORK = 6_000_000  # Guesses looked at, times codes. It is enough for nearly any 60 codes at 5x8.
_MOST_SCORES = 2_000_000  # Codes times guesses. A larger table of scores takes too much memory.


def find_plan(rules: Rules, codes: Sequence[Code], tries: int, favorite: Code) -> Plan | None:
    """Return the best plan within two tries or more, or None if it is too hard to prove.

    The `favorite` guess is kept unless another is better.
    """
    # Nothing beats a code that tells all the others apart, so that needs no search on any board.
    code_set = CodeSet.of(rules.size, codes)
    if favorite in codes and len(code_set.split(favorite, code_set.all)) == len(codes):
        return Plan(favorite, 2 * len(codes) - 1)
    if work := work_allowed(rules, len(codes)):
        with suppress(OutOfWork):
            return Search(rules, codes, work).best(tries, favorite)
    return None


def work_allowed(rules: Rules, count: int) -> float:
    """Return the work that a search of so many codes may do, which may be none.

    The classic board has no limit, since the book holds its slow positions.
    """
    if rules.size == Size():
        return inf
    guesses = count if rules.hard else rules.size.colors**rules.pegs
    return _WORK // count if count * guesses <= _MOST_SCORES else 0
