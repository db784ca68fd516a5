"""The quick search: choosing a guess by looking one move ahead.

A guess splits the codes that still fit into parts, one for each score. Its cost is an estimate of
the guesses that it would take to find every code in those parts. There are too many guesses to cost
them all, so the search starts from a few, then keeps varying the best that it has not yet varied.

On a small board, a survey finds good guesses to start from: it counts the parts that every guess
makes, all at once. Little varying is needed after that. Elsewhere it starts from codes that fit.

In hard mode only the codes that fit may be played, so it costs as many of those as it can.

Work is bounded by counts and costs are integers, so every machine gives the same answer.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import ceil, log2

from smartcli.engines.mastermind import Rules, Size
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.allowance import UNLIMITED, Allowance
from smartcli.solvers.mastermind.codeset import CodeSet, Groups, at_least
from smartcli.solvers.mastermind.score_table import ScoreTable

SAMPLE = 8000  # More codes than this are judged by a sample.
WORK = 6_000_000  # A hint may score this many codes,
OVERHEAD = 1500  # counting this many more for each guess that it tries.
_SCORES_PER_UNIT = 1500  # So many make one unit of an allowance,
_CODES_PER_UNIT = 4  # and so does getting so many codes ready.

_SMALL_BOARD = 10_000  # The most guesses in a survey,
_MOST_SURVEYED = 1300  # and the most codes.
_EFFORT = 2  # On a small board, a hint tries this many guesses for each code.

UNIT = 1000  # Costs are in thousandths of a guess.


@cache
def guesses_to_find(count: int) -> int:
    """Estimate the guesses needed to find each of `count` codes, added up, in units.

    At best one code takes one guess and the others two. The rest grows with the logarithm of the
    count; its two constants are fitted to games played out at 8x6.
    """
    extra = 0.22 * log2(1 + (count - 2) / 6) if count > 2 else 0
    return round(UNIT * (2 * count - 1 + count * extra))


def chances_missed(count: int) -> int:
    """Return the cost of a part of `count` codes that must be found in a single try.

    That try finds only one of them. Each of the others costs three guesses, so that a lost game
    counts for more than a slower win.
    """
    return UNIT + 3 * UNIT * (count - 1)


def is_small(size: Size) -> bool:
    """Tell whether one survey covers every guess."""
    count: int = size.colors**size.pegs
    return count <= _SMALL_BOARD


def is_sure_of_best_chance(rules: Rules, count: int) -> bool:
    """Tell whether, with two tries left and so many codes, `choose` overlooks no better chance.

    That chance is one code for each part that the guess makes. A survey counts the parts of every
    guess, and in hard mode there is time to try every guess that may be played.
    """
    return count <= _MOST_SURVEYED and (rules.hard or is_small(rules.size))


def choose(
    rules: Rules,
    codes: Sequence[Code],
    tries_left: int | None = None,
    allowance: Allowance = UNLIMITED,
) -> Code:
    """Return the best guess found against the codes, of which there must be at least one.

    With one try left that is a code that fits, and with two, the one found to win most often.
    """
    if len(codes) <= 2 or tries_left == 1:
        return codes[0]
    each = len(codes) + OVERHEAD
    tries = allowance.scaled(WORK) // each
    if is_small(rules.size):
        tries = min(tries, _EFFORT * len(codes))
    tried = rank(rules, codes, tries, chances_missed if tries_left == 2 else guesses_to_find)
    allowance.spend(len(tried) * each // _SCORES_PER_UNIT + len(codes) // _CODES_PER_UNIT)
    return tried[0]


def rank(
    rules: Rules, codes: Sequence[Code], tries: int, price: Callable[[int], int] = guesses_to_find
) -> list[Code]:
    """Try about this many guesses, and list them best first. A tie goes to one that could win."""
    search = _Search(rules, codes, price)
    if rules.hard:
        search.try_all(codes[:: ceil(len(codes) / tries)])
        return search.ranking()
    if is_small(rules.size) and len(codes) <= _MOST_SURVEYED:
        search.try_all(_survey(rules, codes, 1 + tries // 4))
    else:
        search.try_all(codes[:: 1 + 4 * len(codes) // tries])  # A quarter of the tries, at most.
    for guess in search.leaders():
        if len(search.costs) >= tries:
            break
        search.try_all(_variations(guess, rules.palette.digits))
    return search.ranking()


class _Search:
    """The `costs` of the guesses tried so far against some codes."""

    def __init__(self, rules: Rules, codes: Sequence[Code], price: Callable[[int], int]) -> None:
        self.costs: dict[Code, int] = {}
        self._repeats = rules.repeats
        self._price = price
        self._code_set = CodeSet.of(rules.size, codes)
        self._possible = set(codes)
        self._by_colors: dict[str, Groups] = {}
        self._waiting: list[tuple[int, Code]] = []  # A heap.

    def try_all(self, guesses: Iterable[Code]) -> None:
        for guess in guesses:
            if guess not in self.costs and (self._repeats or len(set(guess)) == len(guess)):
                self.costs[guess] = cost = self._cost(guess)
                heapq.heappush(self._waiting, (cost, guess))

    def leaders(self) -> Iterator[Code]:
        """Yield guesses to vary: each time, the best one tried that has not been yielded yet.

        It stops once a guess gives every code a part of its own, since varying it could gain
        little.
        """
        while self._waiting and self._waiting[0][0] > UNIT * len(self._possible):
            yield heapq.heappop(self._waiting)[1]

    def ranking(self) -> list[Code]:
        return sorted(self.costs, key=lambda g: (self.costs[g], g not in self._possible, g))

    def _cost(self, guess: Code) -> int:
        colors = "".join(sorted(guess))
        if colors not in self._by_colors:
            self._by_colors[colors] = self._code_set.by_matches(guess)
        by_matches, price = self._by_colors[colors], self._price
        cost = -UNIT if guess in self._possible else 0
        for black, blacks in self._code_set.by_black(guess):
            for matches, matching in by_matches:
                if matches >= black and (part := blacks & matching):
                    cost += price(part.bit_count())
        return cost


def _survey(rules: Rules, codes: Sequence[Code], limit: int) -> list[Code]:
    """Pick promising guesses on a small board, by counting the parts that every guess makes.

    Up to `limit` guesses are taken from each of four groups: those with the most parts or one
    fewer, that could or could not win.
    """
    table = ScoreTable(rules, codes)
    could_win, misses = table.guesses_by_score(table.codes.all)
    *_, nearly, most = [0, 0, *filter(None, at_least([could_win, *misses]))]
    kinds = [level & side for level in (most, nearly ^ most) for side in (could_win, ~could_win)]
    return [guess for kind in kinds for guess in table.guesses.sample(kind, limit)]


def _variations(guess: Code, colors: str) -> Iterator[Code]:
    """Yield the guess with one peg changed, or with two pegs swapped."""
    for place in range(len(guess)):
        for color in colors:
            yield guess[:place] + color + guess[place + 1 :]
    for a, b in combinations(range(len(guess)), 2):
        yield guess[:a] + guess[b] + guess[a + 1 : b] + guess[a] + guess[b + 1 :]
