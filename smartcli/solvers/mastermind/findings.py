"""All that the prover finds in one position, and how much each thing is worth to a player."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from math import log2
from operator import and_

from smartcli.solvers.mastermind.claims import Claim, codes_where, exactly, implications
from smartcli.solvers.mastermind.codeset import Mask
from smartcli.solvers.mastermind.facts import rows_of, truth_of
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.proofs import Inference, Prover, claims_of

WORTH_TELLING = 0.12  # The `worth` of a simple fact that rules out one code in twelve.

# This bounds a search: its suppositions, times the number of claims that the board allows.
_WORK = 30_000


class Findings:
    """The inferences `found` in a game so far. They begin with those that were already told."""

    def __init__(self, game: GameSoFar, told: Sequence[Inference]) -> None:
        self.game = game
        self.first = game.positions[0]
        self.prover = Prover(game.rules, rows_of(game))
        self._pegs = game.rules.size.pegs
        self._truth = truth_of(game.now)
        # Many inferences in a row are rated against the same knowledge.
        self._allowed_before = lru_cache(maxsize=1)(self.allowed_by)
        self.search_from(told)

    def search_from(self, told: Sequence[Inference]) -> None:
        """Search again, so that the proofs build on all that the player has now been told."""
        tries = _WORK // len(implications(self.game.rules.size))
        self.found = self.prover.search(self._truth, told, tries)

    def whole_code(self) -> list[Claim]:
        """Return the color of every place, if all can be argued."""
        places = list(dict.fromkeys(c for c in claims_of(self.found) if c.kind == "at"))
        return places if len(places) == self._pegs else []

    def conclusions(self, known: list[Claim]) -> list[Inference]:
        """List the facts that are worth telling to someone who has the `known` claims, best first.

        It leaves out a claim that a stronger one implies. It also leaves out a limit such as "at
        most twice", unless that is the exact count.
        """
        implied = implications(self.game.rules.size)
        outdone = {c for claim in claims_of(self.found) for c in implied[claim] if c != claim}
        limits = (claim for claim in implied if claim.kind == "most" and claim.number)
        outdone.update(c for c in limits if c._replace(kind="least") not in self._truth)
        found = (e._replace(claims=tuple(sorted({*e.claims} - outdone))) for e in self.found)
        worth = {each: self.worth(each, known) for each in found if each.claims}
        return sorted((e for e in worth if worth[e] >= WORTH_TELLING), key=lambda e: -worth[e])

    def proof(self, goals: Sequence[Claim], choices: Sequence[Inference]) -> list[Inference]:
        """Return all that it takes to prove some facts and some choices, with the choices last."""
        premises = [premise for choice in choices for premise in choice.premises]
        return [*self.prover.prune(self.found, [*goals, *premises]), *choices]

    def worth(
        self, inference: Inference, known: list[Claim], choices: Sequence[Inference] = ()
    ) -> float:
        """Rate an inference by how much it would tell the player, for the effort of following it.

        The player already has the `known` claims, and some either-or `choices`. An inference that
        halves the codes that those allow is worth 1, and one that quarters them is worth 2. A proof
        with more than two steps that are new to the player is worth less: half with four such
        steps, and a third with six.
        """
        before = self._allowed_before(tuple(known), tuple(choices))
        after = before & self.allowed_by(inference.claims, [inference])
        proof = self.proof(inference.claims, [inference] if inference.remainder else [])
        new = [each for each in proof if not set(each.claims) <= set(known)]
        links = sum(len(each.chain) or bool(each.premises) for each in new)
        return round(log2(before.bit_count() / after.bit_count()) / max(1, links / 2), 6)

    def allowed_by(self, claims: Iterable[Claim], choices: Iterable[Inference] = ()) -> Mask:
        """Return the codes of which these claims and choices are true, whatever the rows say."""
        code_set = self.first.code_set
        masks = [codes_where(code_set, claim) for claim in claims]
        masks += [exactly(code_set, *each.remainder) for each in choices if each.remainder]
        return reduce(and_, masks, self.first.mask)

    def is_idle_limit(self, inference: Inference) -> bool:
        """Tell whether it says only such things as "yellow appears at most 3 times"."""
        limits = [c for c in inference.claims if c.kind == "most" and c.number > self._pegs / 2]
        return bool(limits) and len(limits) == len(inference.claims)
