"""Claims about a code, such as "place 1 is red": their logic, their codes, and their words."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import Literal, NamedTuple, get_args

from smartcli.engines.mastermind import Size, digits_of
from smartcli.engines.palette import Palette
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.codeset import CodeSet, Mask, at_least

Kind = Literal["least", "most", "at", "not at"]

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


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


Claims = frozenset[Claim]


@cache
def implications(size: Size) -> dict[Claim, Claims]:
    """Map every claim to itself and to the claims that plainly follow from it.

    "Place 1 is red" implies "red is in the code", and that no other color is in place 1.
    """
    colors, numbers = digits_of(size), range(1, size.pegs + 1)
    implied: dict[Claim, list[Claim]] = {}
    for color in colors:
        for number in numbers:
            here, least = Claim("at", color, number), Claim("least", color, number)
            others = [Claim("not at", other, number) for other in colors if other != color]
            implied[here], implied[~here] = [Claim("least", color, 1), *others], []
            implied[least] = [Claim("least", color, fewer) for fewer in range(1, number)]
            implied[~least] = [Claim("most", color, more) for more in range(number, size.pegs)]
        implied[Claim("most", color, 0)] += [Claim("not at", color, place) for place in numbers]
    return {claim: frozenset([claim, *rest]) for claim, rest in implied.items()}


def codes_where(code_set: CodeSet, claim: Claim) -> Mask:
    """Return the mask of the codes for which the claim is true."""
    if claim.kind == "at":
        return code_set.places[claim.number - 1][claim.color]
    if claim.kind == "least":
        return code_set.copies[claim.color][claim.number - 1]
    return code_set.all ^ codes_where(code_set, ~claim)


def exactly(code_set: CodeSet, count: int, claims: Iterable[Claim]) -> Mask:
    """Return the codes of which exactly so many of the claims are true."""
    levels = [code_set.all, *at_least(codes_where(code_set, claim) for claim in claims), 0]
    return levels[count] ^ levels[count + 1]


def say(claims: Collection[Claim], palette: Palette) -> list[str]:
    """Put claims into clauses, with those about counts before those about places.

    Like claims share a clause: "red and blue are in the code", or "red is not in place 1 or 2".
    """
    alike: dict[tuple[int, str, tuple[int, ...]], list[str]] = defaultdict(list)
    for color in palette.digits:
        least, most, at, not_at = (numbers(claims, kind, color) for kind in get_args(Kind))
        counts = {"at least": least[-1:], "at most": most[:1]}
        if least[-1:] == most[:1]:
            counts = {"exactly": most[:1]}
        for kind, found in (counts | {"at": at, "not at": not_at}).items():
            if found:
                rank = {"at": found[0], "not at": 99}.get(kind, 0)
                alike[rank, kind, found].append(palette.name(color))
    return [_clause(kind, found, names) for (_, kind, found), names in sorted(alike.items())]


def numbers(claims: Iterable[Claim], kind: Kind, color: str) -> tuple[int, ...]:
    """Return, in order, the places or counts in those claims that have this kind and color."""
    return tuple(sorted({c.number for c in claims if (c.kind, c.color) == (kind, color)}))


def _clause(kind: str, numbers: tuple[int, ...], names: list[str]) -> str:
    subject, several = listing(names), len(names) > 1
    verb = "are" if several else "is"
    match kind, numbers:
        case "at", (place,):
            return f"place {place} is {subject}"
        case "at", _:
            return f"places {listing(numbers)} are {subject}"
        case "not at", _:
            return f"{subject} {verb} not in place {listing(numbers, 'or')}"
        case "at most", (0,):
            return f"there is no {listing(names, 'or')}"
        case "at least", (1,):
            return f"{subject} {verb} in the code"
    times = {1: "once", 2: "twice"}.get(numbers[0], f"{numbers[0]} times")
    return f"{subject} {'each appear' if several else 'appears'} {kind} {times}"
