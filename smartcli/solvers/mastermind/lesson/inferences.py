"""The pieces that a proof is made of.

A `Finding` is a deduction in the making. Each of the others has `premises`, the earlier claims
that it relies on. Each that can be told as a step has `turns`, the rows that it reads.
"""

from collections.abc import Iterable
from typing import NamedTuple

from smartcli.engines.known import Claim
from smartcli.solvers.mastermind.lesson.arguments import Argument
from smartcli.solvers.mastermind.lesson.reasons import Lacked, Reason


class Finding(NamedTuple):
    """New claims that an argument forces. `Prover.prune` works out which premises they need."""

    claims: tuple[Claim, ...]
    argument: Argument


class Deduction(NamedTuple):
    """Claims that follow from one count.

    "Places 3 and 4 are green" are claims, "guess 1 scored 2 blacks" is their reason, and "there is
    no red" is a premise.
    """

    claims: tuple[Claim, ...]
    reason: Reason
    premises: tuple[Claim, ...]

    @property
    def turns(self) -> set[int]:
        return set(self.reason.turns)


class Clash(NamedTuple):
    """A count that the premises break, by making too many of its claims true, or else too few."""

    too_many: bool
    reason: Reason
    premises: tuple[Claim, ...]


class Supposition(NamedTuple):
    """A claim that is proved by supposing its opposite, and following `links` to a clash."""

    claim: Claim
    links: tuple[Deduction, ...]
    clash: Clash

    @property
    def claims(self) -> tuple[Claim, ...]:
        return (self.claim,)

    @property
    def premises(self) -> tuple[Claim, ...]:
        used = {*self.clash.premises}.union(*(link.premises for link in self.links))
        return tuple(sorted(used - {~self.claim, *claims_of(self.links)}))

    @property
    def turns(self) -> set[int]:
        return {*self.clash.reason.turns}.union(*(link.turns for link in self.links))


class Chain(NamedTuple):
    """Two deductions that are told as one, since the first is only there to serve the second."""

    first: Deduction
    second: Deduction

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.first.claims + self.second.claims

    @property
    def premises(self) -> tuple[Claim, ...]:
        return tuple(sorted({*self.first.premises, *self.second.premises} - {*self.first.claims}))

    @property
    def turns(self) -> set[int]:
        return self.first.turns | self.second.turns


class Choice(NamedTuple):
    """What is left of a count: `how_many` of the `options` are true, though not which.

    If 4522 scores 3 blacks, and places 3 and 4 are known to be green, one black is left. It is for
    "place 1 is yellow" or for "place 2 is magenta".
    """

    how_many: int
    options: tuple[Claim, ...]
    reason: Reason
    premises: tuple[Claim, ...]

    @property
    def repeats_a_color(self) -> bool:
        """Whether two options count the same color, as "red" and "a second red" do."""
        colors = [claim.color for claim in self.options if claim.kind == "least"]
        return len(set(colors)) < len(colors)

    @property
    def turns(self) -> set[int]:
        return set(self.reason.turns)


Inference = Deduction | Chain | Supposition | Choice  # What can be told as a step.


def claims_of(inferences: Iterable[Inference | Finding]) -> list[Claim]:
    """List all that some inferences or findings prove, in order."""
    return [claim for each in inferences if not isinstance(each, Choice) for claim in each.claims]


def effort(piece: Inference | Clash) -> int:
    """Rate how hard something is to follow, by what one has to read.

    A premise is 1, and a count is 2. A count is 4 if it compares two rows, or if it is of the pegs
    that a row lacks.
    """
    if isinstance(piece, Supposition):
        return sum(map(effort, piece.links)) + effort(piece.clash)
    if isinstance(piece, Chain):
        return effort(piece.first) + effort(piece.second)
    is_hard = len(piece.reason.turns) > 1 or isinstance(piece.reason, Lacked)
    return (4 if is_hard else 2) + len(piece.premises)
