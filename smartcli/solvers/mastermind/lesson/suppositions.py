"""Choosing what to suppose, when counting alone does not reach a goal.

The prover can often prove dozens of claims by supposing their opposites. We take an easy one that
opens up much, count on from it, and go round again. A hard one is taken only when no easy one is
left.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from smartcli.engines.known import Claim
from smartcli.engines.mastermind import Size
from smartcli.solvers.mastermind.lesson.claims import (
    BIT,
    Claims,
    as_set,
    closure,
    implications,
    is_limit,
    members,
)
from smartcli.solvers.mastermind.lesson.inferences import Finding, Supposition, claims_of, effort
from smartcli.solvers.mastermind.lesson.proofs import Prover

_EASY = 14  # The most `effort` in an easy supposition. That is about four lines of text.
_FAIR = 18  # And in one that is told though no place needs it. That is three short links.
_SHORTLIST = 10  # The easiest suppositions, for which we work out how much each would open up.
_RETRIED = 3  # The easiest of the hard ones, for which we look for an easier proof.

# This bounds a search: the claims that it tries, times the square of the pegs, since a longer code
# makes for more links and more premises in each. With 4 pegs, no round starts after 500 claims.
_WORK = 8_000


class Progress(NamedTuple):
    """All that has been `found`, in order, and all that is then `known`."""

    found: list[Finding | Supposition]
    known: Claims


class Supposer:
    """Adds suppositions to what a prover can count. It concludes nothing that it must `ignore`."""

    def __init__(self, prover: Prover, size: Size, ignore: Claims) -> None:
        self._prover, self._size, self._ignore = prover, size, ignore
        self._limits = as_set(filter(is_limit, implications(size)))
        self._start = self._count_on(Progress([], prover.given))

    def reach(self, goals: Claims, truth: Claims) -> Progress:
        """Prove as many goals as it can, with no supposition that they do not need.

        On the way it may prove any claim in `truth`.
        """
        progress, tries = self._start, _WORK // self._size.pegs**2
        while goals & ~progress.known and tries > 0:
            claims = members(truth & ~progress.known)
            tries -= len(claims)
            if not (best := self._best(progress, claims)):
                break
            progress = self._after(progress, best)
        proof = self._prover.prune(progress.found, members(goals))
        return self._replay(each.claim for each in proof if isinstance(each, Supposition))

    def add_short(self, progress: Progress, goals: Claims) -> Progress:
        """Go on to prove each goal that one short supposition will prove."""
        while best := self._best(progress, members(goals & ~progress.known)):
            if effort(best) > _FAIR:
                break
            progress = self._after(progress, best)
        return progress

    def _replay(self, claims: Iterable[Claim]) -> Progress:
        """Start again, and prove just these claims by supposition, in this order."""
        progress = self._start
        for claim in claims:
            if not progress.known & BIT[claim] and (best := self._best(progress, [claim])):
                progress = self._after(progress, best)
        return progress

    def _best(self, progress: Progress, claims: Sequence[Claim]) -> Supposition | None:
        """Return the best supposition that proves one of the claims, if there is any.

        Of the easy ones, that is the one with the least effort for each claim that becomes known.
        If none is easy, it looks for other proofs of the easiest few, by doing without each of
        their arguments in turn. Then it takes the easiest.
        """
        shown, suppose = claims_of(progress.found), self._prover.suppose
        options = sorted((each for claim in claims for each in suppose(claim, shown)), key=effort)
        if options and effort(options[0]) > _EASY:
            for claim, links, clash in options[:_RETRIED]:
                for reason in [*(link.reason for link in links), clash.reason]:
                    options += suppose(claim, shown, avoid=reason)
            options.sort(key=effort)

        def cost(option: Supposition) -> float:
            gained = self._after(progress, option).known & ~progress.known & ~self._ignore
            return effort(option) / gained.bit_count()

        easy = [option for option in options[:_SHORTLIST] if effort(option) <= _EASY]
        return min(easy, key=cost) if easy else next(iter(options), None)

    def _after(self, progress: Progress, supposition: Supposition) -> Progress:
        """Return the progress once a supposition is made, and all that follows is counted."""
        known = progress.known | closure(supposition.claims, self._size)
        return self._count_on(Progress([*progress.found, supposition], known))

    def _count_on(self, progress: Progress) -> Progress:
        """Add all that counting can now prove.

        The first pass leaves out limits, such as "red appears at most once", since they tell a
        reader little. The second pass takes them in, for whatever cannot be proved without them.
        """
        first = self._prover.count(progress.known, self._limits)
        then = self._prover.count(first.known, self._ignore)
        return Progress([*progress.found, *first.found, *then.found], then.known)
