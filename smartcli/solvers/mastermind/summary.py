"""Summing up all that the steps of an explanation proved."""

from collections.abc import Sequence

from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import Palette
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.claims import Claim, Claims, say
from smartcli.solvers.mastermind.proofs import Inference, claims_of
from smartcli.solvers.mastermind.wording import say_choice, sentence


def sum_up(proof: Sequence[Inference], known: Claims, rules: Rules) -> list[str]:
    """Return a line on the colors, one for each place, and one for each choice that is left.

    `known` is all that the proof's claims imply. The places get lines only if one of them is known
    to differ from another, and the colors get one only for what those lines do not show.
    """
    palette, pegs = rules.palette, rules.size.pegs
    counts = [claim for claim in claims_of(proof) if claim.kind in ("least", "most")]
    # If the colors known to be there fill the code, there is no room for another.
    there = [claim.color for claim in known if claim.kind == "least"]
    possible = [color for color in palette.digits if len(there) < pegs or color in there]
    places = [
        [color for color in possible if Claim("not at", color, place) not in known]
        for place in range(1, pegs + 1)
    ]
    lines = []
    if any(colors != places[0] for colors in places) or len(places[0]) == 1:
        lines = [f"Place {n}: {_either(colors, palette)}" for n, colors in enumerate(places, 1)]
        counts = [claim for claim in counts if not _is_shown(claim, places)]
    elif places[0] != [c for c in possible if Claim("most", c, 0) not in known]:
        lines = [f"Every place: {_either(places[0], palette)}"]
    if counts:
        lines.insert(0, f"Colors: {'; '.join(say(counts, palette))}")
    choices = [each.remainder for each in proof if each.remainder]
    return lines + [sentence(say_choice(left, palette), palette) for left in choices]


def _is_shown(claim: Claim, places: list[list[str]]) -> bool:
    """Tell whether a color's count can be seen from the colors that each place may have."""
    if claim.kind == "least":
        return places.count([claim.color]) >= claim.number
    return sum(claim.color in colors for colors in places) <= claim.number


def _either(colors: list[str], palette: Palette) -> str:
    """Name the colors that a place may have, or those that it may not if they are fewer."""
    others = [color for color in palette.digits if color not in colors]
    if not others and len(colors) > 1:
        return "any color"
    if 0 < len(others) < len(colors):
        return f"not {listing(map(palette.name, others), 'or')}"
    return listing(map(palette.name, colors), "or")
