"""Finding proofs: count, and where counting runs out, suppose the opposite and count to a clash.

A search lists all that it learns, simplest first. `prune` then works back from a goal, and keeps
only what that needs.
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
    """The `claims` follow from the `premises`, by an `argument`. With no claim, it is a `clash`.

    One of several links has them as its `chain`. A supposition's runs from the opposite of its one
    claim to a clash.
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
        """The rows that it reads."""
        return {turn for link in self.chain or [self] for turn in link.argument.turns}


class Prover:
    """Argues from some rows."""

    def __init__(self, rules: Rules, rows: Mapping[int, Turn]) -> None:
        self._implied = implications(rules.size)
        once = [Claim("most", color, 1) for color in rules.palette.digits if not rules.repeats]
        self._given = self.closure(self._implied.keys() & once, frozenset())
        self._tiers = arguments(rules, rows)
        self._apply = cache(self._consequences)

    def closure(self, claims: Iterable[Claim], known: Claims | None = None) -> Claims:
        """Add all that the claims say to what is `known`, by default the rules of the game."""
        known = self._given if known is None else known
        return known.union(*(self._implied[claim] for claim in claims))

    def first_to_imply(self, claims: Iterable[Claim], shown: Sequence[Claim]) -> list[Claim]:
        """Return the first of those `shown` that says each claim, or none unless all are said."""
        firsts = [next((s for s in shown if claim in self._implied[s]), None) for claim in claims]
        return [] if None in firsts else list(filter(None, firsts))

    def search(self, truth: Claims, told: Sequence[Inference], tries: int) -> list[Inference]:
        """Go on from what was `told` towards the `truth`, with at most `tries` suppositions."""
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
        """Keep only the inferences that the goals, or a clash, need."""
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
        """Return any clash, and the claims whose opposites would make one."""
        slack, implied = argument.slack(known), self._implied
        # Only a claim that settles more than the slack could cause a clash, so try just those.
        risky = (c for c in argument.scope - known if len(implied[c] & argument.scope) > slack)
        shown = {~c for c in risky if argument.clash(known | implied[c])} - known
        weaker = {other for claim in shown for other in self._implied[claim] if other != claim}
        return argument.clash(known), sorted(shown - weaker)

    def _count(self, known: Claims, rounds: int) -> tuple[list[Inference], Claims]:
        """Apply every argument, round after round, until one clashes or none adds anything."""
        inferences: list[Inference] = []
        for _ in range(rounds):
            found, known = self._round(known)
            inferences += found
            if not found or found[-1].clash:
                break
        return inferences, known

    def _round(self, known: Claims) -> tuple[list[Inference], Claims]:
        """Apply the simplest tier of arguments that has anything to say."""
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
        chain, _ = self._count(self.closure([~claim], known), _DEEPEST)
        if not (chain and chain[-1].clash):
            return None
        supposition = Inference((claim,), chain[-1].argument, chain=tuple(chain))
        return self._justify(supposition, claims_of(inferences), set())

    def _reading_cost(self, supposition: Inference, known: Claims) -> float:
        """Weigh what a supposition reads against what counting can then make of it."""
        gain = len(self._count(self.closure(supposition.claims, known), _DEEPEST)[1]) - len(known)
        size = len(supposition.chain) + len(supposition.premises) / 2
        too_much = len(supposition.turns) > MOST_ROWS_READ or size > _BRIEF
        return size**2 / gain + 100 * too_much

    def _justify(
        self, inference: Inference, earlier_claims: list[Claim], wanted: set[Claim]
    ) -> Inference:
        """Choose premises with none to spare. Prefer those `wanted` already, then early ones."""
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
        """Drop every claim that the argument can do without: late ones first, `preferred` last."""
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
