"""Choosing a guess by looking one move ahead.

A guess splits the codes that still fit into parts, one for each score. Its cost is an estimate of
the guesses that it would take to find every code in those parts. There are too many guesses to try
them all, so the search tries some of the codes that fit, then keeps varying the best guess that it
has not yet varied.

Work is bounded by counts and costs are integers, so every machine gives the same answer.
"""

import heapq
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import log2

from smartcli.engines.mastermind import Code, Size, palette
from smartcli.solvers.mastermind.codeset import CodeSet, Groups

SAMPLE = 8000  # More codes than this are judged by a sample.
WORK = 6_000_000  # A hint may score this many codes,
OVERHEAD = 1500  # counting this many more for each guess that it tries.

UNIT = 1000  # Costs are in thousandths of a guess.


@cache
def guesses_to_find(count: int) -> int:
    """Estimate the guesses needed to find each of `count` codes, added up, in units.

    At best one code takes one guess and the others two. The rest grows with the logarithm of the
    count; its two constants are fitted to games played out at 8x6.
    """
    extra = 0.22 * log2(1 + (count - 2) / 6) if count > 2 else 0
    return round(UNIT * (2 * count - 1 + count * extra))


def choose(size: Size, codes: Sequence[Code]) -> Code:
    """Return the best guess found against the codes, of which there must be at least one."""
    return codes[0] if len(codes) <= 2 else rank(size, codes)[0]


def rank(size: Size, codes: Sequence[Code], work: int = WORK) -> list[Code]:
    """Return the guesses tried, best first. A tie goes to a guess that could win at once."""
    field = CodeSet.of(size, codes)
    possible = set(codes)
    by_colors: dict[str, Groups] = {}
    costs: dict[Code, int] = {}
    frontier: list[tuple[int, Code]] = []

    def try_guess(guess: Code) -> None:
        colors = "".join(sorted(guess))
        if colors not in by_colors:
            by_colors[colors] = field.by_matches(guess)
        cost = -UNIT if guess in possible else 0
        for black, blacks in field.by_black(guess):
            for matches, matching in by_colors[colors]:
                if matches >= black and (part := blacks & matching):
                    cost += guesses_to_find(part.bit_count())
        costs[guess] = cost
        heapq.heappush(frontier, (cost, guess))

    tries = work // (len(codes) + OVERHEAD)
    for guess in codes[:: 1 + 4 * len(codes) // tries]:  # A quarter of the tries, at most.
        try_guess(guess)
    # A guess that cannot win does no better than to leave every code in a part of its own.
    while frontier and len(costs) < tries and frontier[0][0] > UNIT * len(codes):
        for guess in _variations(heapq.heappop(frontier)[1], palette(size)):
            if guess not in costs:
                try_guess(guess)
    return sorted(costs, key=lambda guess: (costs[guess], guess not in possible, guess))


def _variations(guess: Code, colors: str) -> Iterator[Code]:
    """Yield the guess with one peg changed, or with two pegs swapped."""
    for place in range(len(guess)):
        for color in colors:
            yield guess[:place] + color + guess[place + 1 :]
    for a, b in combinations(range(len(guess)), 2):
        yield guess[:a] + guess[b] + guess[a + 1 : b] + guess[a] + guess[b + 1 :]
