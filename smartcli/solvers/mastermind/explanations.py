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
        if findings.worth(each, goals) < WORTH_TELLING:
            continue
        more = [*goals, *each.claims]
        proof = findings.proof(more, [])
        fits = not goals or _count_steps(proof, more) < _MOST_STEPS
        if fits and not any(map(findings.is_idle_limit, main_line(proof, more))):
            goals = more
    return goals


def _useful_choices(findings: Findings, goals: list[Claim]) -> list[Inference]:
    """Pick choices to explain after those facts.

    Those about the latest row come first, and then those that cannot be read straight off a row.
    """
    shown = findings.proof(goals, [])
    known, latest = claims_of(shown), len(findings.game.turns)
    # A choice may take out all that can be proved, or only what the steps have shown already.
    options = [
        *findings.prover.choices(findings.found, known),
        *findings.prover.choices(shown, known),
    ]
    worth = {each: findings.worth(each, known) for each in dict.fromkeys(options)}
    picked: list[Inference] = []
    for each in sorted(worth, key=lambda e: (latest not in e.turns, not e.premises, -worth[e])):
        if (
            len(picked) < _MOST_CHOICES
            and worth[each] >= WORTH_TELLING
            and findings.worth(each, known, picked) >= WORTH_TELLING
            and _count_steps(findings.proof(goals, [*picked, each]), goals) <= _MOST_STEPS
        ):
            picked.append(each)
    return picked


def _count_steps(proof: list[Inference], goals: list[Claim]) -> int:
    return len(main_line(joined(proof, goals), goals))
