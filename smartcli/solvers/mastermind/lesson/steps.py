"""Steps: inferences as a person reads them and as a program checks them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from smartcli.engines.known import Claim
from smartcli.engines.mastermind import Rules, Size
from smartcli.solvers.mastermind.lesson.claims import as_set, closure, members, numbers
from smartcli.solvers.mastermind.lesson.inferences import Choice, Inference, claims_of
from smartcli.solvers.mastermind.lesson.sentences import Writer


class Count(NamedTuple):
    """The code has this color from `min` to `max` times."""

    color: str
    min: int
    max: int


class Place(NamedTuple):
    """This place, counted from 1, holds one of the `colors`."""

    place: int
    colors: list[str]


class ChoiceOfFacts(NamedTuple):
    """A `Choice` as a program reads it: exactly `count` of the facts in `of` are true."""

    count: int  # type: ignore[assignment]  # It hides the method of every tuple.
    of: list[Count | Place]


class Step(NamedTuple):
    """A deduction. Its `facts` follow from its `turns`, and the facts of the steps that it `needs`.

    Those are earlier in the same list, and count from 1. A step such as "either place 1 is yellow
    or place 2 is magenta" has no facts, and has a `choice` that follows in the same way.
    """

    message: str
    facts: list[Count | Place]
    turns: list[int]
    needs: list[int]
    choice: ChoiceOfFacts | None = None


def as_facts(claims: Collection[Claim], rules: Rules) -> list[Count | Place]:
    """Turn claims into facts: a `Count` for each color and a `Place` for each place that they name.

    "Red appears at least once" and "red appears at most twice" become `Count("1", 1, 2)`.
    """
    palette, pegs = rules.palette, rules.pegs
    facts: list[Count | Place] = []
    for color in palette.digits:
        least, most = numbers(claims, "least", color), numbers(claims, "most", color)
        if least or most:
            facts.append(Count(color, max(least, default=0), min(most, default=pegs)))
    for place in range(1, pegs + 1):
        there = [c for c in palette.digits if Claim("at", c, place) in claims]
        left = there or [c for c in palette.digits if Claim("not at", c, place) not in claims]
        if there or len(left) < len(palette.digits):
            facts.append(Place(place, left))
    return facts


def as_steps(proof: Sequence[Inference], rules: Rules, cite: bool) -> list[Step]:
    """Turn each inference of a proof into a step, with its sentences and its facts.

    If the steps will be shown with their numbers, they can `cite` each other: "there is no red
    (step 1)". A premise that the player has in sight, on the grid, needs no step.
    """
    steps: list[Step] = []
    step_of: dict[Claim, int] = {}
    for number, each in enumerate(proof, 1):
        message = Writer(rules, step_of if cite else {}).write(each)
        claims, choice = claims_of([each]), None
        if isinstance(each, Choice):
            choice = ChoiceOfFacts(each.how_many, [as_facts([c], rules)[0] for c in each.options])
        needs = sorted({step_of[premise] for premise in each.premises if premise in step_of})
        steps.append(Step(message, as_facts(claims, rules), sorted(each.turns), needs, choice))
        # A claim is cited from the step that states it, or else from one that implies it.
        implied = dict.fromkeys(members(closure(claims, rules.size)), number)
        step_of = implied | step_of | dict.fromkeys(claims, number)
    return steps


def grounds_of(inference: Inference, told: Sequence[Inference], size: Size) -> list[Inference]:
    """Return those of the inferences `told` earlier that lead up to this one, in order."""
    grounds, wanted = [], as_set(inference.premises)
    for each in reversed(told):
        if wanted & (shown := closure(claims_of([each]), size)):
            grounds.append(each)
            wanted = wanted & ~shown | as_set(each.premises)
    return grounds[::-1]
