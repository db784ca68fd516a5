"""The arguments that people make at a Mastermind board.

Every argument has the form "exactly n of these claims are true". If 1122 scores 1 black, exactly
one of these holds: place 1 is red, place 2 is red, place 3 is green, place 4 is green.

Black and white together are counted in the same way. If 1122 scores 2 pegs in all, exactly two of
these hold: red appears at least once, red appears at least twice, green appears at least once,
green appears at least twice.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from smartcli.engines.mastermind import Rules, Turn
from smartcli.engines.palette import DIGITS, Code, Palette
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind.claims import NUMBERS, Claim, Claims

_MOST_COMPARED = 6  # Rows. Their pairs grow as the square.
_MOST_CHANGED = 2  # Pegs. Rows that differ in more are too hard to compare by eye.
_NONE = {"peg": "nothing", "black": "no black"}
_MOST_OPEN = 4  # Claims in a remainder. More are too many to keep in mind.


class Remainder(NamedTuple):
    """What is left of an argument: exactly `true` of these `claims` hold, and we cannot say which.

    If 4522 scores 3 blacks, and places 3 and 4 are known to be green, one black is left. It is for
    "place 1 is yellow" or for "place 2 is magenta".
    """

    true: int
    claims: tuple[Claim, ...]


class Argument:
    """A statement that exactly `count` of the `claims` are true.

    Its `text` gives the reason, such as "guess 1 scored 1 black", and `turns` are the rows that it
    reads. Its `scope` is the claims and their opposites: all that can bear on it. `words` holds
    other phrases for telling it:

    - "few" and "many": what would go wrong if too few of the claims were true, or too many;
    - "at", "not_at", "least" and "most": why a claim of that kind follows, as in "red has nowhere
      else to go";
    - "whole": a closing sentence, for a row that scored every peg.
    """

    def __init__(self, claims: Claims, count: int, text: str, *turns: int, **words: str) -> None:
        self.count = count
        self.text = text
        self.turns = turns
        self.words = dict.fromkeys(("few", "many"), f"it cannot be that {text}") | words
        self.claims, self._denials = claims, _deny(claims)
        self.scope = self.claims | self._denials

    def slack(self, known: Claims) -> int:
        """Return how many open claims could be settled, either way, without breaking the count.

        If exactly 2 of 4 claims are true and none is known, that is 2: it takes a third true claim,
        or a third false one, to break it.
        """
        return min(self.count - len(known & self.claims), len(self._denials - known) - self.count)

    def clash(self, known: Claims) -> str:
        """Say what is wrong if the `known` claims break the count, or return "" if they do not."""
        if len(known & self.claims) > self.count:
            return self.words["many"]
        return self.words["few"] if len(self._denials - known) < self.count else ""

    def remainder(self, known: Claims) -> Remainder | None:
        """Return what is left once the known claims are taken out, if that is easy to say.

        It is not easy if it has many claims, a denial, or two counts of one color.
        """
        left = [claim for claim in self.claims - known if ~claim not in known]
        true = self.count - len(known & self.claims)
        counted_colors = [claim.color for claim in left if claim.kind == "least"]
        is_easy = (
            len(left) <= _MOST_OPEN
            and all(claim.kind in ("at", "least") for claim in left)
            and len(set(counted_colors)) == len(counted_colors)
        )
        in_order = sorted(left, key=lambda claim: (claim.number, DIGITS.index(claim.color)))
        return Remainder(true, tuple(in_order)) if is_easy and 0 < true < len(left) else None


def arguments(rules: Rules, rows: Mapping[int, Turn]) -> list[list[Argument]]:
    """Return every argument that the rows allow, in three tiers. People reach for the first first.

    - The first counts one row's score, or the places of one color.
    - The second counts the colors left for a place, or the length of the code.
    - The third counts the pegs that a row lacks, or compares two rows.
    """
    pegs, palette, colors = rules.size.pegs, rules.palette, rules.palette.digits
    every_peg = frozenset().union(*(_colors(color * pegs) for color in colors))
    simple: list[Argument] = []
    harder = []
    for number, turn in rows.items():
        simple += _scores(rules, number, turn)
        others = every_peg - _colors(turn.guess)
        if missed := pegs - sum(turn.score):
            scored = f"only {pegs - missed}" if missed < pegs else "none"
            text = f"guess {number} scored {scored} of the code's {pegs} pegs"
            lower, higher = _other_scores(number, pegs - missed, "peg")
            words = {"few": higher, "many": lower, "least": "the rest are pegs that it lacked"}
            harder.append(Argument(others, missed, text, number, **words))
        else:
            simple.append(Argument(others, 0, f"guess {number} had just the code's pegs", number))
    # A color is in as many places as the code has pegs of it. With 4 pegs, and red in two places,
    # two "at" claims are true, and so are two limits: at most 2, and at most 3. That is always 4.
    for color in colors:
        name, claims = palette.name(color), _places(color * pegs) | _deny(_colors(color * pegs))
        words = {
            "at": f"{name} has nowhere else to go",
            "not_at": f"{name} can be nowhere else",
            "most": f"there is no more room for {name}",
            "few": f"{name} would run out of places",
            "many": f"{name} would appear too often",
        }
        simple.append(Argument(claims, pegs, "", **words))

    length = counted(pegs, "peg" if rules.repeats else "different peg")
    few, many = (f"the code would have {side} than {length}" for side in ("fewer", "more"))
    left = [Argument(every_peg, pegs, f"the code has {length}", few=few, many=many)]
    for place in range(1, pegs + 1):
        claims = frozenset(Claim("at", color, place) for color in colors)
        few, many = f"nothing would be left for place {place}", f"place {place} would hold two"
        left.append(Argument(claims, 1, "", at="nothing else is left for it", few=few, many=many))
    for pair in combinations(list(rows.items())[-_MOST_COMPARED:], 2):
        harder += _compare(palette, every_peg, *pair)
    return [simple, left, harder]


def _places(guess: Code) -> Claims:
    """Return the claims that a black stands for: "place 1 is red", and so on for each peg."""
    return frozenset(Claim("at", color, place) for place, color in enumerate(guess, 1))


def _colors(guess: Code) -> Claims:
    """Return the claims that a black or a white stands for. Two reds give "once" and "twice"."""
    return frozenset(Claim("least", c, guess[:n].count(c)) for n, c in enumerate(guess, 1))


def _deny(claims: Claims) -> Claims:
    return frozenset(~claim for claim in claims)


def _other_scores(number: int, count: int, unit: str) -> tuple[str, str]:
    """Return two phrases for a clash with guess `number`, which really scored `count` of `unit`.

    For guess 3 with 2 blacks, they are "guess 3 would have scored fewer than 2 blacks" and "guess 3
    would have scored more than 2 blacks".
    """
    fewer = _NONE[unit] if count == 1 else f"fewer than {counted(count, unit)}"
    more = f"more than {counted(count, unit)}" if count else f"a {unit}"
    return f"guess {number} would have scored {fewer}", f"guess {number} would have scored {more}"


def _scores(rules: Rules, number: int, turn: Turn) -> Iterator[Argument]:
    """Yield the arguments from one row's result.

    One counts its blacks and whites together, and one its blacks. If it has blacks and no white,
    two more kinds follow. A color that is in the code must have scored where it stood. And if the
    row had more of a color than it has blacks, that color is in no other place, or it would have
    made a white.
    """
    (guess, (black, white)), row = turn, f"guess {number}"
    for claims, count, unit in (
        (_colors(guess), black + white, "peg"),
        (_places(guess), black, "black"),
    ):
        few, many = _other_scores(number, count, unit)
        text = f"{row} scored {counted(count, unit) if count else _NONE[unit]}"
        words = {"few": few, "many": many}
        if unit == "peg" and white and count == len(guess):
            words["whole"] = (
                f"These are the code's {NUMBERS[count]} pegs; only their order is left."
            )
        yield Argument(claims, count, text, number, **words)
    if white or not black:
        return
    clash = f"{row} would have scored a white"
    spare = [color for color in guess if guess.count(color) > black or not rules.repeats]
    elsewhere = frozenset().union(*(_places(color * len(guess)) for color in spare))
    text = f"that would have given {row} a white"
    yield Argument(elsewhere - _places(guess), 0, text, number, many=clash)
    for color in dict.fromkeys(guess):
        there = frozenset(claim for claim in _places(guess) if claim.color == color)
        places = f"place{'s' * (len(there) > 1)} {listing(sorted(c.number for c in there))}"
        text = f"{row} had {rules.palette.name(color)} in {places} and scored no white"
        claims = there | _deny(_colors(color * len(there)))
        yield Argument(claims, len(there), text, number, few=clash)


def _compare(palette: Palette, every_peg: Claims, *pair: tuple[int, Turn]) -> Iterator[Argument]:
    """Yield the arguments from two rows, if they are easy to compare by eye.

    If the rows differ a little, that difference must explain their scores: when 1234 scores 1 black
    and 1235 scores 2, place 4 is magenta. If they have little in common, their scores add up: when
    1122 and 3344 score 2 pegs each, all four pegs are found, so there is no magenta or cyan.
    """
    (first, (old, before)), (second, (new, after)) = pair

    def names(claims: Claims) -> str:
        counts = Counter(palette.name(claim.color) for claim in sorted(claims))
        return listing(name if count == 1 else f"two {name} pegs" for name, count in counts.items())

    def change(was: Claims, now: Claims, gain: int, unit: str, how: str) -> Argument:
        more = f"{counted(abs(gain), unit)} {'more' if gain > 0 else 'fewer'}"
        text = f"guess {second} {how} and scored {more if gain else f'the same number of {unit}s'}"
        return Argument(now | _deny(was), gain + len(was), text, first, second)

    was, now = _colors(old) - _colors(new), _colors(new) - _colors(old)
    if 0 < len(now) <= min(_MOST_CHANGED, len(new) - 1):
        how = f"had the colors of guess {first}, but with {names(now)} in place of {names(was)},"
        yield change(was, now, sum(after) - sum(before), "peg", how)
    was, now = _places(old) - _places(new), _places(new) - _places(old)
    if len(now) == 1 < len(new):
        how = f"changed just place {min(now).number} of guess {first}"
        yield change(was, now, after.black - before.black, "black", how)

    shared, rest = _colors(old) & _colors(new), every_peg - _colors(old) - _colors(new)
    if len(shared) <= _MOST_CHANGED:
        common = f"only {names(shared)}" if shared else "no color"
        text = f"guesses {first} and {second}, with {common} in common,"
        text += f" scored {sum(before)} and {sum(after)} of the code's {len(new)} pegs"
        missed = len(new) - sum(before) - sum(after) + len(shared)
        yield Argument(rest | _deny(shared), missed, text, first, second)
