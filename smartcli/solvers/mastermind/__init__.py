"""A Mastermind solver for every size, and a coach that explains and judges."""

from smartcli.solvers.mastermind.advice import Hint, candidates, check, hint
from smartcli.solvers.mastermind.lesson.facts import ColorFact, PlaceFact
from smartcli.solvers.mastermind.lesson.steps import Step
from smartcli.solvers.mastermind.lesson.tutor import Nudge, nudge
from smartcli.solvers.mastermind.reviews import Review, par, review

__all__ = [
    "ColorFact",
    "Hint",
    "Nudge",
    "PlaceFact",
    "Review",
    "Step",
    "candidates",
    "check",
    "hint",
    "nudge",
    "par",
    "review",
]
