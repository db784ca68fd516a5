"""What a person knows about the code, and the step by which they came to know each thing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple

from smartcli.engines.mastermind import Turn
from smartcli.engines.palette import Code, Palette
from smartcli.engines.text import counted, listing

# One thing that can be known: ("least", color), ("most", color), ("in", color, place) or
# ("out", color, place). Places count from 0 here, and from 1 in sentences.
Key = tuple[str, str] | tuple[str, str, int]

# How much a step tells, for choosing the few to show.
TRIVIAL, SLIGHT, USEFUL, TELLING, DECISIVE = range(5)


class Why(NamedTuple):
    """An argument from some `turns`, and from what was known of the `premises`."""

    text: str
    turns: Iterable[int] = ()
    premises: Iterable[Key] = ()
    argued: bool = True  # If not, the text only says which turns prove it.


class Row(NamedTuple):
    """A turn. `matches` is its black and white together, and `counts` its pegs of each color."""

    number: int
    guess: Code
    black: int
    matches: int
    counts: Counter[str]

    @classmethod
    def of(cls, number: int, turn: Turn) -> "Row":
        """Spell a turn out."""
        return cls(
            number, turn.guess, turn.score.black, sum(turn.score), Counter(sorted(turn.guess))
        )

    def why(self, text: str, premises: list[Key] | None = None) -> Why:
        """Return an argument that starts "guess 2"."""
        return Why(f"guess {self.number} {text}", [self.number], premises or [])

    @property
    def scored(self) -> str:
        """Say how many key pegs it got."""
        return f"scored {counted(self.matches, 'peg')}"


class Step(NamedTuple):
    """A claim and its argument. `turns` include those behind the earlier steps that it `needs`."""

    sentence: str
    keys: list[Key]
    turns: frozenset[int]
    needs: list[int]
    worth: int
    argued: bool


class Knowledge:
    """The `least` and `most` of each color, the colors `left` for each place, and the `steps`.

    Each method that learns something ignores what is known already.
    """

    def __init__(self, pegs: int, palette: Palette, repeats: bool) -> None:
        colors = palette.digits
        self.pegs = pegs
        self.palette = palette
        self.most = dict.fromkeys(colors, pegs if repeats else 1)
        self.least = {c: max(0, pegs - self.most[c] * (len(colors) - 1)) for c in colors}
        self.left = [set(colors) for _ in range(pegs)]
        self.settled: dict[int, str] = {}
        self.steps: list[Step] = []
        self.source: dict[Key, int] = {}  # The step that each thing comes from.

    def bound(
        self, colors: Iterable[str], least: int, most: int, why: Why, worth: int = DECISIVE
    ) -> None:
        """Learn that each of the colors is there from `least` to `most` times."""
        groups: dict[tuple[int, int], list[str]] = {}
        for color in colors:
            if least > self.least[color] or most < self.most[color]:
                bounds = max(least, self.least[color]), min(most, self.most[color])
                groups.setdefault(bounds, []).append(color)
        for (low, high), group in groups.items():
            keys: list[Key] = [("least", c) for c in group if low > self.least[c]]
            usual = DECISIVE if not high else TELLING if keys else SLIGHT
            keys += [("most", c) for c in group if high < self.most[c]]
            if not high:
                keys += [("out", c, place) for c in group for place in self.places_for(c)]
                self.left = [colors_left - set(group) for colors_left in self.left]
            # Claim only what this argument shows, whatever else is known of the colors.
            self._add(self._count_claim(group, least, most), why, keys, min(worth, usual))
            self.least |= dict.fromkeys(group, low)
            self.most |= dict.fromkeys(group, high)

    def exclude(self, colors: str, places: Iterable[int], why: Why, worth: int = USEFUL) -> None:
        """Learn that none of the colors is in any of the places."""
        if places := [place for place in places if self.left[place] & set(colors)]:
            names = listing(map(self.palette.name, colors))
            claim = f"{names} {'are' if colors[1:] else 'is'} not in place {_numbers(places, 'or')}"
            self._add(claim, why, [("out", c, place) for c in colors for place in places], worth)
            for place in places:
                self.left[place] -= set(colors)

    def settle(self, colors: dict[int, str], why: Why) -> None:
        """Learn the colors of some places."""
        if colors := {p: color for p, color in colors.items() if p not in self.settled}:
            keys: list[Key] = [("in", color, place) for place, color in colors.items()]
            for place, color in colors.items():
                keys += [("out", other, place) for other in sorted(self.left[place] - {color})]
                self.left[place] = {color}
            self.settled |= colors
            claim = listing(f"place {p + 1} is {self.palette.name(c)}" for p, c in colors.items())
            self._add(claim, why, keys, DECISIVE)

    def copy(self) -> "Knowledge":
        """Return knowledge that can grow apart from this."""
        twin = copy(self)
        vars(twin).update({name: copy(value) for name, value in vars(self).items()})
        twin.left = list(map(set, self.left))
        return twin

    def places_for(self, color: str) -> list[int]:
        """Return the places that could still hold the color."""
        return [place for place, colors in enumerate(self.left) if color in colors]

    def recall(self, bound: str, colors: Sequence[str]) -> str:
        """Restate the "least" or the "most" of some colors, as an aside to an argument."""
        counts = self.least if bound == "least" else self.most
        groups: dict[int, list[str]] = {}
        for color in colors:
            groups.setdefault(counts[color], []).append(color)
        claims = [
            self._count_claim(group, *((count, self.pegs) if bound == "least" else (0, count)))
            for count, group in groups.items()
        ]
        steps = [self.source[bound, color] for color in colors if (bound, color) in self.source]
        turns = sorted({turn for index in steps for turn in self.steps[index].turns})
        origin = f", from {name_guesses(turns)}" if turns else ""
        return f" ({'; '.join(claims)}{origin})" if claims else ""

    def proof(self, steps: Iterable[int]) -> list[int]:
        """Return these steps and all that they need, in the order in which they were taken."""
        found = set(steps)
        for index in reversed(range(len(self.steps))):
            if index in found:
                found.update(self.steps[index].needs)
        return sorted(found)

    def _count_claim(self, colors: list[str], least: int, most: int) -> str:
        names = [self.palette.name(color) for color in colors]
        if not most:
            return f"no {listing(names, 'or')}"
        subject, several = listing(names), len(names) > 1
        if (least, most) == (1, self.pegs) and most > 1:
            return f"{subject} {'are each' if several else 'is'} in the code"
        subject += " each appear" if several else " appears"
        if least == most:
            return f"{subject} exactly {_times(most)}"
        if not least:
            return f"{subject} at most {_times(most)}"
        if most < self.pegs:
            return f"{subject} {least} to {most} times"
        return f"{subject} at least {_times(least)}"

    def _add(self, claim: str, why: Why, keys: list[Key], worth: int) -> None:
        needs = sorted({self.source[key] for key in why.premises if key in self.source})
        turns = frozenset(why.turns).union(*(self.steps[index].turns for index in needs))
        if self.palette.named or claim.startswith(("no ", "place ")):  # A symbol keeps its case.
            claim = claim[0].upper() + claim[1:]
        self.source |= dict.fromkeys(keys, len(self.steps))
        self.steps.append(Step(f"{claim}: {why.text}.", keys, turns, needs, worth, why.argued))


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _numbers(places: Iterable[int], joiner: str = "and") -> str:
    return listing((place + 1 for place in places), joiner)


def name_places(places: Sequence[int]) -> str:
    """Return "place 2" or "places 1 and 3"."""
    return f"{'places' if places[1:] else 'place'} {_numbers(places)}"


def name_guesses(turns: Sequence[int]) -> str:
    """Return "guess 2" or "guesses 1 and 3"."""
    return f"{'guesses' if turns[1:] else 'guess'} {listing(turns)}"
