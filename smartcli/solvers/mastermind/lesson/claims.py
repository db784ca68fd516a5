"""The logic of claims such as "place 1 is red", and the codes of which they are true."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_

from smartcli.engines.known import Claim, Kind
from smartcli.engines.mastermind import MAX_PEGS, Size, digits_of
from smartcli.engines.palette import DIGITS
from smartcli.solvers.mastermind.codeset import CodeSet, Mask, in_exactly

# A set of claims is an integer with a bit for each, since the search combines so many.
Claims = int

_ASSERTED = [
    Claim(kind, color, number)
    for kind in ("least", "at")
    for color in DIGITS
    for number in range(1, MAX_PEGS + 1)
]
_IN_ORDER = [*_ASSERTED, *(~claim for claim in _ASSERTED)]
_LOWER_HALF = (1 << len(_ASSERTED)) - 1
BIT = {claim: 1 << index for index, claim in enumerate(_IN_ORDER)}


def as_set(claims: Iterable[Claim]) -> Claims:
    """Return the set of these claims."""
    return reduce(or_, map(BIT.__getitem__, claims), 0)


def members(claims: Claims) -> list[Claim]:
    """List a set's claims."""
    listed = []
    while claims:
        listed.append(_IN_ORDER[claims.bit_length() - 1])
        claims ^= BIT[listed[-1]]
    return listed[::-1]


def opposites(claims: Claims) -> Claims:
    """Return the opposite of each claim. They are the same bits in the other half of the set."""
    return (claims & _LOWER_HALF) << len(_ASSERTED) | claims >> len(_ASSERTED)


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
    return {claim: as_set([claim, *rest]) for claim, rest in implied.items()}


def closure(claims: Iterable[Claim], size: Size) -> Claims:
    """Return these claims, with all that plainly follows from any one of them."""
    return reduce(or_, map(implications(size).__getitem__, claims), 0)


def strongest(claims: Claims, size: Size) -> list[Claim]:
    """List the claims, less any that another of them implies."""
    implied = implications(size)
    weaker = reduce(or_, (implied[claim] ^ BIT[claim] for claim in members(claims)), 0)
    return members(claims & ~weaker)


def is_limit(claim: Claim) -> bool:
    """Tell whether a claim is like "red appears at most once", which leaves red in or out."""
    return claim.kind == "most" and claim.number > 0


def codes_where(code_set: CodeSet, claim: Claim) -> Mask:
    """Return the mask of the codes for which the claim is true."""
    if claim.kind == "at":
        return code_set.places[claim.number - 1][claim.color]
    if claim.kind == "least":
        return code_set.copies[claim.color][claim.number - 1]
    return code_set.all ^ codes_where(code_set, ~claim)


def exactly(code_set: CodeSet, count: int, claims: Iterable[Claim]) -> Mask:
    """Return the codes of which exactly so many of the claims are true."""
    return in_exactly(count, [codes_where(code_set, claim) for claim in claims], code_set.all)


def numbers(claims: Iterable[Claim], kind: Kind, color: str) -> tuple[int, ...]:
    """Return, in order, the places or counts in those claims that have this kind and color."""
    return tuple(sorted({c.number for c in claims if (c.kind, c.color) == (kind, color)}))
