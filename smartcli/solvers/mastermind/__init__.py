"""A Mastermind solver for every size: an opening book, then a quick search."""

from smartcli.solvers.mastermind.advice import Hint, Review, candidates, check, hint, review

__all__ = ["Hint", "Review", "candidates", "check", "hint", "review"]
