"""The arguments that set two rows side by side. Each is tried on a pair both ways round."""

from smartcli.engines.text import listing
from smartcli.solvers.mastermind.knowledge import Key, Knowledge, Row, Why


def one_peg_apart(known: Knowledge, one: Row, other: Row) -> None:
    """Two rows differ in one thing, so that is what changed their results, or did not."""
    if (one.counts - other.counts).total() != 1:
        return
    [old], [new] = one.counts - other.counts, other.counts - one.counts
    numbers = sorted([one.number, other.number])
    changed = [place for place in range(known.pegs) if one.guess[place] != other.guess[place]]
    if len(changed) == 1:
        text = "guesses {} and {} differ only there, and ".format(*numbers)
        if other.black > one.black:
            why = Why(f"{text}guess {other.number} has one more black", numbers)
            known.settle({changed[0]: new}, why)
        elif other.black == one.black:
            known.exclude(new, changed, Why(f"{text}have as many blacks", numbers))

    name = known.palette.name
    text = f"guess {other.number} has the colors of guess {one.number}"
    text += f" with one {name(new)} for one {name(old)}, and scored "
    if other.matches > one.matches:
        why = Why(f"{text}one peg more", numbers)
        known.bound([new], other.counts[new], known.pegs, why)
        known.bound([old], 0, other.counts[old], why)
    elif other.matches == one.matches and known.least[old] >= one.counts[old]:
        why = Why(f"{text}as many pegs{known.recall('least', [old])}", numbers, [("least", old)])
        known.bound([new], other.counts[new], known.pegs, why)
    elif other.matches == one.matches and known.most[old] < one.counts[old]:
        why = Why(f"{text}as many pegs{known.recall('most', [old])}", numbers, [("most", old)])
        known.bound([new], 0, one.counts[new], why)


def count_together(known: Knowledge, one: Row, other: Row) -> None:
    """Two rows find different pegs of the code, except through the colors that they share."""
    shared = one.counts & other.counts
    overlap = {color: min(count, known.most[color]) for color, count in shared.items()}
    if (
        one.number > other.number
        or one.matches + other.matches - sum(overlap.values()) < known.pegs
    ):
        return
    limited = [color for color in shared if overlap[color] < shared[color]]
    text = f"guesses {one.number} and {other.number} scored {one.matches} and {other.matches} pegs"
    twice = [color for color in shared if overlap[color]]
    pegs = [known.palette.name(color) for color in twice for _ in range(overlap[color])]
    both = f"only {listing(pegs)}" if pegs else "no peg"
    text += f" in a code of {known.pegs}, and {both} can count in both"
    text += known.recall("most", limited)
    why = Why(text, [one.number, other.number], [("most", color) for color in limited])
    unused = [color for color in known.most if color not in one.counts + other.counts]
    known.bound(unused, 0, 0, why)
    for count in sorted(set(overlap.values()) - {0}):
        known.bound([color for color in twice if overlap[color] == count], count, known.pegs, why)


def count_shared_colors(known: Knowledge, one: Row, other: Row) -> None:
    """What one row shows of the colors that both have says something of the other's own."""
    shared = [color for color in one.counts if color in other.counts and known.most[color]]
    own = [color for color in other.counts if color not in one.counts and known.most[color]]
    if not (shared and own):
        return

    def capacity(row: Row, colors: list[str]) -> int:
        return sum(min(row.counts[color], known.most[color]) for color in colors)

    def why(text: str, counted_in: Row) -> Why:
        limited = [c for c, count in counted_in.counts.items() if known.most[c] < count]
        premises: list[Key] = [("most", color) for color in limited]
        return Why(text + known.recall("most", limited), [one.number, other.number], premises)

    names = listing(map(known.palette.name, shared), "or")
    needed = one.matches - capacity(one, [color for color in one.counts if color not in shared])
    surplus = sum(max(0, one.counts[color] - other.counts[color]) for color in shared)
    if needed > 0 and max(1, needed - surplus) == other.matches:
        amount = "some" if other.matches == 1 else f"{needed} pegs of"
        text = f"guess {one.number} needs {amount} {names}"
        known.bound(
            own, 0, 0, why(f"{text}, which accounts for all that guess {other.number} scored", one)
        )

    no_more_of_them = all(other.counts[color] <= one.counts[color] for color in shared)
    if no_more_of_them and other.matches - one.matches == capacity(other, own):
        text = f"guess {other.number} {other.scored}, and guess {one.number} shows that"
        text += f" at most {one.matches} can be {names}"
        for count in sorted({capacity(other, [color]) for color in own}):
            alike = [color for color in own if capacity(other, [color]) == count]
            known.bound(alike, count, known.pegs, why(text, other))
