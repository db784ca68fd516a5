"""Putting claims into English clauses, and clauses into a sentence."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from smartcli.engines.known import Claim
from smartcli.engines.palette import Palette
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.lesson.claims import numbers

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def say(claims: Collection[Claim], palette: Palette) -> list[str]:
    """Put claims into as few clauses as it can.

    Those that only rule colors out of places may be shorter by place: "place 1 is not red or blue".
    """
    by_color, places = _by_color(claims, palette), sorted({claim.number for claim in claims})
    if len(by_color) <= len(places) or any(claim.kind != "not at" for claim in claims):
        return by_color
    gone = {place: [claim.color for claim in claims if claim.number == place] for place in places}
    return [f"{say_places([n], palette)} is not {any_of(gone[n], palette)}" for n in places]


def say_places(places: Sequence[int], palette: Palette, joiner: str = "and") -> str:
    """Return "place 2", "places 1 and 2" or "place 1 or 2".

    Where a peg is a number, "place 2 is 2" would need a pencil, so it is "the second place".
    """
    noun = "places" if len(places) > 1 and joiner == "and" else "place"
    if any(palette.name(color).isdigit() for color in palette.digits):
        return f"the {listing((ORDINALS[place] for place in places), joiner)} {noun}"
    return f"{noun} {listing(places, joiner)}"


def any_of(colors: Collection[str], palette: Palette) -> str:
    """Name some colors in the board's order: "red, green or blue"."""
    return listing((palette.name(color) for color in palette.digits if color in colors), "or")


def join(clauses: Iterable[str]) -> str:
    """Join clauses as in "A, B, and C", and leave out any that is empty.

    Semicolons keep them apart where a comma could be taken for part of a list, as it could in
    "there is no red, green and blue are in the code" or in "there is no 6, 2 is in the code".
    """
    *first, last = list(filter(None, clauses)) or [""]
    runs_on = any(" and " in clause or clause[0].isdigit() for clause in first[1:])
    lists_meet = "," in "".join(first) or last.partition(" ")[0].endswith(",")
    mark = ";" if runs_on or lists_meet else ","
    return "".join(f"{clause}{mark} " for clause in first) + f"and {last}" if first else last


def sentence(text: str, palette: Palette) -> str:
    """Give text a capital and a full stop. A peg's symbol at its start keeps its case."""
    is_symbol = text.split()[0].rstrip(",") in palette.symbols
    return f"{text if is_symbol else text[0].upper() + text[1:]}."


def _by_color(claims: Collection[Claim], palette: Palette) -> list[str]:
    """Put claims into clauses, with those about counts before those about places.

    Like claims share a clause: "red and blue are in the code", or "red is not in place 1 or 2". So
    do two about the same color: "red is in the code but not in place 1".
    """
    alike: dict[tuple[int, str, tuple[int, ...]], list[str]] = defaultdict(list)
    for color in palette.digits:
        least, most = numbers(claims, "least", color), numbers(claims, "most", color)
        at, not_at = numbers(claims, "at", color), numbers(claims, "not at", color)
        counts = {"at least": least[-1:], "at most": most[:1]}
        if least[-1:] == most[:1]:
            counts = {"exactly": most[:1]}
        for kind, found in (counts | {"at": at, "not at": not_at}).items():
            if found:
                rank = {"at": found[0], "not at": 99}.get(kind, 0)
                alike[rank, kind, found].append(palette.name(color))
    clauses: list[str] = []
    there: dict[tuple[str, ...], int] = {}  # Which clause says that some colors are in the code.
    for (_, kind, found), names in sorted(alike.items()):
        if kind == "at least":
            there[tuple(names)] = len(clauses)
        if kind == "not at" and tuple(names) in there:
            clauses[there[tuple(names)]] += f" but not in {say_places(found, palette, 'or')}"
        else:
            clauses.append(_clause(kind, found, names, palette))
    return clauses


def _clause(kind: str, numbers: tuple[int, ...], names: list[str], palette: Palette) -> str:
    subject, several = listing(names), len(names) > 1
    verb = "are" if several else "is"
    match kind, numbers:
        case "at", (_,):
            return f"{say_places(numbers, palette)} is {subject}"
        case "at", _:
            # "The first and second places are 2" would have to be read twice.
            each = ("both " if len(numbers) == 2 else "all ") * subject.isdigit()
            return f"{say_places(numbers, palette)} are {each}{subject}"
        case "not at", _:
            return f"{subject} {verb} not in {say_places(numbers, palette, 'or')}"
        case "at most", (0,):
            return f"there is no {listing(names, 'or')}"
        case "at least", (1,):
            return f"{subject} {verb} in the code"
    times = {1: "once", 2: "twice"}.get(numbers[0], f"{numbers[0]} times")
    return f"{subject} {'each appear' if several else 'appears'} {kind} {times}"
