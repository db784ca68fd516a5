"""The arguments that people make at a Mastermind board.

Every argument has the form "exactly n of these claims are true". If 1122 scores 1 black, exactly
one of these holds: place 1 is red, place 2 is red, place 3 is green, place 4 is green.

Black and white together are counted in the same way. If 1122 scores 2 pegs in all, exactly two of
these hold: red appears at least once, red appears at least twice, green appears at least once,
green appears at least twice.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations

from smartcli.engines.known import Claim
from smartcli.engines.mastermind import Rules, Size, Turn
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.lesson import reasons
from smartcli.solvers.mastermind.lesson.claims import (
    Claims,
    as_set,
    implications,
    members,
    opposites,
)

_MOST_COMPARED = 6  # Rows. Their pairs grow as the square.
_MOST_CHANGED = 2  # Pegs. Rows are compared if they differ in no more, or share no more.


class Argument:
    """A statement that exactly `count` of the `claims` are true, for a `reason`.

    Its `scope` is the claims and their opposites: all that can bear on it.
    """

    def __init__(self, claims: Claims, count: int, reason: reasons.Reason) -> None:
        self.claims, self.count, self.reason = claims, count, reason
        self._denials = opposites(claims)
        self._count_false = claims.bit_count() - count
        self.scope = claims | self._denials

    def has_too_many(self, known: Claims) -> bool:
        """Tell whether more of its claims are known to be true than the count allows."""
        return (known & self.claims).bit_count() > self.count

    def is_broken(self, known: Claims) -> bool:
        """Tell whether too many of its claims are known to be true, or too many to be false."""
        return self.has_too_many(known) or (known & self._denials).bit_count() > self._count_false

    def forced(self, known: Claims, size: Size) -> Claims:
        """Return the new claims that must hold, since their opposites would break the count."""
        implied, unsettled = implications(size), self.scope & ~known & ~opposites(known)
        return as_set(~c for c in members(unsettled) if self.is_broken(known | implied[c]))


def arguments(rules: Rules, rows: Mapping[int, Turn]) -> list[list[Argument]]:
    """Return every argument that the rows allow, in three tiers, from easy to hard.

    - The first counts one row's score, or the places of one color.
    - The second counts the colors left for a place, or the length of the code.
    - The third counts the pegs that a row lacks, or compares two rows.
    """
    pegs, colors = rules.pegs, rules.palette.digits
    every_peg = as_set(Claim("least", c, n) for c in colors for n in range(1, pegs + 1))
    simple = [
        Argument(_colors(guess), sum(score), reasons.Scored((number,), sum(score), "peg"))
        for number, (guess, score) in rows.items()
    ]
    simple.sort(key=lambda each: 0 < each.count < pegs)  # All or nothing is the easiest to read.
    # A color is in as many places as the code has pegs of it. To write that as a count, take its
    # places and its limits together. With 4 pegs, red in two places makes two "at" claims true, and
    # two limits: at most 2, and at most 3. Each red fewer is one place fewer and one limit more.
    for color in colors:
        claims = _places(color * pegs) | opposites(_colors(color * pegs))
        simple.append(Argument(claims, pegs, reasons.PlacesOfColor(color)))
    harder: list[Argument] = []
    for number, turn in rows.items():
        simple += _blacks(rules, number, turn)
        if (scored := sum(turn.score)) < pegs:
            lacks = every_peg & ~_colors(turn.guess)
            harder.append(Argument(lacks, pegs - scored, reasons.Lacked((number,), scored, lacks)))

    left = [Argument(every_peg, pegs, reasons.Length())]
    for place in range(1, pegs + 1):
        claims = as_set(Claim("at", color, place) for color in colors)
        left.append(Argument(claims, 1, reasons.ColorOfPlace(place)))
    for pair in combinations(list(rows.items())[-_MOST_COMPARED:], 2):
        harder += _compare(every_peg, *pair)
    return [simple, left, harder]


def _places(guess: Code) -> Claims:
    """Return the claims that a black stands for: "place 1 is red", and so on for each peg."""
    return as_set(Claim("at", color, place) for place, color in enumerate(guess, 1))


def _colors(guess: Code) -> Claims:
    """Return the claims that a black or a white stands for. Two reds give "once" and "twice"."""
    return as_set(Claim("least", c, guess[:n].count(c)) for n, c in enumerate(guess, 1))


def _blacks(rules: Rules, number: int, turn: Turn) -> Iterator[Argument]:
    """Yield the arguments from one row's blacks.

    One counts them. If the row has blacks and no white, two more kinds follow. A color that is in
    the code must have scored where it stood. And if the row had more of a color than it has blacks,
    that color is in no other place, or it would have made a white.
    """
    (guess, (black, white)), row = turn, (number,)
    yield Argument(_places(guess), black, reasons.Scored(row, black, "black"))
    if white or not black:
        return
    spare = [color for color in guess if guess.count(color) > black or not rules.repeats]
    anywhere = as_set(Claim("at", color, n + 1) for color in spare for n in range(len(guess)))
    yield Argument(anywhere & ~_places(guess), 0, reasons.NoWhiteElsewhere(row))
    for color in dict.fromkeys(guess):
        places = tuple(place for place, peg in enumerate(guess, 1) if peg == color)
        there = _places(guess) & _places(color * len(guess))
        claims = there | opposites(_colors(color * len(places)))
        yield Argument(claims, len(places), reasons.NoWhiteFor(row, color, places))


def _compare(every_peg: Claims, *pair: tuple[int, Turn]) -> Iterator[Argument]:
    """Yield the arguments from two rows, if they are easy to compare by eye.

    If the rows differ a little, that difference must explain their scores: when 1234 scores 1 black
    and 1235 scores 2, place 4 is magenta. If they have little in common, their scores add up: when
    1122 and 3344 score 2 pegs each, all four pegs are found, so there is no magenta or cyan.
    """
    (first, (old, before)), (second, (new, after)) = pair
    turns, old_colors, new_colors = (first, second), _colors(old), _colors(new)

    was, now = old_colors & ~new_colors, new_colors & ~old_colors
    if 0 < now.bit_count() <= min(_MOST_CHANGED, len(new) - 1):
        gain = sum(after) - sum(before)
        changed = reasons.ChangedColors(turns, was, now, gain)
        yield Argument(now | opposites(was), gain + was.bit_count(), changed)

    was, now = _places(old) & ~_places(new), _places(new) & ~_places(old)
    if now.bit_count() == 1 < len(new):
        gain, [claim] = after.black - before.black, members(now)
        moved = reasons.ChangedPlace(turns, claim.number, gain)
        yield Argument(now | opposites(was), gain + 1, moved)

    shared, rest = old_colors & new_colors, every_peg & ~old_colors & ~new_colors
    if shared.bit_count() <= _MOST_CHANGED:
        missed = len(new) - sum(before) - sum(after) + shared.bit_count()
        added = reasons.AddedUp(turns, shared, (sum(before), sum(after)), rest)
        yield Argument(rest | opposites(shared), missed, added)
