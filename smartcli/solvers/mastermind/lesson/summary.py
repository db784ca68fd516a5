"""Summing up all that the steps of an explanation proved, or all that a player knows."""

from collections.abc import Sequence

from smartcli.engines.known import Claim, Known
from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import Palette
from smartcli.solvers.mastermind.lesson.claims import closure, is_limit, members
from smartcli.solvers.mastermind.lesson.clauses import any_of, say, say_places, sentence
from smartcli.solvers.mastermind.lesson.inferences import Choice, Inference, claims_of
from smartcli.solvers.mastermind.lesson.sentences import say_options


def sum_up(proof: Sequence[Inference], rules: Rules) -> list[str]:
    """Return a line on the colors, one for each place, and one for each choice that is left.

    The places get lines only if one of them is known to differ from another, and the colors get one
    only for what those lines do not show.
    """
    palette, pegs = rules.palette, rules.pegs
    known = members(closure(claims_of(proof), rules.size))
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
        for number, colors in enumerate(places, 1):
            label = say_places([number], palette).removeprefix("the ").capitalize()
            lines.append(f"{label}: {_either(colors, palette)}")
        counts = [claim for claim in counts if not _is_shown(claim, places)]
    elif places[0] != [c for c in possible if Claim("most", c, 0) not in known]:
        lines = [f"Every place: {_either(places[0], palette)}"]
    # A limit that is reached is told as "exactly once", even where the places show the one peg.
    counts += {claim._replace(kind="least") for claim in filter(is_limit, counts)} & {*known}
    if counts:
        lines.insert(0, f"{palette.noun.capitalize()}s: {'; '.join(say(counts, palette))}")
    return lines + say_choices([each for each in proof if isinstance(each, Choice)], palette)


def say_choices(choices: Sequence[Choice], palette: Palette) -> list[str]:
    """Return a sentence for each choice, without its reason."""
    return [sentence(say_options(choice, palette), palette) for choice in choices]


def say_known(known: Known) -> list[str]:
    """Return sentences that say what a grid shows, with no count that its places make plain."""
    palette = known.rules.palette
    claims = [Claim("at", color, place) for place, color in known.settled.items()]
    for color in palette.digits:
        least, most = known.count_of(color)
        is_limited = not most or most < known.room_for(color)
        if is_limited:
            claims.append(Claim("most", color, most))
        if least and (is_limited or least > [*known.settled.values()].count(color)):
            claims.append(Claim("least", color, least))
        if most:
            gone = set(known.places) - {*known.places_for(color), *known.settled}
            claims += [Claim("not at", color, place) for place in gone]
    return [sentence(clause, palette) for clause in say(claims, palette)]


def _is_shown(claim: Claim, places: list[list[str]]) -> bool:
    """Tell whether a color's count can be seen from the colors that each place may have."""
    if claim.kind == "least":
        return places.count([claim.color]) >= claim.number
    return sum(claim.color in colors for colors in places) <= claim.number


def _either(colors: list[str], palette: Palette) -> str:
    """Name the colors that a place may have, or those that it may not if they are fewer."""
    others = [color for color in palette.digits if color not in colors]
    if not others and len(colors) > 1:
        return f"any {palette.noun}"
    if 0 < len(others) < len(colors):
        return f"not {any_of(others, palette)}"
    return any_of(colors, palette)
