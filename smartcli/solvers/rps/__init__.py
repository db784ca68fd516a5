"""A Rock-Paper-Scissors opponent that learns, and the habits that it can name."""

from smartcli.solvers.rps.habits import Habits
from smartcli.solvers.rps.learner import Learner

__all__ = ["Habits", "Learner"]
