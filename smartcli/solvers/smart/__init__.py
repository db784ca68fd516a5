"""SMART puzzles: solving, grading and making them, and explaining each step."""

from smartcli.solvers.smart.hints import Hint, hint, nudge, require_solvable, steps
from smartcli.solvers.smart.puzzles import generate, grade, solutions

__all__ = ["Hint", "generate", "grade", "hint", "nudge", "require_solvable", "solutions", "steps"]
