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
_MOST_PARTS = 44  # A guess of eight pegs has this many results.


def find_plan(rules: Rules, codes: Sequence[Code], tries: int) -> Plan | None:
    """Return the best plan within two tries or more, or None if it is too hard to prove."""
    if code := _tells_all_apart(rules.size, codes):
        return Plan(code, 2 * len(codes) - 1)
    if work := work_allowed(rules, len(codes)):
        with suppress(OutOfWork):
            return Search(rules, codes, work).best(tries)
    return None


def work_allowed(rules: Rules, count: int) -> float:
    """Return the work that a search of so many codes may do, which may be none.

    The classic board has no limit, since the book holds its slow positions.
    """
    if rules.size == Size():
        return inf
    guesses = count if rules.hard else rules.size.colors**rules.size.pegs
    return _WORK // count if count * guesses <= _MOST_SCORES else 0


def _tells_all_apart(size: Size, codes: Sequence[Code]) -> Code | None:
    """Return a code that each of the codes would score differently, if there is one.

    Nothing can beat such a guess, so it needs no search, even on the largest board.
    """
    if len(codes) > _MOST_PARTS:
        return None
    code_set = CodeSet.of(size, codes)
    return next((c for c in codes if len(code_set.split(c, code_set.all)) == len(codes)), None)
