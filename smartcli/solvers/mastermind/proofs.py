"""Finding proofs that a person can follow.

The prover's one move is to count. If exactly one of four claims is true and three are known to be
false, the fourth is true. When no count gives anything new, it supposes the opposite of a claim
that it wants, and counts on from there. If some count then breaks, that is a clash, and the claim
is proved.

`Prover.search` lists everything that it can prove, simplest first. `Prover.prune` then works back
from a goal, and keeps only what that goal needs. docs/architecture.md follows one proof from start
to end.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from smartcli.engines.mastermind import Rules, Turn
from smartcli.solvers.mastermind.arguments import Argument, Remainder, arguments
from smartcli.solvers.mastermind.claims import Claim, Claims, implications

MOST_ROWS_READ = 3  # A step that reads more rows than this is used only if nothing else will do.
_BRIEF = 6  # So is a supposition that is larger than this, as `_reading_cost` measures it.
_DEEPEST = 8  # The most rounds of counting that follow a supposition.


class Inference(NamedTuple):
    """One piece of reasoning: its `claims` follow from its `premises`, by an `argument`.

    "There is no red" is a premise, "guess 1 scored 2 blacks" an argument, and "places 3 and 4 are
    green" the claims. There are three special kinds:

    - One that takes several steps lists them in `chain`. In a supposition, the chain starts from
      the opposite of the claim and ends with a clash.
    - A clash has no claims. `clash` says what went wrong, such as "red would run out of places".
    - A choice has no claims either, but a `remainder`: "either place 1 is yellow or place 2 is
      magenta".

    `in_passing` marks one that the player was told only in brackets, as a reason for something
    else.
    """

    claims: tuple[Claim, ...]
    argument: Argument
    premises: tuple[Claim, ...] = ()
    chain: tuple["Inference", ...] = ()
    clash: str = ""
    remainder: Remainder | None = None
    in_passing: bool = False

    @property
    def turns(self) -> set[int]:
        """The numbers of the rows that its arguments use."""
        return {turn for link in self.chain or [self] for turn in link.argument.turns}


class Prover:
    """Proves claims about the secret from some `rows`, which are keyed by their numbers."""

    def __init__(self, rules: Rules, rows: Mapping[int, Turn]) -> None:
        self._implied = implications(rules.size)
        once = [Claim("most", color, 1) for color in rules.palette.digits if not rules.repeats]
        self._given = self.closure(self._implied.keys() & once, frozenset())
        self._tiers = arguments(rules, rows)
        self._apply = cache(self._consequences)

    def closure(self, claims: Iterable[Claim], known: Claims | None = None) -> Claims:
        """Return what is `known`, with these claims and all that they plainly imply.

        By default, what is known is the rules: without repeats, each color appears at most once.
        """
        known = self._given if known is None else known
        return known.union(*(self._implied[claim] for claim in claims))

    def first_to_imply(self, claims: Iterable[Claim], shown: Sequence[Claim]) -> list[Claim]:
        """Return, for each claim, the first of those `shown` that implies it.

        If any claim is implied by none of them, return an empty list.
        """
        firsts = [next((s for s in shown if claim in self._implied[s]), None) for claim in claims]
        return [] if None in firsts else list(filter(None, firsts))

    def search(self, truth: Claims, told: Sequence[Inference], tries: int) -> list[Inference]:
        """Return every inference that can be found, after those that the player was already `told`.

        `truth` holds the claims that are true of every code that fits, so no time goes on trying to
        prove a false one. At most `tries` claims are tried by supposing their opposite. The new
        inferences do not have their premises yet: `prune` finds those.
        """
        inferences, known = list(told), self.closure(claims_of(told))
        while True:
            found, known = self._count(known, len(self._implied))
            inferences += found
            wanted = sorted(truth - known)[: max(0, tries)]
            tries -= len(wanted)
            options = list(
                filter(None, (self._suppose(claim, inferences, known) for claim in wanted))
            )
            if not options:
                return inferences
            inferences.append(min(options, key=lambda option: self._reading_cost(option, known)))
            known = self.closure(inferences[-1].claims, known)

    def prune(
        self, inferences: Sequence[Inference], goals: Iterable[Claim], earlier: Sequence[Claim] = ()
    ) -> list[Inference]:
        """Keep only the inferences and claims that the goals need, and give each its premises.

        It works from the last inference to the first, and the premises of each one that it keeps
        become goals in their turn. A clash is always kept. `earlier` claims may be used as premises
        too.
        """
        kept, wanted = [], set(goals)
        earlier_claims = [*earlier, *claims_of(inferences)]
        for inference in reversed(inferences):
            del earlier_claims[len(earlier_claims) - len(inference.claims) :]
            # A claim that was shown twice is taken from the first inference to show it.
            claims = tuple(c for c in inference.claims if c in wanted and c not in earlier_claims)
            if claims or inference.clash:
                kept.append(
                    self._justify(inference._replace(claims=claims), earlier_claims, wanted)
                )
                wanted.update(kept[-1].premises)
        return kept[::-1]

    def choices(self, found: Sequence[Inference], told: Iterable[Claim]) -> Iterator[Inference]:
        """Yield what is left of each argument about the rows, given all that was `found`.

        Its premises are the claims that were taken out. Those already `told` are preferred.
        """
        earlier_claims, preferred = claims_of(found), set(told)
        known = self.closure(earlier_claims)
        for argument in (each for tier in self._tiers for each in tier if each.turns):
            if left := argument.remainder(known):
                is_left = partial(_leaves, argument, left)
                premises = self._fewest_premises(argument, earlier_claims, preferred, is_left)
                yield Inference((), argument, premises, remainder=left)

    def _consequences(self, argument: Argument, known: Claims) -> tuple[str, list[Claim]]:
        """Return the argument's clash with what is known, or "", and the claims that it forces.

        A claim is forced if its opposite would break the count. One that another of them implies is
        left out.
        """
        slack, implied = argument.slack(known), self._implied
        # Only a claim that settles more than the slack could cause a clash, so try just those.
        risky = (c for c in argument.scope - known if len(implied[c] & argument.scope) > slack)
        shown = {~c for c in risky if argument.clash(known | implied[c])} - known
        weaker = {other for claim in shown for other in self._implied[claim] if other != claim}
        return argument.clash(known), sorted(shown - weaker)

    def _count(self, known: Claims, rounds: int) -> tuple[list[Inference], Claims]:
        """Count for up to so many rounds. Return the new inferences, and what is then known.

        It stops early at a clash, or when a round finds nothing.
        """
        inferences: list[Inference] = []
        for _ in range(rounds):
            found, known = self._round(known)
            inferences += found
            if not found or found[-1].clash:
                break
        return inferences, known

    def _round(self, known: Claims) -> tuple[list[Inference], Claims]:
        """Apply every argument of the simplest tier that gives anything new, or a clash."""
        found: list[Inference] = []
        for tier in self._tiers:
            results = [(each, *self._apply(each, known & each.scope)) for each in tier]
            for argument, clash, _ in results:
                if clash:
                    return [Inference((), argument, clash=clash)], known
            for argument, _, shown in results:
                if new := [claim for claim in shown if claim not in known and ~claim not in known]:
                    found.append(Inference(tuple(new), argument))
                    known = self.closure(new, known)
            if found:
                break
        return found, known

    def _suppose(
        self, claim: Claim, inferences: list[Inference], known: Claims
    ) -> Inference | None:
        """Try to prove a claim by contradiction, and return None if that fails.

        It assumes the opposite of the claim, and applies the arguments until one of them cannot
        hold.
        """
        chain, _ = self._count(self.closure([~claim], known), _DEEPEST)
        if not (chain and chain[-1].clash):
            return None
        supposition = Inference((claim,), chain[-1].argument, chain=tuple(chain))
        return self._justify(supposition, claims_of(inferences), set())

    def _reading_cost(self, supposition: Inference, known: Claims) -> float:
        """Rate a proof by contradiction, so that the search can pick the best. Lower is better.

        The rating is its size squared, divided by its gain. Its size is the steps in its chain plus
        half its premises. Its gain is the number of claims that become known once it is proved. One
        that is too large, or that uses too many rows, gets a penalty that puts it behind all the
        others.
        """
        gain = len(self._count(self.closure(supposition.claims, known), _DEEPEST)[1]) - len(known)
        size = len(supposition.chain) + len(supposition.premises) / 2
        too_much = len(supposition.turns) > MOST_ROWS_READ or size > _BRIEF
        return size**2 / gain + 100 * too_much

    def _justify(
        self, inference: Inference, earlier_claims: list[Claim], wanted: set[Claim]
    ) -> Inference:
        """Return the inference with just the premises that it needs, taken from the earlier claims.

        Claims that are `wanted` for other inferences are preferred, since they cost no extra step.
        """
        if inference.chain:
            supposed = ~inference.claims[0]
            chain = self.prune(inference.chain, wanted, [*earlier_claims, supposed])
            used = {premise for link in chain for premise in link.premises}
            outside = sorted(used - {supposed, *claims_of(chain)})
            return inference._replace(chain=tuple(chain), premises=tuple(outside))

        argument = inference.argument
        denials = [self._implied[~claim] for claim in inference.claims] or [frozenset()]

        def follows(known: Claims) -> bool:
            return all(argument.clash(known | denial) for denial in denials)

        return inference._replace(
            premises=self._fewest_premises(argument, earlier_claims, wanted, follows)
        )

    def _fewest_premises(
        self,
        argument: Argument,
        earlier_claims: list[Claim],
        preferred: set[Claim],
        is_enough: Callable[[Claims], bool],
    ) -> tuple[Claim, ...]:
        """Return earlier claims that are enough for the argument, none of which could be dropped.

        It starts with all that bear on the argument, and tries dropping each. It tries the latest
        first and the `preferred` ones last, so that early and preferred claims tend to stay.
        """
        premises = [claim for claim in earlier_claims if self._implied[claim] & argument.scope]
        latest_first = premises[::-1]
        for spare in sorted(latest_first, key=preferred.__contains__):
            if is_enough(self.closure(rest := [claim for claim in premises if claim != spare])):
                premises = rest
        return tuple(premises)


def _leaves(argument: Argument, left: Remainder, known: Claims) -> bool:
    return argument.remainder(known) == left


def claims_of(inferences: Iterable[Inference]) -> list[Claim]:
    """List all that some inferences claim, in order."""
    return [claim for inference in inferences for claim in inference.claims]
