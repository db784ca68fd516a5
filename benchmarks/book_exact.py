"""Filling the Mastermind opening book with the exact search, in full or narrowed."""

import heapq
from collections.abc import Iterator
from itertools import count, product
from math import inf

from benchmarks.mastermind_play import BULLS_AND_COWS, CLASSIC_OPENINGS, MOST_PROVED
from smartcli.engines.mastermind import MAX_PEGS, NO_LIMIT, Rules, Size
from smartcli.engines.palette import DIGITS, Code
from smartcli.solvers.mastermind import book, plans
from smartcli.solvers.mastermind.codeset import Mask
from smartcli.solvers.mastermind.exact import NO_SURE_WIN, Option, Plan, Search
from smartcli.solvers.mastermind.mirrors import Mirror, plain_form
from smartcli.solvers.mastermind.position import Position, start
from smartcli.solvers.mastermind.quick_search import choose, guesses_to_find, is_small

PROVABLE = [
    rules
    for size in map(Size._make, product(range(1, MAX_PEGS + 1), range(1, len(DIGITS) + 1)))
    for repeats, hard in product((True, False), (False, True))
    if is_small(size) and (repeats or size.pegs <= size.colors)
    if start(rules := Rules.of(size, repeats=repeats, hard=hard)).count <= MOST_PROVED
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
    if rules.size == Size():
        for opening in CLASSIC_OPENINGS if rules.repeats else ["1234"]:
            for position in first.unsolved_after(opening):
                yield from _lines_from(position)


def proved_lines(position: Position) -> Iterator[book.Line]:
    """Yield a line for each total that more tries can bring, down to the least of all."""
    rules, codes = position.rules, list(position.codes())
    search, favorite = Search(rules, codes), choose(rules, codes)
    least, total = _best(search, NO_LIMIT, favorite).total, inf
    for tries in count(1):
        if (plan := _best(search, tries, favorite)).total < total:
            total = plan.total
            yield _line(position, plan.guess)._replace(total=int(total), tries=tries)
        if total == least:
            return


def _lines_from(position: Position) -> Iterator[book.Line]:
    """Yield the lines for each position that is too slow to prove live, from this one on."""
    rules, widths = position.rules, NARROWED.get(position.rules)
    if position.count <= 2 or (rules.size == Size() and len(position.turns) > 1):
        return
    if guesses := _proved_live(position):
        lines = []
    elif widths and not position.turns:
        lines = [_line(position, _OPENING)]
    elif widths and position.count > min(widths):
        search = Narrowed(rules, list(position.codes()), widths)
        lines = [_line(position, _best(search, _LONGEST_GAME - len(position.turns)).guess)]
    else:
        lines = list(proved_lines(position))
    yield from lines
    for guess in guesses or {line.guess for line in lines}:
        for later in position.unsolved_after(guess):
            yield from _lines_from(later)


def _proved_live(position: Position) -> set[Code]:
    """Return the hints for any number of tries, if a hint's own search proves them all."""
    rules, codes = position.rules, list(position.codes())
    if not plans.is_within_reach(rules, len(codes)):
        return set()
    work = _CLASSIC_WORK if rules.size == Size() else plans.work_allowed(rules)
    favorite, tries, guesses = choose(rules, codes), NO_LIMIT, set()
    while tries > 2 and (plan := Search(rules, codes, work).best(tries, favorite)) != NO_SURE_WIN:
        if not (plan and plan.optimal):
            return set()
        guesses.add(_line(position, plan.guess).guess)
        tries = (plan.longest if tries == NO_LIMIT else tries) - 1
    return guesses


def _best(search: Search, tries: int, favorite: Code = "") -> Plan:
    """Run a search that has no limit on its work, and so always has an answer."""
    return search.best(tries, favorite) or NO_SURE_WIN


def _line(position: Position, guess: Code) -> book.Line:
    name = book.key(position.rules, position.turns)
    return book.Line(name, guess if position.turns else plain_form(guess))
