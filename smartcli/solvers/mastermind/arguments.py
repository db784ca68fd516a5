"""The arguments that people make at a Mastermind board, simplest first.

Each looks at some rows, and tells a `Knowledge` whatever follows. A row has one key peg, black or
white, for each of its pegs whose color the code has, so the two together count colors.
"""

from collections.abc import Callable
from functools import partial
from itertools import permutations

from smartcli.solvers.mastermind import comparisons
from smartcli.solvers.mastermind.knowledge import (
    DECISIVE,
    SLIGHT,
    TRIVIAL,
    Key,
    Knowledge,
    Row,
    Why,
    name_places,
)

_MOST_COMPARED = 8  # Rows. Their pairs grow as the square.


def argue(known: Knowledge, rows: list[Row]) -> None:
    """Learn all that the arguments show. After each success, go back to the simplest."""
    for row in rows:
        _read_at_a_glance(known, row)
    pairs = list(permutations(rows[-_MOST_COMPARED:], 2))
    arguments: list[list[Callable[[], None]]] = [
        [partial(_see_what_is_left, known)],
        [partial(_count_colors, known, row) for row in rows],
        [partial(_count_blacks, known, row) for row in rows],
        [partial(_use_the_lack_of_whites, known, row) for row in rows],
        [partial(comparisons.one_peg_apart, known, *pair) for pair in pairs],
        [partial(comparisons.count_together, known, *pair) for pair in pairs],
        [partial(comparisons.count_shared_colors, known, *pair) for pair in pairs],
        [partial(_count_the_room, known, row) for row in rows],
        [partial(_add_up_the_colors, known)],
        [partial(_find_what_was_missed, known, row) for row in rows],
    ]
    index = 0
    while index < len(arguments):
        steps = len(known.steps)
        for attempt in arguments[index]:
            attempt()
        index = 0 if len(known.steps) > steps else index + 1


def _read_at_a_glance(known: Knowledge, row: Row) -> None:
    """A row with nothing, with every color right, with one color, or with no black."""
    if row.black == known.pegs:
        known.settle(dict(enumerate(row.guess)), row.why("was all black"))
    if not row.matches:
        known.bound(row.counts, 0, 0, row.why("scored nothing"))
    elif row.matches == known.pegs:
        for count in sorted({0, *row.counts.values()}):
            colors = [color for color in known.least if row.counts[color] == count]
            known.bound(colors, count, count, row.why("had every color right"))
    elif len(row.counts) == 1:
        known.bound(
            row.counts, row.matches, row.matches, row.why(f"had nothing else, and {row.scored}")
        )
    if not row.black:
        for color in row.counts:
            known.exclude(color, _where(row, color), row.why("had it there, and no black"))


def _count_colors(known: Knowledge, row: Row) -> None:
    """What the other colors of a row cannot have scored, this one did, and the reverse."""
    for color, count in row.counts.items():
        others = [other for other in row.counts if other != color]
        can_give = sum(min(known.most[other], row.counts[other]) for other in others)
        if row.matches - can_give > known.least[color]:
            limited = [other for other in others if known.most[other] < row.counts[other]]
            share = f"only {can_give}" if can_give else "none"
            text = f"{row.scored}, and its other colors can give {share}"
            text += known.recall("most", limited)
            why = row.why(text, [("most", other) for other in limited])
            known.bound([color], row.matches - can_give, known.pegs, why)

        present = [other for other in others if known.least[other]]
        must_give = sum(min(known.least[other], row.counts[other]) for other in present)
        if (most := row.matches - must_give) < min(count, known.most[color]):
            text = f"had {count} of it, and {row.scored} in all"
            if present:
                share = f"{must_give} of them" if most else "that"
                text = f"{row.scored}, and its other colors account for {share}"
                text += known.recall("least", present)
            alike = [color] if most else [c for c in row.counts if c not in present]
            known.bound(alike, 0, most, row.why(text, [("least", other) for other in present]))


def _count_blacks(known: Knowledge, row: Row) -> None:
    """If only so many pegs can be right, they are; if so many are known to be, no other is."""
    if not row.black:
        return
    pegs = dict(enumerate(row.guess))
    wrong = [place for place, color in pegs.items() if color not in known.left[place]]
    if wrong and known.pegs - len(wrong) == row.black:
        text = f"scored {row.black} black, and what it had in {name_places(wrong)} is ruled out"
        why = row.why(text, [("out", pegs[place], place) for place in wrong])
        known.settle({place: pegs[place] for place in pegs if place not in wrong}, why)
    right = [place for place, color in pegs.items() if known.settled.get(place) == color]
    if len(right) == row.black:
        text = f"had it there, and its {row.black} black came from {name_places(right)}"
        why = row.why(text, [("in", pegs[place], place) for place in right])
        for color in row.counts:
            known.exclude(color, [place for place in _where(row, color) if place not in right], why)


def _use_the_lack_of_whites(known: Knowledge, row: Row) -> None:
    """With no white, whatever a color scored, it scored where it stood."""
    if row.black != row.matches:
        return
    for color, count in row.counts.items():
        name = known.palette.name(color)
        wrong = [place for place in _where(row, color) if color not in known.left[place]]
        live = [place for place in _where(row, color) if place not in wrong]
        premises: list[Key] = [("out", color, place) for place in wrong]
        not_there = f", and {name} is not in {name_places(wrong)}" if wrong else ""
        if wrong:
            known.bound([color], 0, len(live), row.why(f"scored no white{not_there}", premises))
        if count > row.black or wrong:  # Then a peg of this color anywhere else would be a white.
            elsewhere = [place for place in range(known.pegs) if row.guess[place] != color]
            text = f"there it would have given guess {row.number} a white"
            why = (
                Why(text, [row.number])
                if count > row.black
                else Why(text + not_there, [row.number], premises)
            )
            known.exclude(color, elsewhere, why)
        if len(live) == min(known.least[color], count):
            text = (
                f"had {name} there and scored no white{known.recall('least', [color])}{not_there}"
            )
            known.settle(dict.fromkeys(live, color), row.why(text, [*premises, ("least", color)]))


def _count_the_room(known: Knowledge, row: Row) -> None:
    """The pegs that a row found leave only so much room for others."""
    room = known.pegs - row.matches
    for count in sorted({0, *row.counts.values()}):
        colors = [c for c, most in known.most.items() if row.counts[c] == count < most - room]
        had = f"{count} of {'each' if colors[1:] else 'it'}" if count else "other colors"
        text = f"{row.scored} with {had}, which leaves room for {room} more"
        known.bound(colors, 0, count + room, row.why(text), SLIGHT if count + room < 2 else TRIVIAL)


def _find_what_was_missed(known: Knowledge, row: Row) -> None:
    """The pegs that a row did not find must come from colors of which the code can have more."""
    missed = known.pegs - row.matches
    spare = {color: max(0, most - row.counts[color]) for color, most in known.most.items()}
    for color in spare:
        others = [other for other in spare if other != color]
        can_give = sum(spare[other] for other in others)
        if missed > can_give:
            share = f"only {can_give}" if can_give else "nothing"
            text = f"{row.scored}, which leaves {missed} to find, and other colors can add {share}"
            why = row.why(text + known.recall("most", others), [("most", c) for c in others])
            known.bound([color], row.counts[color] + missed - can_give, known.pegs, why)


def _see_what_is_left(known: Knowledge) -> None:
    """Only one color is left for a place, or only so many places for a color."""
    every_place = range(known.pegs)
    for place, colors in enumerate(known.left):
        if len(colors) == 1 and place not in known.settled:
            gone: list[Key] = [("out", color, place) for color in known.least]
            known.settle(
                {place: min(colors)}, Why("every other color is ruled out there", (), gone)
            )
    for color in known.least:
        places = known.places_for(color)
        gone = [("out", color, place) for place in every_place]
        if held := [place for place in places if place in known.settled]:
            there: list[Key] = [("in", color, place) for place in held]
            why = Why(f"it is in {name_places(held)}", (), there)
            known.bound([color], len(held), known.pegs, why, TRIVIAL)
            if len(held) == known.most[color]:
                why = Why(why.text + known.recall("most", [color]), (), [*there, ("most", color)])
                known.exclude(color, [p for p in places if p not in held], why, SLIGHT)
        if len(places) < known.most[color]:
            text = (
                f"it can be only in {name_places(places)}" if places else "no place is left for it"
            )
            known.bound(
                [color], 0, len(places), Why(text, (), gone), TRIVIAL if places else DECISIVE
            )
        if places and len(places) == known.least[color]:
            text = f"no other place is left for it{known.recall('least', [color])}"
            known.settle(dict.fromkeys(places, color), Why(text, (), [*gone, ("least", color)]))


def _add_up_the_colors(known: Knowledge) -> None:
    """The counts of all the colors add up to the pegs."""
    for color in known.least:
        others = [other for other in known.least if other != color]
        present = [other for other in others if known.least[other]]
        taken = sum(known.least[other] for other in present)
        if (room := known.pegs - taken) < known.most[color]:
            text = f"other colors fill {taken} of the {known.pegs} places"
            why = Why(text + known.recall("least", present), (), [("least", c) for c in present])
            alike = [color] if known.least[color] else [c for c in known.least if c not in present]
            known.bound(alike, 0, room, why)
        if (short := known.pegs - sum(known.most[other] for other in others)) > known.least[color]:
            text = f"the other colors can fill only {known.pegs - short} of the {known.pegs} places"
            why = Why(text + known.recall("most", others), (), [("most", c) for c in others])
            known.bound([color], short, known.pegs, why)


def _where(row: Row, color: str) -> list[int]:
    return [place for place, peg in enumerate(row.guess) if peg == color]
