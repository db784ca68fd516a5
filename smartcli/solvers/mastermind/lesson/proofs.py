"""Proving claims by counting, and by supposing their opposite.

The prover's one move is to count. If exactly one of four claims is true and three are known to be
false, the fourth is true. To prove a claim that no count gives, it supposes the opposite and counts
on from there. If some count then breaks, that is a clash, and the claim is proved.

`Prover.count` finds all that follows, simplest first. `Prover.prune` then works back from some
goals, and keeps only what they need.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import accumulate, chain
from operator import or_
from typing import NamedTuple

from smartcli.engines.known import Claim
from smartcli.engines.mastermind import Rules, Turn
from smartcli.solvers.mastermind.lesson.arguments import Argument, arguments
from smartcli.solvers.mastermind.lesson.claims import (
    Claims,
    closure,
    implications,
    members,
    opposites,
    strongest,
)
from smartcli.solvers.mastermind.lesson.inferences import (
    Choice,
    Clash,
    Deduction,
    Finding,
    Supposition,
    claims_of,
)
from smartcli.solvers.mastermind.lesson.reasons import FromLength, Reason, Scored

FEW_OPTIONS = 4  # In a choice. More are hard to keep in mind.


class Outcome(NamedTuple):
    """The end of counting: what was `found`, all that is then `known`, and what is `broken`."""

    found: list[Finding]
    known: Claims
    broken: list[Argument]


class Prover:
    """Proves claims about the secret from some `rows`, which are keyed by their numbers.

    `given` is what the rules say before any row: without repeats, each color appears at most once.
    """

    def __init__(self, rules: Rules, rows: Mapping[int, Turn]) -> None:
        self._size = rules.size
        self._implied = implications(rules.size)
        once = [Claim("most", color, 1) for color in rules.palette.digits if not rules.repeats]
        self.given = closure(once, rules.size) if rules.pegs > 1 else 0
        self._tiers = arguments(rules, rows)
        self._apply = cache(self._consequences)

    def count(self, known: Claims, ignore: Claims = 0) -> Outcome:
        """Find all that follows from what is known, trying simple arguments before hard ones.

        It never concludes a claim that it is told to `ignore`.
        """
        return self._count(known, self._tiers, ignore)

    def suppose(
        self, claim: Claim, shown: Sequence[Claim], avoid: Reason | None = None
    ) -> Iterator[Supposition]:
        """Yield proofs of a claim by contradiction, from the claims `shown`. There may be none.

        All the arguments are applied at once, so as to reach a clash in the fewest rounds. Each one
        that then breaks gives a proof. To get others, `avoid` a reason that those used.
        """
        # Premises are taken from the front. A place's color is proved anyway, so it costs no step.
        earlier = [~claim, *sorted(shown, key=lambda each: each.kind != "at")]
        allowed = [each for each in chain(*self._tiers) if each.reason is not avoid]
        found, _, broken = self._count(self.given | closure(earlier, self._size), [allowed])
        known = [*earlier, *claims_of(found)]
        for argument in broken:
            premises = self._fewest_premises(argument, known, set(earlier), argument.is_broken)
            too_many = argument.has_too_many(self.given | closure(premises, self._size))
            proof = self.prune(found, premises, earlier)
            links = tuple(each for each in proof if isinstance(each, Deduction))
            yield Supposition(claim, links, Clash(too_many, argument.reason, premises))

    def choices(self, shown: Sequence[Claim], preferred: set[Claim]) -> Iterator[Choice]:
        """Yield what is left of each row's scores, once the claims `shown` are taken out.

        Those are its premises, and `preferred` ones are used first. It also yields what is left of
        the code's length, if that is easy to say.
        """
        known = self.given | closure(shown, self._size)
        for argument in chain(*self._tiers):
            if not isinstance(argument.reason, Scored | FromLength):
                continue
            remainder = how_many, rest = self._remainder(argument, known)
            options = sorted(members(rest), key=lambda c: c.number if c.kind == "at" else 0)
            if how_many and _is_worth_offering(options, argument.reason):
                is_enough = partial(self._has_remainder, argument, remainder)
                premises = self._fewest_premises(argument, shown, preferred, is_enough)
                yield Choice(how_many, tuple(options), argument.reason, premises)

    def prune(
        self,
        found: Sequence[Finding | Supposition],
        goals: Iterable[Claim],
        earlier: Sequence[Claim] = (),
        in_full: bool = False,
    ) -> list[Deduction | Supposition]:
        """Keep only the claims that the goals need, and give each deduction its premises.

        It works from the last finding to the first, and the premises of each one that it keeps
        become goals in their turn. `earlier` claims may be used as premises too.

        With `in_full`, a finding that needs no premise is not cut down: if a goal needs one peg of
        a row that scored no black, all of that row's pegs are told.
        """
        kept: list[Deduction | Supposition] = []
        wanted, shown = {*goals, *earlier}, [*earlier, *claims_of(found)]
        for each in reversed(found):
            del shown[-len(each.claims) :]
            if not (claims := tuple(claim for claim in each.claims if claim in wanted)):
                continue
            if isinstance(each, Supposition):
                kept.append(each)
            elif in_full and not (whole := self._justify(each, shown, wanted)).premises:
                kept.append(whole)
            else:
                kept.append(self._justify(Finding(claims, each.argument), shown, wanted))
            wanted.update(kept[-1].premises)
        return kept[::-1]

    def _count(self, known: Claims, tiers: list[list[Argument]], ignore: Claims = 0) -> Outcome:
        """Count in rounds, until nothing new follows or some argument is broken.

        A round applies each argument of the first tier that gives anything.
        """
        found: list[Finding] = []
        while True:
            before = known
            for tier in tiers:
                results = [(self._apply(each, known & each.scope), each) for each in tier]
                if broken := [argument for result, argument in results if result is None]:
                    return Outcome(found, known, broken)
                for result, argument in results:
                    if result and (new := result & ~(known | opposites(known) | ignore)):
                        found.append(Finding(tuple(strongest(new, self._size)), argument))
                        known |= closure(members(new), self._size)
                if known != before:
                    break
            else:
                return Outcome(found, known, [])

    def _consequences(self, argument: Argument, known: Claims) -> Claims | None:
        """Return the claims that the argument forces, or None if it is broken."""
        return None if argument.is_broken(known) else argument.forced(known, self._size)

    def _remainder(self, argument: Argument, known: Claims) -> tuple[int, Claims]:
        """Return how many of an argument's open claims are true, and which those claims are.

        A claim that the argument itself rules out is not open: if 1122 scores 1 peg, that is not
        for "red appears at least twice".
        """
        known |= (self._apply(argument, known & argument.scope) or 0) & ~argument.claims
        how_many = argument.count - (known & argument.claims).bit_count()
        return how_many, argument.claims & ~known & ~opposites(known)

    def _has_remainder(self, argument: Argument, left: tuple[int, Claims], known: Claims) -> bool:
        return self._remainder(argument, known) == left

    def _justify(self, finding: Finding, shown: list[Claim], wanted: set[Claim]) -> Deduction:
        """Return a finding as a deduction, with just the premises that it needs.

        Claims that are `wanted` for other inferences are preferred, since they cost no extra step.
        """
        claims, argument = finding
        denials = [self._implied[~claim] for claim in claims]

        def follows(known: Claims) -> bool:
            return all(argument.is_broken(known | denial) for denial in denials)

        premises = self._fewest_premises(argument, shown, wanted, follows)
        return Deduction(claims, argument.reason, premises)

    def _fewest_premises(
        self,
        argument: Argument,
        shown: Sequence[Claim],
        preferred: Collection[Claim],
        is_enough: Callable[[Claims], bool],
    ) -> tuple[Claim, ...]:
        """Return some of the claims `shown` that are enough for the argument, with none to spare.

        It starts with all that bear on the argument, and tries dropping each. It tries the latest
        first and the `preferred` ones last, so that early and preferred claims tend to stay.
        """
        bearing = [claim for claim in shown if self._implied[claim] & argument.scope]
        bearing.sort(key=lambda claim: claim not in preferred)
        # What the first 0, 1, 2... of them imply.
        firsts = accumulate(map(self._implied.__getitem__, bearing), or_, initial=self.given)
        premises, implied = [], 0
        for claim, before in reversed([*zip(bearing, firsts, strict=False)]):
            if not is_enough(before | implied):
                premises.append(claim)
                implied |= self._implied[claim]
        return tuple(sorted(premises))


def _is_worth_offering(options: list[Claim], reason: Scored | FromLength) -> bool:
    """Take any choice from a score, but from the code's length only a short one about new colors.

    "Either magenta or cyan is in the code" is such a choice. "Either green appears 3 times or
    yellow appears twice" is not.
    """
    new = {claim.color for claim in options if (claim.kind, claim.number) == ("least", 1)}
    is_about_new = all(claim.kind == "least" and claim.color in new for claim in options)
    return isinstance(reason, Scored) or (is_about_new and len(options) <= FEW_OPTIONS)
