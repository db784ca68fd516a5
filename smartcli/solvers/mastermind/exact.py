"""Finding the best guess, and proving it best, by branch and bound.

A position's *total* is the number of guesses that it takes to find each of its codes, added up. A
guess is played against every code, and splits those that it does not find into *parts*, one for
each score. So the total is the number of codes plus the totals of the parts, for the best guess.

Trying every guess in every part is the branching, and alone it is far too slow. A *bound* is a
number that a total cannot be below, and that is quick to work out. Once we have a strategy, any
guess whose bound is no lower than that strategy's total is dropped, with all the branches below it.

Two bounds are used.

1. At best, the next guess finds one of a part's k codes and the guess after it finds any other,
   which makes 2k - 1. So a guess against n codes has a total of at least 3n - gain, where its
   *gain* is its number of parts, plus 2 if it could win.
2. No guess splits a part into more parts than the best guess splits the whole. See `tree_bound`.

Take the codes 11, 12, 13 and 14 on a 2x4 board. The guess 23 cannot tell 11 from 14, so it has
three parts, and a bound of 12 - 3 = 9. The guess 12 could win, and has one part, so its bound is 9
too. No guess has a greater gain. The parts of 23 really take 1, 1 and 3 guesses, so its total is
4 + 5 = 9. No other guess has a bound below that, so none of them needs to be searched.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from math import inf
from operator import and_
from typing import NamedTuple

from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.codeset import Groups, Mask, group_by_count
from smartcli.solvers.mastermind.mirrors import Mirror, symmetries
from smartcli.solvers.mastermind.score_table import Parts, ScoreTable

Total = float  # A whole number, or infinity if some code would not be found in time.

# Looking at one guess is a unit of work. A survey of them all is this many,
_SURVEY_WORK = 10
_GUESSES_PER_UNIT = 1500  # and one more for each so many guesses.


class Plan(NamedTuple):
    """A strategy that is sure to win in time: its first `guess`, its `total`, its `longest` game.

    It is `optimal` if it is proved that no other such strategy has a lower total.
    """

    guess: Code
    total: Total
    longest: int
    optimal: bool = False


NO_SURE_WIN = Plan("", inf, 0)  # It is proved that there is none.


class Option(NamedTuple):
    """A `guess`, its `parts`, and a `bound` on its total and on those of all later options."""

    bound: Total
    guess: Code
    parts: Parts


class Outlook(NamedTuple):
    """The greatest `gain` of any guess against some codes, and the most parts, or `branches`."""

    gain: int
    branches: int


class _OutOfWork(Exception):
    """The search would need more work than it was allowed."""


@cache
def tree_bound(count: int, tries: int, branches: int) -> Total:
    """Return the total for `count` codes, if every guess found one and made `branches` parts.

    With 3 branches, the first try finds 1 code, the second 3 and the third 9. So 6 codes take at
    least 1 + 2 + 2 + 2 + 3 + 3 = 13 guesses, and cannot all be found in two tries.
    """
    total, found = 0, 1
    for _ in range(tries):
        total += count
        count -= found
        found *= branches
        if count <= 0:
            return total
    return inf


def gain_bound(count: int, tries: int, gain: int) -> Total:
    """Return the bound for a guess with this gain, against `count` codes."""
    total = 3 * count - gain
    return total if total <= tries * count else inf  # Any more, and some code takes too many tries.


class Search:
    """The search of one position. Within it, the position and its parts are masks of its codes.

    It stops once its `work_done` passes the `work` that it is allowed.
    """

    def __init__(self, rules: Rules, codes: Sequence[Code], work: float = inf) -> None:
        self._table = ScoreTable(rules, codes)
        # For each symmetry of the position, the guesses that stand for their mirror images too.
        self._unmirrored = {
            mirror: mirror.first_of_pairs(self._table.guesses)
            for mirror in symmetries(rules.size, codes)
        }
        self._work = work
        self.work_done = 0
        # Different guesses often lead to the same part, so we remember what we find out.
        self._outlooks: dict[Mask, Outlook] = {}
        self._bounds: dict[tuple[Mask, int], Total] = {}  # By codes and tries, like the plans.
        self._plans: dict[tuple[Mask, int], Plan] = {}

    def best(self, tries: int, favorite: Code = "") -> Plan | None:
        """Return the best plan that finds every code within the tries, or `NO_SURE_WIN`.

        If the work runs out, return the best plan so far, or None if there is none yet.
        A `favorite` guess gives the search a total to beat from the start, and wins any tie.
        """
        codes, tries = self._table.codes.all, min(tries, self._table.codes.count)
        mirrors, first, total = list(self._unmirrored), None, inf
        try:
            if favorite:
                option = Option(0, favorite, self._table.parts(favorite, codes))
                total = self._total_after(codes, option, tries, inf, mirrors)
                first = self._plan_with(option, tries, total) if total < inf else None
            self._least(codes, tries, total, mirrors)
        except _OutOfWork:
            return self._plans.get((codes, tries), first)
        plan = self._plans.get((codes, tries), first)
        return plan._replace(optimal=True) if plan else NO_SURE_WIN

    def _least(self, codes: Mask, tries: int, to_beat: Total, mirrors: list[Mirror]) -> Total:
        """Return the least total of the codes if it is below `to_beat`, and otherwise a bound.

        The caller has no use for a total of `to_beat` or more, so we need not find out what it is.
        """
        tries = min(tries, codes.bit_count())  # Trying each code in turn takes no more than this.
        bound = self._bound(codes, tries)
        if bound >= to_beat or (codes, tries) in self._plans:  # With a plan, the bound is exact.
            return bound
        for option in self._options(codes, tries, mirrors):
            if option.bound >= to_beat:  # Neither this guess nor a later one can do better.
                break
            total = self._total_after(codes, option, tries, to_beat, mirrors)
            if total < to_beat:
                to_beat = total
                self._plans[codes, tries] = self._plan_with(option, tries, total)
            if bound >= to_beat:  # We have met the bound of the codes themselves.
                break
        self._bounds[codes, tries] = to_beat  # No guess did better.
        return to_beat

    def _total_after(
        self, codes: Mask, option: Option, tries: int, to_beat: Total, mirrors: list[Mirror]
    ) -> Total:
        """Return the least total with this guess if it is below `to_beat`, and otherwise a bound.

        It starts from a rough bound for each part, and makes them all better before it searches
        any. Most guesses are dropped before the search.
        """
        branches = self._outlook(codes).branches
        bounds = {part: tree_bound(part.bit_count(), tries - 1, branches) for part in option.parts}
        # For a part of one or two codes, that bound is its total.
        unsure = sorted([p for p in bounds if p.bit_count() > 2], key=int.bit_count, reverse=True)
        total = codes.bit_count() + sum(bounds.values())
        for part in unsure:
            if total >= to_beat:
                return total
            total -= bounds[part]
            bounds[part] = self._bound(part, min(tries - 1, part.bit_count()))
            total += bounds[part]
        # A mirror that leaves the guess as it is does the same for each part.
        mirrors = [mirror for mirror in mirrors if mirror(option.guess) == option.guess]
        for part in unsure:
            if total >= to_beat:
                return total
            total -= bounds[part]
            total += self._least(part, tries - 1, to_beat - total, mirrors)
        return total

    def _plan_with(self, option: Option, tries: int, total: Total) -> Plan:
        """Return the plan that starts with a guess whose parts have all been searched."""
        counts = {part: part.bit_count() for part in option.parts}
        lengths = (
            count if count <= 2 else self._plans[part, min(tries - 1, count)].longest
            for part, count in counts.items()
        )
        return Plan(option.guess, total, 1 + max(lengths, default=0))

    def _bound(self, codes: Mask, tries: int) -> Total:
        """Return the highest bound that we have for the codes."""
        gain, branches = self._outlook(codes)
        return max(
            gain_bound(codes.bit_count(), tries, gain),
            tree_bound(codes.bit_count(), tries, branches),
            self._bounds.get((codes, tries), 0),
        )

    def _options(self, codes: Mask, tries: int, mirrors: list[Mirror]) -> Iterator[Option]:
        """Yield the guesses that really differ, those with the greatest gain first.

        Of two guesses that mirror each other, or that make the same parts, one is enough.
        """
        seen: set[Parts] = {(codes,)}  # A guess that leaves all the codes together is no use.
        wanted = reduce(and_, map(self._unmirrored.__getitem__, mirrors), self._table.guesses.all)
        _, by_gain = self._survey(codes)
        for gain, guesses in reversed(by_gain):
            bound = gain_bound(codes.bit_count(), tries, gain)
            for guess in self._table.guesses.codes(guesses & wanted):
                self._spend(1)
                if (parts := self._table.parts(guess, codes)) not in seen:
                    seen.add(parts)
                    yield Option(bound, guess, parts)

    def _outlook(self, codes: Mask) -> Outlook:
        """Return the best that a guess can do against the codes, as the two bounds need it."""
        if codes not in self._outlooks:
            could_win, by_gain = self._survey(codes)
            # Where all the guesses with some gain could win, 2 of that gain is not from parts.
            branches = max(gain - 2 * (group == group & could_win) for gain, group in by_gain)
            greatest_gain, _ = by_gain[-1]
            self._outlooks[codes] = Outlook(greatest_gain, branches)
        return self._outlooks[codes]

    def _survey(self, codes: Mask) -> tuple[Mask, Groups]:
        """Return the guesses that could win, and all the guesses grouped by rising gain."""
        self._spend(_SURVEY_WORK + self._table.guesses.count // _GUESSES_PER_UNIT)
        could_win, misses = self._table.guesses_by_score(codes)
        points = [could_win, could_win, *misses]  # A guess gains 1 for each mask that holds it.
        return could_win, group_by_count(points, self._table.playable(codes))

    def _spend(self, work: int) -> None:
        self.work_done += work
        if self.work_done > self._work:
            raise _OutOfWork
