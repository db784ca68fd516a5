"""What a player could work out for themselves, without the move."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from smartcli.engines.mastermind import Size, Turn, palette_for
from smartcli.engines.palette import Palette
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind.arguments import argue
from smartcli.solvers.mastermind.codeset import Space
from smartcli.solvers.mastermind.facts import ColorFact, Evidence, PlaceFact
from smartcli.solvers.mastermind.knowledge import (
    DECISIVE,
    SLIGHT,
    TRIVIAL,
    Key,
    Knowledge,
    Row,
    Step,
)
from smartcli.solvers.mastermind.position import Trail, tidy

_MOST_SHOWN = 5
_FILLED_TO = 3  # Slight facts, and older ones unless decisive, only make up this many.
_LONGEST_PROOF = 14  # Once one code is left, its whole proof is shown, if it is no longer.


class Nudge(NamedTuple):
    """A `message` for a person, the count of codes `remaining`, and all the `facts`."""

    message: str
    remaining: int
    facts: list[ColorFact | PlaceFact]


def nudge(
    size: Size,
    turns: Sequence[Turn | str] = (),
    *,
    repeats: bool = True,
    palette: Palette | None = None,
) -> Nudge:
    """Say what the turns show. Sentences name the pegs as the palette does; codes stay in digits.

    Raises `Illegal`, naming the rows at fault, if no code fits the turns.
    """
    evidence = Evidence(Trail(Space(size, repeats), palette_for(size, palette), tidy(size, turns)))
    return Nudge(explain(evidence), evidence.trail.now.count, list(evidence.facts()))


def explain(evidence: Evidence) -> str:
    """Give a few facts with their arguments, and then what each place can hold."""
    trail = evidence.trail
    if not trail.now.turns:
        return _opening_advice(trail)
    steps = steps_to_show(evidence)
    lines = [step.sentence for step in steps]
    if trail.now is trail.positions[-2] and trail.now.count > 1:
        lines.append(f"Guess {len(trail.turns)} ruled out nothing new.")
    elif not any(len(trail.turns) in step.turns for step in steps) and trail.now.count > 1:
        lines.append(_restate_last_row(trail))
    for place, colors in enumerate(evidence.left, 1):
        anything = len(colors) == len(trail.palette.digits)
        lines.append(
            f"Place {place}: {'any' if anything else ', '.join(map(trail.palette.name, colors))}"
        )
    fits = "fits" if trail.now.count == 1 else "fit"
    return "\n".join([*lines, f"{counted(trail.now.count, 'code')} still {fits}."])


def steps_to_show(evidence: Evidence) -> list[Step]:
    """Choose the newest and most useful steps. None comes without the new steps that it needs."""
    known = evidence.argued(evidence.rows)
    _assert_one_more(evidence, known)
    steps = known.steps

    placings = [index for key, index in known.source.items() if key[0] == "in"]
    proof = [index for index in known.proof(placings) if steps[index].worth]
    if len(known.settled) == known.pegs and len(proof) <= _LONGEST_PROOF:
        return [steps[index] for index in proof]

    def newest(index: int) -> int:
        return max(steps[index].turns, default=0)

    def is_filler(index: int) -> bool:
        return steps[index].worth <= SLIGHT or newest(index) < max(evidence.rows)

    def rank(index: int) -> tuple[object, ...]:
        return is_filler(index), not steps[index].argued, -steps[index].worth, -newest(index), index

    shown: set[int] = set()
    for goal in sorted(range(len(steps)), key=rank):
        if steps[goal].worth == TRIVIAL or _is_outdone(steps[goal], known, evidence):
            continue
        wanted = {
            index
            for index in known.proof([goal])
            if not steps[index].argued or (newest(index) == newest(goal) and steps[index].worth)
        }
        minor = is_filler(goal) and steps[goal].worth < DECISIVE
        if len(shown | wanted) <= (_FILLED_TO if minor else _MOST_SHOWN):
            shown |= wanted
        elif not shown:  # The way to the best fact is long, so show how it starts.
            shown = set(sorted(wanted)[:_MOST_SHOWN])
    return [steps[index] for index in sorted(shown)]


def _assert_one_more(evidence: Evidence, known: Knowledge) -> None:
    """Where the arguments run out, state the plainest useful fact that they miss, and argue on."""
    keys: list[Key] = [("most", color) for color, most in evidence.most.items() if not most]
    keys += [("least", color) for color in evidence.least]
    keys += [("in", colors[0], place) for place, colors in enumerate(evidence.left)]
    missing = evidence.missing(known, keys)
    if proofs := {key: evidence.turns_for([key], evidence.rows) for key in missing}:
        key = min(proofs, key=lambda key: (-proofs[key][-1], len(proofs[key])))
        alike = [other for other in proofs if (other[0], proofs[other]) == (key[0], proofs[key])]
        evidence.assert_truth(known, alike, proofs[key])
        argue(known, [Row.of(*row) for row in evidence.rows.items()])


def _is_outdone(step: Step, known: Knowledge, evidence: Evidence) -> bool:
    """Tell whether what else is known makes all that this step says beside the point."""

    def matters(key: Key) -> bool:
        match key:
            case "out", color, place:
                return bool(known.most[color]) and place not in known.settled
            case "least", color if list(known.settled.values()).count(color) >= known.least[color]:
                return False
            case "most", color if known.most[color] > evidence.most[color]:
                return False
        return known.steps[known.source[key]] is step

    return not any(map(matters, step.keys))


def _restate_last_row(trail: Trail) -> str:
    """Put a result into words, when it proves nothing simple by itself."""
    guess, (black, white) = trail.turns[-1]
    pegs = listing(map(trail.palette.name, guess))
    return (
        f"Guess {len(trail.turns)} shows that the code has exactly {black + white} of {pegs}:"
        f" {black} in place, and {white} out of place."
    )


def _opening_advice(trail: Trail) -> str:
    if trail.now.count == 1:
        return "With one color, there is only one code."
    counts = Counter(trail.now.best_guess()).values()
    repeated = sum(count > 1 for count in counts)
    how = f", and uses {repeated} of them more than once" if repeated and len(counts) > 1 else ""
    return (
        f"Nothing is known yet. A good opening tries {counted(len(counts), 'color')}{how}."
        " Which ones, and where, makes no difference.\n"
        "After it, prefer a guess that could be the code: one that would have given"
        " each earlier guess the result that it got."
    )
