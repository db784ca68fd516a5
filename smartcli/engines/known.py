"""What a Mastermind player knows without thinking: what a row says outright, and what was told.

Nothing here sees the secret, or reasons from two facts to a third. That is left to the player.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Literal, NamedTuple

from smartcli.engines.mastermind import MOST_TRIES, Rules, Turn
from smartcli.engines.palette import Code

Kind = Literal["least", "most", "at", "not at"]


class Claim(NamedTuple):
    """One simple statement about the secret. `~claim` is its opposite.

    With color "1" (red) and number 2, the four kinds are: "at" (place 2 is red), "not at" (red is
    not in place 2), "least" (red appears at least twice) and "most" (red appears at most twice).
    """

    kind: Kind
    color: str
    number: int  # The place, from 1, or the count.

    @cache  # noqa: B019  (there are only a few hundred claims)
    def __invert__(self) -> "Claim":
        kind, color, number = self
        if kind in ("at", "not at"):
            return Claim("not at" if kind == "at" else "at", color, number)
        if kind == "least":
            return Claim("most", color, number - 1)
        return Claim("least", color, number + 1)


class Known:
    """The free facts of some `turns`, together with the claims that the player was `told`."""

    def __init__(self, rules: Rules, turns: Iterable[Turn], told: Iterable[Claim] = ()) -> None:
        self.rules = rules
        self.places = range(1, rules.pegs + 1)
        self._claims = {*told, *(claim for turn in turns for claim in _free_facts(rules, turn))}
        self.settled = {place: color for kind, color, place in self._claims if kind == "at"}

    def places_for(self, color: str) -> list[int]:
        """List the places that the color is in, or may yet be in."""
        if Claim("most", color, 0) in self._claims:
            return []
        left = (place for place in self.places if Claim("not at", color, place) not in self._claims)
        return [place for place in left if self.settled.get(place, color) == color]

    def room_for(self, color: str) -> int:
        """Return how many pegs of the color its places could hold."""
        return min(len(self.places_for(color)), self.rules.pegs if self.rules.repeats else 1)

    def count_of(self, color: str) -> tuple[int, int]:
        """Return the fewest and the most pegs of the color that the code may have."""
        least = [claim.number for claim in self._claims if claim[:2] == ("least", color)]
        most = [claim.number for claim in self._claims if claim[:2] == ("most", color)]
        placed = [*self.settled.values()].count(color)
        return max([*least, placed]), min([*most, self.room_for(color)])

    def shows(self, claim: Claim) -> bool:
        """Tell whether a claim can be read from the places and the count of its color."""
        kind, color, number = claim
        if kind == "at":
            return self.settled.get(number) == color
        if kind == "not at":
            return number not in self.places_for(color)
        least, most = self.count_of(color)
        return least >= number if kind == "least" else most <= number

    def settles(self, claim: Claim) -> bool:
        """Tell whether it shows either the claim or its opposite."""
        return self.shows(claim) or self.shows(~claim)


def is_narrow(rules: Rules, least: int, most: int) -> bool:
    """Tell whether a color's upper limit is worth showing. With 4 pegs, 0-1 is, and 0-3 is not."""
    return most - least <= rules.pegs / 3


@lru_cache(maxsize=MOST_TRIES)  # Every row is read again each time that the grid is drawn.
def _free_facts(rules: Rules, turn: Turn) -> list[Claim]:
    """List what one row says outright, as a gray key does in Wordle.

    A row with no black rules each of its pegs out of its place. And its black and white together
    say how often each color may appear: if rrgg scores 1 peg, red appears at most once.
    """
    guess, (black, white) = turn
    facts = [Claim("not at", color, place) for place, color in enumerate(guess, 1) if not black]
    mixes = list(_mixes_that_score(rules, guess, black + white))
    for color in rules.palette.digits:
        counts = {mix.count(color) for mix in mixes}
        facts.append(Claim("least", color, min(counts)))
        if is_narrow(rules, min(counts), max(counts)):
            facts.append(Claim("most", color, max(counts)))
    return facts


def _mixes_that_score(rules: Rules, guess: Code, total: int) -> Iterator[tuple[str, ...]]:
    """Yield each mix of pegs, whatever their order, that would give the guess this total."""
    choose = combinations_with_replacement if rules.repeats else combinations
    played = Counter(guess).items()
    for mix in choose(rules.palette.digits, rules.pegs):
        if sum(min(mix.count(color), count) for color, count in played) == total:
            yield mix
