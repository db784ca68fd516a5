"""Telling a proof, as steps that a person can follow and a program can check."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from smartcli.engines.palette import Palette
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.arguments import Argument, Remainder
from smartcli.solvers.mastermind.claims import NUMBERS, Claim, numbers, say
from smartcli.solvers.mastermind.proofs import MOST_ROWS_READ, Inference, claims_of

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
    """Gather claims by their color or their place."""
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
    """Return the inferences that get a step. The rest are seen at a glance, and become asides."""

    def is_aside(inference: Inference) -> bool:
        slight = all(kind in ("not at", "most") and number for kind, _, number in inference.claims)
        apart = inference.premises or inference.chain or set(inference.claims) & set(goals)
        return not (apart or inference.remainder) and (
            slight or len(_served(inference, proof)) == 1
        )

    asides = list(filter(is_aside, proof))
    for each in proof:
        while (used := _sources(each, asides)) and len(_rows(each, used)) > MOST_ROWS_READ:
            asides.remove(used[-1])
    return [each for each in proof if each not in asides]


def joined(proof: Sequence[Inference], goals: Collection[Claim]) -> Sequence[Inference]:
    """Make one step of an easy one and the only one that it serves, if that is easy too."""
    line = main_line(proof, goals)
    asides = [each for each in proof if each not in line]
    for lead in line:
        last, *others = _served(lead, proof) or [lead]
        if last.remainder:
            continue
        if others or lead not in proof or lead.chain or last.chain or set(lead.claims) & set(goals):
            continue
        premises = tuple(sorted({*lead.premises, *last.premises} - {*lead.claims}))
        both = last._replace(premises=premises, chain=(lead, last))
        if len(_rows(both, asides)) <= MOST_ROWS_READ and len(premises) <= _MOST_PREMISES:
            proof = [both if each is last else each for each in proof if each is not lead]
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
    """Make one last inference of all those that show the goals. They must be alike."""
    parts = [each for each in proof if set(each.claims) & set(goals)]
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
    """Put a proof into words. Steps that will be shown with their numbers can `cite` each other."""
    line = main_line(proof, goals)
    asides = [each for each in proof if each not in line]
    step_of = {claim: number for number, each in enumerate(line, 1) for claim in each.claims}
    notes = {claim: aside.argument.text for aside in asides for claim in aside.claims}
    steps = []
    for each in map(in_full, line):
        needs = {claim: step_of[claim] for claim in each.premises if claim in step_of}
        noted = {claim: notes[claim] for claim in each.premises if claim in notes}
        message = _word(each, needs if cite else {}, noted, palette)
        facts, choice = as_facts(each.claims, palette, pegs), None
        if left := each.remainder:
            choice = Choice(left.true, [as_facts([c], palette, pegs)[0] for c in left.claims])
        turns = sorted(_rows(each, asides))
        steps.append(Step(message, facts, turns, sorted({*needs.values()}), choice))
    return steps


def in_full(inference: Inference) -> Inference:
    """If a row scored every peg, claim all of them, though some may be known or not needed."""
    if "whole" in inference.argument.words and not inference.chain:
        return Inference(tuple(sorted(inference.argument.claims)), inference.argument)
    return inference


def _served(inference: Inference, among: Iterable[Inference]) -> list[Inference]:
    return [each for each in among if set(each.premises) & set(inference.claims)]


def _rows(inference: Inference, asides: Iterable[Inference]) -> set[int]:
    return inference.turns.union(*(aside.turns for aside in _sources(inference, asides)))


def _sources(inference: Inference, among: Iterable[Inference]) -> list[Inference]:
    return [each for each in among if set(each.claims) & set(inference.premises)]


def _word(
    inference: Inference, steps: Mapping[Claim, int], notes: Mapping[Claim, str], palette: Palette
) -> str:
    """Give the claim, then why. Each premise comes with its step, or with a note on its row."""

    def why(link: Inference, just_said: Collection[Claim] = ()) -> str:
        groups: dict[str, list[Claim]] = defaultdict(list)
        for premise in sorted(set(link.premises) - set(just_said)):
            # What the link's own argument has shown need not be given as a reason for it.
            if (note := notes.get(premise, "")) != link.argument.text or not link.remainder:
                groups[note].append(premise)
        clauses = say(known := groups.pop("", []), palette)
        if cited := sorted({steps[claim] for claim in known if claim in steps}):
            clauses[-1] += f" (step{'s' * (len(cited) > 1)} {listing(cited)})"
        clauses += [f"{_join(say(group, palette))} ({note})" for note, group in groups.items()]
        return _join(clauses if link.clash else [link.argument.text, *clauses])

    if inference.remainder:
        choice = say_choice(inference.remainder, palette)
        between = ". That is because" if ":" in choice else ":"
        return sentence(f"{choice}{between} {why(inference)}", palette)
    head, chain = _join(say(inference.claims, palette)), inference.chain
    if not chain:
        gist = inference.argument.words.get(inference.claims[0].kind.replace(" ", "_"))
        reason = ", so ".join(filter(None, [why(inference), gist]))
        text = sentence(f"{head.removeprefix('there is ')}: {reason}", palette)
        return " ".join(filter(None, [text, inference.argument.words.get("whole")]))
    just_said: Collection[Claim] = (~inference.claims[0],) if chain[-1].clash else ()
    texts = [head, *(f"suppose {clause}" for clause in say(just_said, palette))]
    for link in chain:
        reason, result = why(link, just_said), link.clash or _join(say(link.claims, palette))
        text = f"{reason}, so {result}" if reason else f"then {result}"
        texts.append(f"but {text}" if link.clash else text)
        just_said = link.claims
    return " ".join(sentence(text, palette) for text in texts)


def say_choice(left: Remainder, palette: Palette) -> str:
    """Return a clause such as "either place 1 is red or place 2 is green, but not both"."""
    clauses = [say([claim], palette)[0] for claim in left.claims]
    names = [palette.name(claim.color) for claim in left.claims]
    count, verb = NUMBERS[left.true], "is" if left.true == 1 else "are"
    if all((claim.kind, claim.number) == ("least", 1) for claim in left.claims):
        if len(names) == 2:
            return f"either {names[0]} or {names[1]} is in the code, but not both"
        return f"exactly {count} of {listing(names)} {verb} in the code"
    if len(clauses) == 2:
        return f"either {clauses[0]} or {clauses[1]}, but not both"
    return f"exactly {count} of these {verb} true: {', '.join(clauses[:-1])}, and {clauses[-1]}"


def _join(clauses: Iterable[str]) -> str:
    *first, last = list(filter(None, clauses)) or [""]
    # Semicolons keep the clauses apart where they may have commas of their own.
    mark = ";" if len(first) > 1 or ", and " in last else ","
    return "".join(f"{clause}{mark} " for clause in first) + f"and {last}" if first else last


def sentence(text: str, palette: Palette) -> str:
    """Add a full stop and a capital, but never change the case of a symbol."""
    is_symbol = text.split()[0].rstrip(",") in palette.symbols
    return f"{text if is_symbol else text[0].upper() + text[1:]}."
