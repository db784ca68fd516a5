"""Scoring a guess against a million codes at once, with integers as bit vectors.

A mask has one bit for each code of a set. The set keeps a mask for each "has this color in this
place" and each "has this color at least k times".

Take the guess 1122. A code's blacks are the number of these four masks that it is in: 1 in place 1,
1 in place 2, 2 in place 3, 2 in place 4. Its blacks and whites together are the number of these
that it is in: at least one 1, at least two 1s, at least one 2, at least two 2s.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import shake_128
from itertools import pairwise

from smartcli.engines.mastermind import Score, Size, all_codes, digits_of
from smartcli.engines.palette import DIGITS, Code

Mask = int
Groups = list[tuple[int, Mask]]  # Each count that some code has, with the codes that have it.

# Made once, for speed.
_SCORES = [[Score(black, white) for white in range(9)] for black in range(9)]
_AS_BITS = {color: str.maketrans({c: str(int(c == color)) for c in DIGITS}) for color in DIGITS}


class CodeSet:
    """Codes of one size, numbered from 0. Build one with `of` or `every_code`."""

    def __init__(
        self, size: Size, count: int, code_at: Callable[[int], Code], places: list[dict[str, Mask]]
    ) -> None:
        self.size = size
        self.count = count
        self.all: Mask = (1 << count) - 1
        self._code_at = code_at
        self.places = places  # For each place, the codes that have each color there.
        # For each color, the codes that have it at least 1, 2, 3... times.
        self.copies = {color: at_least([place[color] for place in places]) for color in places[0]}

    @classmethod
    def of(cls, size: Size, codes: Sequence[Code]) -> "CodeSet":
        """Index one or more codes."""
        pegs = "".join(reversed(codes))  # Reversed, since `int` reads the highest bit first.
        columns = [pegs[place :: size.pegs] for place in range(size.pegs)]
        colors = digits_of(size)
        places = [{c: int(column.translate(_AS_BITS[c]), 2) for c in colors} for column in columns]
        return cls(size, len(codes), codes.__getitem__, places)

    def allowed(self, repeats: bool) -> Mask:
        """Return all the codes, or those with no color twice."""
        mask = self.all
        if not repeats and self.size.pegs > 1:
            for _, twice, *_ in self.copies.values():
                mask &= ~twice
        return mask

    def by_black(self, guess: Code) -> Groups:
        """Group the codes by the black pegs that they give the guess."""
        return group_by_count(self._in_place(guess), self.all)

    def by_matches(self, guess: Code) -> Groups:
        """Group the codes by black and white pegs together. The guess's order plays no part."""
        return group_by_count(self._matches(guess), self.all)

    def split(self, guess: Code, among: Mask) -> dict[Score, Mask]:
        """Group some of the codes by the score that they give the guess."""
        by_matches = [(matches, part & among) for matches, part in self.by_matches(guess)]
        return {
            _SCORES[black][matches - black]: part
            for black, blacks in self.by_black(guess)
            for matches, matching in by_matches
            if matches >= black and (part := blacks & matching)
        }

    def fitting(self, guess: Code, score: Score) -> Mask:
        """Return the codes that give the guess this score."""
        blacks = in_exactly(score.black, self._in_place(guess), self.all)
        return in_exactly(score.black + score.white, self._matches(guess), blacks)

    def sample(self, mask: Mask, limit: int) -> list[Code]:
        """List the mask's codes in order, or a fair share of them if they number over `limit`.

        The share looks random, and is the same every time.
        """
        halvings = 0
        while mask.bit_count() > limit:
            halvings += 1
            mask = mask & _noise(halvings, self.count) or mask
        return list(self.codes(mask))

    def codes(self, mask: Mask) -> Iterator[Code]:
        """Yield the mask's codes in order."""
        bits = bin(mask)
        position, last = len(bits), len(bits) - 1
        while (position := bits.rfind("1", 0, position)) >= 0:
            yield self._code_at(last - position)

    def _in_place(self, guess: Code) -> list[Mask]:
        """Return a mask for each peg of the guess: the codes that have it in the same place."""
        return list(map(dict.__getitem__, self.places, guess))

    def _matches(self, guess: Code) -> list[Mask]:
        """Return a mask for each peg of the guess: the codes that have a peg to pair with it."""
        return [mask for color in set(guess) for mask in self.copies[color][: guess.count(color)]]


@lru_cache(maxsize=1)
def every_code(size: Size) -> CodeSet:
    """Index all the codes of a size, in ascending order, without listing them."""
    colors = digits_of(size)
    count: int = size.colors**size.pegs
    places = []
    for place in range(size.pegs):
        run: int = size.colors ** (size.pegs - 1 - place)  # A color stays for this many codes.
        first, period = (1 << run) - 1, run * size.colors
        while period < count:
            first |= first << period
            period *= 2
        first &= (1 << count) - 1
        places.append({color: first << index * run for index, color in enumerate(colors)})

    half = size.pegs // 2
    heads = all_codes(Size(size.pegs - half, size.colors))
    tails = all_codes(Size(half, size.colors)) if half else [""]
    return CodeSet(size, count, lambda n: heads[n // len(tails)] + tails[n % len(tails)], places)


@lru_cache(maxsize=16)
def _noise(seed: int, count: int) -> Mask:
    """Return about half of so many codes."""
    return int.from_bytes(shake_128(bytes(seed)).digest(count // 8 + 1), "little")


def at_least(masks: Iterable[Mask]) -> list[Mask]:
    """Return a mask of the codes that are in at least one of the masks, then in at least two, etc.

    For the masks 0b011 and 0b110, that is [0b111, 0b010].
    """
    levels: list[Mask] = []
    for carry in masks:
        for index, level in enumerate(levels):
            levels[index], carry = level | carry, level & carry
        levels.append(carry)
    return levels


def in_exactly(count: int, masks: Sequence[Mask], among: Mask) -> Mask:
    """Return those of some codes that are in exactly so many of the masks."""
    if not 0 <= count <= len(masks):
        return 0
    levels = [among] + [0] * (count + 1)  # In at least 0, 1, 2... of them. Higher does not matter.
    for mask in masks:
        for level in range(count + 1, 0, -1):
            levels[level] |= levels[level - 1] & mask
    return levels[count] ^ levels[count + 1]


def group_by_count(masks: Iterable[Mask], everything: Mask) -> Groups:
    """Group codes by how many of the masks hold them."""
    levels = pairwise([everything, *at_least(masks), 0])
    return [(count, part) for count, (these, more) in enumerate(levels) if (part := these ^ more)]
