"""Choosing what an explanation proves: the whole code if it can, or else what is most useful."""

from smartcli.solvers.mastermind.claims import Claim
from smartcli.solvers.mastermind.findings import WORTH_TELLING, Findings
from smartcli.solvers.mastermind.proofs import Inference, claims_of
from smartcli.solvers.mastermind.steps import joined, main_line

_MOST_STEPS = 6  # Unless the whole code is proved, or the first fact alone takes more.
_MOST_CHOICES = 2  # Among those steps.


def explanation(findings: Findings) -> tuple[list[Inference], list[Claim]]:
    """Return the proof to show, and the claims that are its goals."""
    if goals := findings.whole_code():
        return findings.proof(goals, []), goals
    goals = _useful_facts(findings)
    return findings.proof(goals, _useful_choices(findings, goals)), goals


def _useful_facts(findings: Findings) -> list[Claim]:
    """Pick facts to explain, best first, for as long as a step is left over for a choice."""
    goals: list[Claim] = []
    for each in findings.conclusions([]):
        more = [*goals, *each.claims]
        proof = findings.proof(more, [])
        fits = not goals or len(main_line(joined(proof, more), more)) < _MOST_STEPS
        is_dull = any(map(findings.is_idle_limit, main_line(proof, more)))
        if fits and not is_dull and findings.worth(each, goals) >= WORTH_TELLING:
            goals = more
    return goals


def _useful_choices(findings: Findings, goals: list[Claim]) -> list[Inference]:
    """Pick choices to explain after those facts, beginning with any about the latest row."""
    shown = findings.proof(goals, [])
    known, latest = claims_of(shown), len(findings.game.turns)
    options = [
        *findings.prover.choices(findings.found, known),
        *findings.prover.choices(shown, known),
    ]
    options.sort(key=lambda each: -findings.worth(each, known))
    options.sort(key=lambda each: (latest not in each.turns, not each.premises))
    picked: list[Inference] = []
    for each in options:
        proof = findings.proof(goals, [*picked, each])
        has_room = len(main_line(joined(proof, goals), goals)) <= _MOST_STEPS
        is_useful = findings.worth(each, known, picked) >= WORTH_TELLING
        if has_room and is_useful and len(picked) < _MOST_CHOICES:
            picked.append(each)
    return picked
