"""Random choices that a seed fixes for good.

Python may change how `random.randrange` and `random.shuffle` use their stream, so seeded games are
built on SHA-256 instead. Any change to this module changes every seeded game.
"""

import hashlib
import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

from smartcli.engines.errors import Illegal

__all__ = ["Chance"]

T = TypeVar("T")


class Chance:
    """A stream of choices: fixed by `seed`, or drawn from the operating system if there is none."""

    def __init__(self, seed: str | None = None) -> None:
        self._seed = seed
        self._draws = 0

    def below(self, limit: int) -> int:
        """Return one of `range(limit)`. With 256 bits to a draw, the bias is too small to see."""
        if limit < 1:
            raise Illegal("There is nothing to choose from.")
        return int.from_bytes(self._draw(), "big") % limit

    def choice(self, items: Sequence[T]) -> T:
        """Return one of the items."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items in a random order."""
        left = list(items)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)]

    def _draw(self) -> bytes:
        if self._seed is None:
            return os.urandom(32)
        self._draws += 1
        message = f"{self._draws}:{self._seed}"
        return hashlib.sha256(message.encode("utf-8", "surrogatepass")).digest()
