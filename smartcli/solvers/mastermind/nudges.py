"""What a player could work out for themselves, without the move."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from smartcli.engines.mastermind import Size, Turn, palette_for
from smartcli.engines.palette import Palette
from smartcli.engines.text import counted
from smartcli.solvers.mastermind.arguments import Row, argue
from smartcli.solvers.mastermind.codeset import Space
from smartcli.solvers.mastermind.facts import ColorFact, Evidence, PlaceFact
from smartcli.solvers.mastermind.knowledge import SLIGHT, TRIVIAL, Key, Knowledge, Step
from smartcli.solvers.mastermind.position import Trail, tidy

_MOST_SHOWN = 5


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
    lines = [step.sentence for step in steps_to_show(evidence)]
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

    def newest(index: int) -> int:
        return max(steps[index].turns, default=0)

    def rank(index: int) -> tuple[object, ...]:
        step = steps[index]
        return step.worth <= SLIGHT, -newest(index), not step.argued, -step.worth, index

    shown: set[int] = set()
    for goal in sorted(range(len(steps)), key=rank):
        if steps[goal].worth == TRIVIAL or (steps[goal].worth == SLIGHT and len(shown) >= 2):
            continue
        if _is_outdone(goal, known):
            continue
        wanted = {
            index
            for index in known.proof([goal])
            if not steps[index].argued or (newest(index) == newest(goal) and steps[index].worth)
        }
        if len(shown | wanted) <= _MOST_SHOWN:
            shown |= wanted
    return [steps[index] for index in sorted(shown)]


def _assert_one_more(evidence: Evidence, known: Knowledge) -> None:
    """Where the arguments run out, state the plainest useful fact that they miss, and argue on."""
    keys: list[Key] = [("most", color) for color, most in evidence.most.items() if not most]
    keys += [("least", color) for color in evidence.least]
    keys += [("in", colors[0], place) for place, colors in enumerate(evidence.left)]
    last = max(evidence.rows)
    if not evidence.missing(known, keys) and not any(last in step.turns for step in known.steps):
        # Something slight is better than nothing about the newest row.
        keys = [("out", color, place) for color in evidence.most for place in range(known.pegs)]
        keys = evidence.missing(known, keys)[:_MOST_SHOWN]
    proofs = {
        key: evidence.turns_for([key], evidence.rows) for key in evidence.missing(known, keys)
    }
    if proofs:
        key = min(proofs, key=lambda key: (-proofs[key][-1], len(proofs[key])))
        evidence.assert_truth(known, [key], proofs[key])
        argue(known, [Row.of(*row) for row in evidence.rows.items()])


def _is_outdone(index: int, known: Knowledge) -> bool:
    """Tell whether later steps have made all that this one says beside the point."""

    def matters(key: Key) -> bool:
        if len(key) == 3 and key[0] == "out":
            return bool(known.most[key[1]]) and key[2] not in known.settled
        return known.source[key] == index

    return not any(map(matters, known.steps[index].keys))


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
