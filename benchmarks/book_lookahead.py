"""Filling the Mastermind opening book by looking ahead, on the largest boards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from smartcli.engines.mastermind import USUAL_TRIES, Rules, Score, Size, Turn, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.codeset import CodeSet
from smartcli.solvers.mastermind.position import start
from smartcli.solvers.mastermind.quick_search import OVERHEAD, SAMPLE, choose, rank

Codes = tuple[Code, ...]
Turns = tuple[Turn, ...]
Parts = dict[Score, Codes]
Entry = tuple[Turns, Code]  # A position in which not to follow the quick search, and the guess.

THOROUGH = 3000  # The most guesses that are costed in one position.
TOO_LONG = 10**9  # Added to a total for each game that takes more guesses than it may.
RESCUERS = 8  # How many guesses to try, at the least, while some game is too long.


class Plan(NamedTuple):
    """The guesses that it takes in all to find every code, and the book's `entries` for that."""

    total: int
    entries: tuple[Entry, ...] = ()


class Recipe(NamedTuple):
    """How hard to search a board, from its second guess on. See `Lookahead`."""

    widths: tuple[int, ...] = ()
    finalists: int = 3
    most: int = USUAL_TRIES


RECIPES = {
    Rules.of(Size(5, 6)): Recipe((6, 4, 2), 2),
    Rules.of(Size(5, 8)): Recipe((8, 6, 2), 2),
    Rules.of(Size(7, 6)): Recipe(),
    Rules.of(Size(8, 6)): Recipe(most=9),
}


def search(rules: Rules, opening: Code) -> list[book.Line]:
    """Return a line for each later position in which looking ahead overrules the quick search."""
    widths, finalists, most = RECIPES[rules]

    def entries(codes: Codes, turns: Turns) -> list[Entry]:
        if not widths and len(codes) > SAMPLE // 2:
            guess = thorough_guess(rules, codes)
            return [(turns, guess), *follow_up(codes, turns, guess)]
        if not widths and most == USUAL_TRIES:
            return []
        plan = Lookahead(rules, (1, *widths), finalists, most).best(codes, len(turns))
        return [((*turns, *later), guess) for later, guess in plan.entries]

    def follow_up(codes: Codes, turns: Turns, guess: Code) -> list[Entry]:
        parts = parts_of(CodeSet.of(rules.size, codes), guess).items()
        return [e for answer, part in parts for e in entries(part, (*turns, Turn(guess, answer)))]

    found = follow_up(tuple(start(rules).codes()), (), opening)
    return [book.Line(book.key(rules, turns), guess) for turns, guess in found]


def thorough_guess(rules: Rules, codes: Codes) -> Code:
    """Look one move ahead, as a hint does, but at every code rather than at a sample."""
    return rank(rules, codes, THOROUGH * len(codes) // (len(codes) + OVERHEAD))[0]


class Lookahead:
    """Judges guesses by playing them out to the end, against every code.

    After `d` turns, `widths[d]` promising guesses are each followed by the quick search. The best
    `finalists` of them are then searched in the same way. No game may take over `most` guesses.
    """

    def __init__(
        self, rules: Rules, widths: Sequence[int], finalists: int = 3, most: int = USUAL_TRIES
    ) -> None:
        self.rules = rules
        self.widths = widths
        self.finalists = finalists
        self.most = most
        self.best = lru_cache(maxsize=500_000)(self._best)
        self._quick_guess = lru_cache(maxsize=500_000)(self._choose)
        self._quick_total = lru_cache(maxsize=500_000)(self._follow)

    def _choose(self, codes: Codes) -> Code:
        return choose(self.rules, codes) if len(codes) <= SAMPLE else ""

    def _follow(self, codes: Codes) -> int:
        """Return the total that the quick search takes."""
        if len(codes) <= 2:
            return 2 * len(codes) - 1
        guess = self._quick_guess(codes) or thorough_guess(self.rules, codes)
        parts = parts_of(CodeSet.of(self.rules.size, codes), guess)
        return len(codes) + sum(map(self._quick_total, parts.values()))

    def _best(self, codes: Codes, depth: int) -> Plan:
        """Return the best plan found. A tie goes to the quick search, which needs no book."""
        if len(codes) <= 2 or depth + 1 >= self.most:
            return Plan(2 * len(codes) - 1 + TOO_LONG * (depth + len(codes) > self.most))
        favorites = self._favorites(codes)
        tried = [next(favorites)]
        width = self.widths[depth] if depth < len(self.widths) else 1
        # With a total this low, the quick search would have seen anything better.
        if width > 1 and self._quick_total(codes) > 2 * len(codes):
            tried += islice(favorites, width - 1)
        if len(tried) > self.finalists:
            tried.sort(key=lambda option: sum(map(self._quick_total, option[1].values())))
        plans = [self._plan(codes, depth, *option) for option in tried[: self.finalists]]
        if min(plan.total for plan in plans) >= TOO_LONG:
            others = islice(chain(tried[self.finalists :], favorites), RESCUERS)
            plans += [self._plan(codes, depth, *option) for option in others]
        return min(plans, key=lambda plan: (plan.total, len(plan.entries)))

    def _plan(self, codes: Codes, depth: int, guess: Code, parts: Parts) -> Plan:
        total = len(codes)
        entries: list[Entry] = [] if guess == self._quick_guess(codes) else [((), guess)]
        for answer, part in parts.items():
            plan = self.best(part, depth + 1)
            total += plan.total
            entries += [((Turn(guess, answer), *turns), later) for turns, later in plan.entries]
        return Plan(total, tuple(entries))

    def _favorites(self, codes: Codes) -> Iterator[tuple[Code, Parts]]:
        """Yield guesses that really differ, best first, each with the parts that it leaves."""
        code_set = CodeSet.of(self.rules.size, codes)
        shapes = set()
        if quick := self._quick_guess(codes):
            yield quick, (parts := parts_of(code_set, quick))
            shapes.add(tuple(sorted(map(_shape, parts.values()))))
        for guess in rank(self.rules, codes, min(THOROUGH, 12 * len(codes))):
            parts = parts_of(code_set, guess)
            shape = tuple(sorted(map(_shape, parts.values())))
            if shape not in shapes and codes not in parts.values():
                shapes.add(shape)
                yield guess, parts


def parts_of(code_set: CodeSet, guess: Code) -> Parts:
    """Split the codes by score, leaving out the one that the guess finds."""
    return {
        answer: tuple(code_set.codes(part))
        for answer, part in sorted(code_set.split(guess, code_set.all).items())
        if answer.black < code_set.size.pegs
    }


@lru_cache(maxsize=200_000)
def _shape(codes: Codes) -> int:
    """Describe codes in a way that renaming the colors or reordering the pegs does not change.

    Guesses whose parts have the same shapes are nearly always mirror images, so one is enough.
    """
    rows: list[list[tuple[int, ...]]]
    if len(codes) <= 2:
        return len(codes)
    if len(codes) <= 20:
        rows = [[score(code, other) for other in codes] for code in codes]
    else:
        rows = [[(pegs.count(peg),) for peg in set(pegs)] for pegs in zip(*codes, strict=True)]
    return hash(tuple(sorted(tuple(sorted(row)) for row in rows)))
