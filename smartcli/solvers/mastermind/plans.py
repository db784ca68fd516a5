"""When to run the exact search while somebody waits, and for how long."""

from collections.abc import Sequence
from math import inf

from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.allowance import Allowance
from smartcli.solvers.mastermind.codeset import CodeSet
from smartcli.solvers.mastermind.exact import Plan, Search

_WORK = 5000
_MOST_CODES = 150  # With more, that much work hardly ever finds a plan.
_MOST_SCORES = 2_000_000  # Codes times guesses. A larger table of scores takes too much memory.


def is_within_reach(rules: Rules, count: int) -> bool:
    """Tell whether it is worth looking for a plan for so many codes."""
    return count <= _MOST_CODES or rules.has_classic_size


def work_allowed(rules: Rules) -> float:
    """Return the work for one search. At 4x6 it has no limit: the book has the slow positions."""
    return inf if rules.has_classic_size else _WORK


def find_plan(
    rules: Rules, codes: Sequence[Code], tries: int, favorite: Code, allowance: Allowance
) -> Plan | None:
    """Return the best plan found within two tries or more, as `Search.best` does."""
    count, code_set = len(codes), CodeSet.of(rules.size, codes)
    tells_apart = len(code_set.split(favorite, code_set.all)) == count
    if tells_apart and favorite in codes:  # Nothing beats that, on any board.
        return Plan(favorite, 2 * count - 1, longest=2, optimal=True)
    guesses = count if rules.hard else rules.size.colors**rules.pegs
    if count * guesses > _MOST_SCORES or allowance.left <= 0:
        return Plan(favorite, 2 * count, longest=2) if tells_apart else None
    search = Search(rules, codes, work_allowed(rules))
    plan = search.best(tries, favorite)
    allowance.spend(search.work_done)
    return plan
