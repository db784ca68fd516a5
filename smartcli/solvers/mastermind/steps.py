"""Arranging a proof into steps that a person can follow and a program can check."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from smartcli.engines.palette import Palette
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.arguments import Argument
from smartcli.solvers.mastermind.claims import Claim, numbers
from smartcli.solvers.mastermind.proofs import MOST_ROWS_READ, Inference, claims_of
from smartcli.solvers.mastermind.wording import put_into_words

_MOST_PREMISES = 6  # For two steps that are joined.


class Count(NamedTuple):
    """The code has this color from `min` to `max` times."""

    color: str
    min: int
    max: int


class Place(NamedTuple):
    """This place, counted from 1, holds one of the `colors`."""

    place: int
    colors: list[str]


class Choice(NamedTuple):
    """Exactly `count` of the facts in `of` are true. There are at most four."""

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
    choice: Choice | None = None


def as_facts(claims: Collection[Claim], palette: Palette, pegs: int) -> list[Count | Place]:
    """Turn claims into facts: a `Count` for each color and a `Place` for each place that they name.

    "Red appears at least once" and "red appears at most twice" become `Count("1", 1, 2)`.
    """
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


def main_line(proof: Sequence[Inference], goals: Collection[Claim]) -> list[Inference]:
    """Return the inferences that get a step of their own. The others become asides.

    An aside is given in brackets where it is used: "there is no red (guess 2 scored nothing)". It
    must come straight from the rows, and must not be a goal. It must also be used only once, or be
    slight, as "red is not in place 1" is. If asides would make one step use too many rows, some of
    them get steps after all.
    """

    def is_aside(inference: Inference) -> bool:
        is_simple = not (inference.premises or inference.chain or inference.remainder)
        is_goal = bool(set(inference.claims) & set(goals))
        is_slight = all(c.kind in ("not at", "most") and c.number for c in inference.claims)
        return is_simple and not is_goal and (is_slight or len(_users_of(inference, proof)) == 1)

    asides = list(filter(is_aside, proof))
    for each in proof:
        while (used := _sources_of(each, asides)) and len(_rows_read(each, used)) > MOST_ROWS_READ:
            asides.remove(used[-1])
    return [each for each in proof if each not in asides]


def joined(proof: Sequence[Inference], goals: Collection[Claim]) -> Sequence[Inference]:
    """Return the proof with some pairs of inferences made into single steps, to shorten it.

    A pair is joined if the first is no goal and only the second uses it, and the result is still
    easy to read: "Guess 1 scored 1 peg, so there is no cyan. Guess 2 scored 3 pegs, so red is in
    the code."
    """
    line = main_line(proof, goals)
    asides = [each for each in proof if each not in line]
    for first in line:
        second, *others = _users_of(first, proof) or [first]
        if first.chain or second.chain or second.remainder:
            continue
        if others or first not in proof or set(first.claims) & set(goals):
            continue
        premises = tuple(sorted({*first.premises, *second.premises} - {*first.claims}))
        both = second._replace(premises=premises, chain=(first, second))
        if len(_rows_read(both, asides)) <= MOST_ROWS_READ and len(premises) <= _MOST_PREMISES:
            proof = [both if each is second else each for each in proof if each is not first]
    return proof


def are_alike(one: Inference, other: Inference) -> bool:
    """Tell whether two simple counts of rows are best told as one.

    They are if both rule colors out of the same place, or if both rule colors out of the whole
    code from the same premises.
    """
    said = {(claim.kind, claim.number) for claim in (*one.claims, *other.claims)}
    if len(said) > 1 or one.chain or other.chain or not (one.turns and other.turns):
        return False
    kind, number = said.pop()
    return kind == "not at" or ((kind, number) == ("most", 0) and one.premises == other.premises)


def merged(proof: Sequence[Inference], goals: Sequence[Claim]) -> list[Inference]:
    """If several like inferences show the goals, replace them with one, which comes last.

    It reads "Magenta and cyan are not in place 4: guesses 3 and 4 each scored 3 blacks". It is only
    for putting into words, since it has no argument to check.
    """
    parts = [each for each in proof if set(each.claims) & set(goals)]
    if len(parts) < 2:
        return list(proof)
    turns = sorted({turn for each in parts for turn in each.turns})
    texts = list(dict.fromkeys(each.argument.text for each in parts))
    scores = {re.sub(r"^guess [0-9]+ (?=scored)", "", text) for text in texts}
    if len(texts) > len(scores) == 1:
        texts = [f"guesses {listing(turns)} each {scores.pop()}"]
    argument = Argument(frozenset(), 0, "; ".join(texts), *turns)
    premises = {premise for each in parts for premise in each.premises} - {*claims_of(parts)}
    last = Inference(tuple(claims_of(parts)), argument, tuple(sorted(premises)))
    return [*(each for each in proof if each not in parts), last]


def tell(
    proof: Sequence[Inference], goals: Collection[Claim], palette: Palette, pegs: int, cite: bool
) -> list[Step]:
    """Turn a proof into steps, each with its sentences and its facts.

    If the steps will be shown with their numbers, they can `cite` each other: "there is no red
    (step 1)".
    """
    line = main_line(proof, goals)
    asides = [each for each in proof if each not in line]
    step_of = {claim: number for number, each in enumerate(line, 1) for claim in each.claims}
    notes = {claim: aside.argument.text for aside in asides for claim in aside.claims}
    steps = []
    for each in map(in_full, line):
        needs = {claim: step_of[claim] for claim in each.premises if claim in step_of}
        noted = {claim: notes[claim] for claim in each.premises if claim in notes}
        message = put_into_words(each, needs if cite else {}, noted, palette)
        facts, choice = as_facts(each.claims, palette, pegs), None
        if left := each.remainder:
            choice = Choice(left.true, [as_facts([c], palette, pegs)[0] for c in left.claims])
        turns = sorted(_rows_read(each, asides))
        steps.append(Step(message, facts, turns, sorted({*needs.values()}), choice))
    return steps


def in_full(inference: Inference) -> Inference:
    """If an inference comes from a row that scored every peg, make it name all of that row's pegs.

    Otherwise it would name only the new ones, and the player would think that one was forgotten.
    """
    if "whole" in inference.argument.words and not inference.chain:
        return Inference(tuple(sorted(inference.argument.claims)), inference.argument)
    return inference


def _users_of(inference: Inference, among: Iterable[Inference]) -> list[Inference]:
    """Return the inferences that take one of this one's claims as a premise."""
    return [each for each in among if set(each.premises) & set(inference.claims)]


def _rows_read(inference: Inference, asides: Iterable[Inference]) -> set[int]:
    """Return the numbers of the rows that an inference uses, itself or through its asides."""
    return inference.turns.union(*(aside.turns for aside in _sources_of(inference, asides)))


def _sources_of(inference: Inference, among: Iterable[Inference]) -> list[Inference]:
    """Return the inferences that show one of this one's premises."""
    return [each for each in among if set(each.claims) & set(inference.premises)]
