"""Everything that the rows have narrowed, exactly, with the rows that prove each thing and why."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from smartcli.engines.text import listing
from smartcli.solvers.mastermind.arguments import argue
from smartcli.solvers.mastermind.codeset import Mask, every_code
from smartcli.solvers.mastermind.knowledge import Key, Knowledge, Row, Why
from smartcli.solvers.mastermind.position import Trail, needed

_FEW_ROWS = 12


class ColorFact(NamedTuple):
    """The code has this color from `min` to `max` times. No turn of `turns` can be spared."""

    color: str
    min: int
    max: int
    turns: list[int]
    reason: str


class PlaceFact(NamedTuple):
    """This place, counted from 1, holds one of the `colors`. No turn of `turns` can be spared."""

    place: int
    colors: list[str]
    turns: list[int]
    reason: str


class Evidence:
    """A game's rows, the exact `least` and `most` of each color, and what each place has `left`."""

    def __init__(self, trail: Trail) -> None:
        self.trail = trail
        # A row that ruled out nothing new may still give the simplest argument.
        few = len(trail.turns) <= _FEW_ROWS
        self.rows = dict(enumerate(trail.turns, 1)) if few else trail.telling_rows()
        self._field = every_code(trail.space.size)
        self._argued = cache(self.argued)
        field, mask = trail.now.field, trail.now.mask
        self.least = {
            c: sum(mask & m == mask for m in copies) for c, copies in field.copies.items()
        }
        self.most = {c: sum(bool(mask & m) for m in copies) for c, copies in field.copies.items()}
        self.left = [
            [c for c, holders in place.items() if mask & holders] for place in field.places
        ]

    def argued(self, numbers: Iterable[int]) -> Knowledge:
        """Return what a person could argue from some of the rows."""
        space = self.trail.space
        known = Knowledge(space.size.pegs, self.trail.palette, space.repeats)
        argue(known, [Row.of(number, self.rows[number]) for number in numbers])
        return known

    def facts(self) -> Iterator[ColorFact | PlaceFact]:
        """Yield a fact for each color, and each place, about which the rows say anything."""
        at_first = self._argued(())
        for color in self.least:
            if keys := self.missing(at_first, [("least", color), ("most", color)]):
                yield ColorFact(color, self.least[color], self.most[color], *self._justify(keys))
        for place, colors in enumerate(self.left):
            if keys := self.missing(at_first, [("out", color, place) for color in self.least]):
                yield PlaceFact(place + 1, colors, *self._justify(keys))

    def missing(self, known: Knowledge, keys: Iterable[Key]) -> list[Key]:
        """Return the keys about which there is more to know."""

        def is_missing(key: Key) -> bool:
            match key:
                case "least", color:
                    return known.least[color] < self.least[color]
                case "most", color:
                    return known.most[color] > self.most[color]
                case "out", color, place:
                    return color in known.left[place] and color not in self.left[place]
                case _, color, place:
                    return self.left[place] == [color] and place not in known.settled
            return False

        return list(filter(is_missing, keys))

    def turns_for(self, keys: list[Key], among: Iterable[int]) -> list[int]:
        """Return some of these rows that prove the truth about the keys, with none to spare."""
        against = reduce(or_, map(self._codes_against, keys)) & self.trail.positions[0].mask
        return needed({number: self._masks[number] for number in among}, against)

    def assert_truth(self, known: Knowledge, keys: list[Key], turns: list[int]) -> None:
        """Learn the truth about the keys with no argument, saying only which rows prove it."""
        proof = f"guesses {listing(turns)} together prove it"
        why = Why(
            proof if turns[1:] else f"only such codes fit guess {turns[0]}", turns, argued=False
        )
        for key in (missing := self.missing(known, keys)):
            match key:
                case "least", color:
                    alike = [
                        c
                        for c in self.least
                        if ("least", c) in missing and self.least[c] == self.least[color]
                    ]
                    known.bound(alike, self.least[color], known.pegs, why)
                case "most", color:
                    alike = [
                        c
                        for c in self.most
                        if ("most", c) in missing and self.most[c] == self.most[color]
                    ]
                    known.bound(alike, 0, self.most[color], why)
                case _, color, place if len(self.left[place]) == 1:
                    known.settle({place: self.left[place][0]}, why)
                case _, color, place:
                    gone = [c for c in self.least if ("out", c, place) in missing]
                    known.exclude("".join(gone), [place], why)

    def _justify(self, keys: list[Key]) -> tuple[list[int], str]:
        """Prefer the rows that an argument uses. The reason rests on the rows returned alone."""
        known, among = self._argued(tuple(self.rows)), set(self.rows)
        if not self.missing(known, keys):
            among = {turn for key in keys for turn in known.steps[known.source[key]].turns}
        turns = self.turns_for(keys, sorted(among))
        known = self._argued(tuple(turns))
        if self.missing(known, keys):
            known = known.copy()
            self.assert_truth(known, keys, turns)
        proof = known.proof(known.source[key] for key in keys)
        return turns, " ".join(known.steps[index].sentence for index in proof)

    @cached_property
    def _masks(self) -> dict[int, Mask]:
        return {number: self._field.fitting(*turn) for number, turn in self.rows.items()}

    def _codes_against(self, key: Key) -> Mask:
        field, color = self._field, key[1]
        match key:
            case "least", _:
                return field.all ^ field.copies[color][self.least[color] - 1]
            case "most", _:
                return field.copies[color][self.most[color]]
            case "out", _, place:
                return field.places[place][color]
            case _, _, place:
                return field.all ^ field.places[place][color]
        raise AssertionError(key)
