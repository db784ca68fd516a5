"""Filling the Mastermind opening book with the exact search, in full or narrowed."""

import heapq
from collections.abc import Iterator
from itertools import count, product
from math import inf

from benchmarks.mastermind_play import BULLS_AND_COWS, CLASSIC_OPENINGS
from smartcli.engines.mastermind import MAX_PEGS, NO_LIMIT, USUAL_TRIES, Rules, Size
from smartcli.engines.palette import DIGITS, Code
from smartcli.solvers.mastermind import book, plans
from smartcli.solvers.mastermind.codeset import Mask
from smartcli.solvers.mastermind.exact import Option, OutOfWork, Search
from smartcli.solvers.mastermind.mirrors import Mirror
from smartcli.solvers.mastermind.position import Position, start
from smartcli.solvers.mastermind.search import choose, guesses_to_find, is_small

_MOST_PROVED = 2500  # Codes.
PROVABLE = [
    rules
    for size in map(Size._make, product(range(1, MAX_PEGS + 1), range(1, len(DIGITS) + 1)))
    for repeats, hard in product((True, False), (False, True))
    if is_small(size) and (repeats or size.pegs <= size.colors)
    if start(rules := Rules.of(size, repeats=repeats, hard=hard)).count <= _MOST_PROVED
]

# How many guesses to try in a position of over so many codes. Smaller ones are searched in full.
Widths = dict[int, int]
NARROWED: dict[Rules, Widths] = {
    Rules.of(Size(4, 8)): {500: 8, 90: 100},
    BULLS_AND_COWS: {1000: 2, 90: 400},
}
_OPENING = "1234"  # On those boards,
_LONGEST_GAME = 7  # where no game may be longer than this.

_CLASSIC_WORK = 1000  # A review searches all the parts of an opening, so each must be quick.


class Narrowed(Search):
    """A search that tries only the most promising guesses in large positions. It proves nothing."""

    def __init__(self, rules: Rules, codes: list[Code], widths: Widths) -> None:
        super().__init__(rules, codes)
        self._widths = widths

    def _options(self, codes: Mask, tries: int, mirrors: list[Mirror]) -> Iterator[Option]:
        def estimate(option: Option) -> int:
            return sum(guesses_to_find(part.bit_count()) for part in option.parts)

        options = super()._options(codes, tries, mirrors)
        for least, width in self._widths.items():
            if codes.bit_count() > least:
                # In this order, one guess's bound says nothing about the next.
                return (o._replace(bound=0) for o in heapq.nsmallest(width, options, key=estimate))
        return options


def search(rules: Rules) -> Iterator[book.Line]:
    """Yield the lines that the hints need: from the start, and at 4x6 after any opening too."""
    first = start(rules)
    yield from _lines_from(first)
    if rules in PROVABLE:
        yield from _settled_ties(first)
    if rules.size == Size():
        for opening in CLASSIC_OPENINGS if rules.repeats else ["1234"]:
            for position in first.unsolved_after(opening):
                yield from _lines_from(position)


def proved_lines(position: Position) -> Iterator[book.Line]:
    """Yield a line for each total that more tries can bring, down to the least of all."""
    search, favorite = Search(position.rules, list(position.codes())), position.quick_guess()
    least, total = search.best(NO_LIMIT, favorite).total, inf
    for tries in count(1):
        if (plan := search.best(tries, favorite)).total < total:
            total = plan.total
            yield book.Line(book.key(position.rules, position.turns), plan.guess, int(total), tries)
        if total == least:
            return


def _lines_from(position: Position) -> Iterator[book.Line]:
    """Yield the lines for a position that is too slow to search live, and for what follows it."""
    if _is_quick(position):
        return
    rules, widths = position.rules, NARROWED.get(position.rules)
    if widths and not position.turns:
        lines = [book.Line(book.key(rules, ()), _OPENING)]
    elif widths and position.count > min(widths):
        search = Narrowed(rules, list(position.codes()), widths)
        plan = search.best(_LONGEST_GAME - len(position.turns))
        lines = [book.Line(book.key(rules, position.turns), plan.guess)]
    else:
        lines = list(proved_lines(position))
    yield from lines
    for guess in {line.guess for line in lines}:
        for later in position.unsolved_after(guess):
            yield from _lines_from(later)


def _settled_ties(position: Position) -> Iterator[book.Line]:
    """Yield the present lines, on the hints' own path, that choose between equally good guesses.

    Without them a hint would change for no gain, and so would the judge's figures for a seed.
    """
    rules, codes, guess = position.rules, list(position.codes()), position.best_guess()
    if book.look_up(rules, position.turns) and _is_quick(position):
        unaided = plans.find_plan(rules, codes, NO_LIMIT, choose(rules, codes))
        if unaided and unaided.guess != guess:
            yield book.Line(book.key(rules, position.turns), guess)
    for later in position.unsolved_after(guess):
        yield from _settled_ties(later)


def _is_quick(position: Position) -> bool:
    """Tell whether a hint can search the position with work to spare, whatever tries are left."""
    rules, codes = position.rules, list(position.codes())
    work = plans.work_allowed(rules, len(codes)) / 2
    if rules.size == Size() and len(position.turns) <= 1:
        work = _CLASSIC_WORK
    try:
        for tries in range(USUAL_TRIES, 1, -1):
            Search(rules, codes, work).best(tries)
    except OutOfWork:
        return False
    return True
