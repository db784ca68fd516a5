"""The arguments that people make at a Mastermind board. All are one: so many of these are true.

A row has a black for each of its claims "this color is at this place" that is true. It has a key
peg, black or white, for each true claim "this color is there at least once", "at least twice"...
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from smartcli.engines.mastermind import Rules, Turn
from smartcli.engines.palette import Code, Palette
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind.claims import Claim, Claims

_MOST_COMPARED = 6  # Rows. Their pairs grow as the square.
_MOST_CHANGED = 2  # Pegs. Rows that differ in more are too hard to compare by eye.


class Argument:
    """Exactly `count` of the claims are true, as its `text` says of some `turns`.

    `words` may say what too `few` or too `many` would mean, and why a kind of claim follows.
    """

    def __init__(self, claims: Claims, count: int, text: str, *turns: int, **words: str) -> None:
        self.count = count
        self.text = text
        self.turns = turns
        self.words = dict.fromkeys(("few", "many"), f"it cannot be that {text}") | words
        self._claims, self._denials = claims, _deny(claims)
        self.scope = self._claims | self._denials

    def slack(self, known: Claims) -> int:
        """Return how many more could be found true, or false, with no risk of a clash."""
        return min(self.count - len(known & self._claims), len(self._denials - known) - self.count)

    def clash(self, known: Claims) -> str:
        """Say how the claims break the count, or return "" if they do not."""
        if len(known & self._claims) > self.count:
            return self.words["many"]
        return self.words["few"] if len(self._denials - known) < self.count else ""


def arguments(rules: Rules, rows: Mapping[int, Turn]) -> list[list[Argument]]:
    """Return every argument that the rows allow, in tiers, simplest first."""
    pegs, palette, colors = rules.size.pegs, rules.palette, rules.palette.digits
    every_peg = frozenset().union(*(_colors(color * pegs) for color in colors))
    simple: list[Argument] = []
    harder = []
    for number, turn in rows.items():
        simple += _scores(rules, number, turn)
        others = every_peg - _colors(turn.guess)
        if missed := pegs - sum(turn.score):
            text = f"guess {number} missed just {missed} of the code's {pegs} pegs"
            harder.append(Argument(others, missed, text, number))
        else:
            simple.append(Argument(others, 0, f"guess {number} had every color right", number))
    for color in colors:  # It is in as many places as the code has pegs of it.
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
    return frozenset(Claim("at", color, place) for place, color in enumerate(guess, 1))


def _colors(guess: Code) -> Claims:
    return frozenset(Claim("least", c, guess[:n].count(c)) for n, c in enumerate(guess, 1))


def _deny(claims: Claims) -> Claims:
    return frozenset(~claim for claim in claims)


def _scores(rules: Rules, number: int, turn: Turn) -> Iterator[Argument]:
    """A row's key pegs; its blacks; and, with no white, that a color scored only where it stood."""
    (guess, (black, white)), row = turn, f"guess {number}"
    for claims, count, unit, none in (
        (_colors(guess), black + white, "peg", "nothing"),
        (_places(guess), black, "black", "no black"),
    ):
        amount = counted(count, unit)
        few, many = (f"{row} would have scored {side} than {amount}" for side in ("less", "more"))
        text = f"{row} scored {amount if count else none}"
        yield Argument(claims, count, text, number, few=few, many=many)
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
    """Two results differ only by what differs in their rows, and overlap only in what is shared."""
    (first, (old, before)), (second, (new, after)) = pair

    def names(claims: Claims) -> str:
        counts = Counter(palette.name(claim.color) for claim in sorted(claims))
        return listing(name if count == 1 else f"a double {name}" for name, count in counts.items())

    def change(was: Claims, now: Claims, gain: int, unit: str, how: str) -> Argument:
        more = f"{counted(abs(gain), unit)} {'more' if gain > 0 else 'fewer'}"
        text = f"guess {second} {how} and scored {more if gain else f'as many {unit}s'}"
        return Argument(now | _deny(was), gain + len(was), text, first, second)

    was, now = _colors(old) - _colors(new), _colors(new) - _colors(old)
    if 0 < len(now) <= min(_MOST_CHANGED, len(new) - 1):
        how = f"had the colors of guess {first}, but with {names(now)} for {names(was)},"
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
