"""The ways in which the rules say no. Each message is a sentence fit to show a player."""

from collections.abc import Iterator
from contextlib import contextmanager

__all__ = ["Illegal", "Refusal", "Unreadable"]


class Refusal(ValueError):
    """A move or a setting was refused, and nothing changed.

    If one word was at fault, such as a peg that the board lacks, it is the `culprit`.
    """

    def __init__(self, *args: object, culprit: str = "") -> None:
        super().__init__(*args)
        self.culprit = culprit


class Unreadable(Refusal):
    """The text is not written the way that moves are."""


class Illegal(Refusal):
    """The move is clear, but the rules do not allow it."""


class WrongLength(Illegal):
    """A Mastermind code has too many pegs, or too few."""


@contextmanager
def naming(where: str) -> Iterator[None]:
    """Begin any refusal with the part of the input that it is about, such as "line 3"."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(f"In {where}: {refusal}", culprit=refusal.culprit) from None
