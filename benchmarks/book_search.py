"""The slow searches that fill the Mastermind opening book.

Each yields the positions in which its guess differs from the quick search's, with that guess.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from smartcli.engines.mastermind import Code, Score, Size, Turn, all_codes, score
from smartcli.solvers.mastermind.codeset import CodeSet
from smartcli.solvers.mastermind.search import SAMPLE, WORK, choose, rank

Codes = tuple[Code, ...]
Turns = tuple[Turn, ...]
Entries = Iterator[tuple[Turns, Code]]
Progress = Callable[[int], None]  # Told of each batch of codes that the search is done with.

THOROUGH = 3000  # Guesses tried in a position with too many codes for the quick search.


class Plan(NamedTuple):
    """A guess, and how many guesses it takes in all to find every code when starting with it."""

    total: int
    guess: Code


def greedy(size: Size, opening: Code | None, progress: Progress) -> Entries:
    """Look one move ahead, as a hint does, but at every code rather than at a sample."""

    def entries(codes: Codes, turns: Turns) -> Entries:
        if len(codes) <= SAMPLE // 2:
            progress(len(codes))
            return
        guess = opening if opening and not turns else rank(size, codes, THOROUGH * len(codes))[0]
        yield turns, guess
        for answer, part in parts_of(CodeSet.of(size, codes), guess).items():
            yield from entries(part, (*turns, Turn(guess, answer)))

    return entries(tuple(all_codes(size)), ())


class Lookahead:
    """Judges guesses by playing them out to the end, against every code.

    `widths[d]` is how many of the quick search's favorites are tried after `d` turns. Deeper than
    that, its first choice is played.
    """

    def __init__(self, size: Size, widths: Sequence[int], progress: Progress) -> None:
        self.size = size
        self.widths = widths
        self._progress = progress
        self._plans: dict[tuple[Codes, int], Plan] = {}

    def entries(self, codes: Codes, turns: Turns = ()) -> Entries:
        """Yield the book's entries for this position and those that follow it."""
        if len(codes) > SAMPLE or len(turns) < len(self.widths):
            guess = self.best(codes, len(turns)).guess
            if len(codes) > SAMPLE or guess != choose(self.size, codes):
                yield turns, guess
            for answer, part in parts_of(CodeSet.of(self.size, codes), guess).items():
                yield from self.entries(part, (*turns, Turn(guess, answer)))

    def best(self, codes: Codes, depth: int) -> Plan:
        """Return the best plan found. A tie goes to the quick search, which needs no book."""
        if len(codes) <= 2:
            return Plan(2 * len(codes) - 1, codes[0])
        if (codes, depth) not in self._plans:
            self._plans[codes, depth] = self._search(codes, depth)
        return self._plans[codes, depth]

    def _search(self, codes: Codes, depth: int) -> Plan:
        width = self.widths[depth] if depth < len(self.widths) else 1
        best = Plan(len(codes) ** 2, codes[0])  # Worse than any real plan.
        for guess, parts in islice(self._favorites(codes), width):
            total = len(codes) + sum(self._floor(len(part)) for part in parts)
            for part in sorted(parts, key=len, reverse=True):
                if total < best.total:
                    total += self.best(part, depth + 1).total - self._floor(len(part))
                if depth == 0:
                    self._progress(len(part))
            if total < best.total:
                best = Plan(total, guess)
            if best.total <= 2 * len(codes):  # The quick search would have seen anything better.
                break
        return best

    def _favorites(self, codes: Codes) -> Iterator[tuple[Code, list[Codes]]]:
        """Yield guesses that really differ, best first, each with the parts that it leaves."""
        field = CodeSet.of(self.size, codes)
        shapes = set()
        for guess in rank(
            self.size, codes, WORK if len(codes) <= SAMPLE else THOROUGH * len(codes)
        ):
            parts = list(parts_of(field, guess).values())
            shape = tuple(sorted(map(_shape, parts)))
            if shape not in shapes and codes not in parts:
                shapes.add(shape)
                yield guess, parts

    def _floor(self, count: int) -> int:
        """Return a total that no plan beats: one code at once, then one a score, and so on."""
        losing_scores = (self.size.pegs + 1) * (self.size.pegs + 2) // 2 - 2
        total, found = 0, 1
        while count > 0:
            total += count
            count -= found
            found *= losing_scores
        return total


def parts_of(field: CodeSet, guess: Code) -> dict[Score, Codes]:
    """Split the codes by score, leaving out the one that the guess finds."""
    return {
        answer: tuple(field.sample(part, field.count))
        for answer, part in sorted(field.split(guess, field.all).items())
        if answer.black < field.size.pegs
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
