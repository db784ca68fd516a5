"""Telling a proof, as steps that a person can follow and a program can check."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from smartcli.engines.palette import Palette
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.claims import Claim, numbers, say
from smartcli.solvers.mastermind.proofs import MOST_ROWS_READ, Inference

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


class Step(NamedTuple):
    """A deduction. Its `facts` follow from its `turns`, and the facts of the steps that it `needs`.

    Those are earlier in the same list, and count from 1.
    """

    message: str
    facts: list[Count | Place]
    turns: list[int]
    needs: list[int]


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
        return not apart and (slight or len(_served(inference, proof)) == 1)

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
        if others or lead not in proof or lead.chain or last.chain or set(lead.claims) & set(goals):
            continue
        premises = tuple(sorted({*lead.premises, *last.premises} - {*lead.claims}))
        both = last._replace(premises=premises, chain=(lead, last))
        if len(_rows(both, asides)) <= MOST_ROWS_READ and len(premises) <= _MOST_PREMISES:
            proof = [both if each is last else each for each in proof if each is not lead]
    return proof


def tell(
    proof: Sequence[Inference], goals: Collection[Claim], palette: Palette, pegs: int, cite: bool
) -> list[Step]:
    """Put a proof into words. Steps that will be shown with their numbers can `cite` each other."""
    line = main_line(proof, goals)
    asides = [each for each in proof if each not in line]
    step_of = {claim: number for number, each in enumerate(line, 1) for claim in each.claims}
    notes = {claim: aside.argument.text for aside in asides for claim in aside.claims}
    steps = []
    for each in line:
        needs = {claim: step_of[claim] for claim in each.premises if claim in step_of}
        noted = {claim: notes[claim] for claim in each.premises if claim in notes}
        message = _word(each, needs if cite else {}, noted, palette)
        facts = as_facts(each.claims, palette, pegs)
        steps.append(Step(message, facts, sorted(_rows(each, asides)), sorted({*needs.values()})))
    return steps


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
            groups[notes.get(premise, "")].append(premise)
        clauses = say(known := groups.pop("", []), palette)
        if cited := sorted({steps[claim] for claim in known if claim in steps}):
            clauses[-1] += f" (step{'s' * (len(cited) > 1)} {listing(cited)})"
        clauses += [f"{_join(say(group, palette))} ({note})" for note, group in groups.items()]
        return _join(clauses if link.clash else [link.argument.text, *clauses])

    head, chain = _join(say(inference.claims, palette)), inference.chain
    if not chain:
        gist = inference.argument.words.get(inference.claims[0].kind.replace(" ", "_"))
        reason = ", so ".join(filter(None, [why(inference), gist]))
        return sentence(f"{head.removeprefix('there is ')}: {reason}", palette)
    just_said: Collection[Claim] = (~inference.claims[0],) if chain[-1].clash else ()
    texts = [head, *(f"suppose {clause}" for clause in say(just_said, palette))]
    for link in chain:
        reason, result = why(link, just_said), link.clash or _join(say(link.claims, palette))
        text = f"{reason}, so {result}" if reason else f"then {result}"
        texts.append(f"but {text}" if link.clash else text)
        just_said = link.claims
    return " ".join(sentence(text, palette) for text in texts)


def _join(clauses: Iterable[str]) -> str:
    *first, last = list(filter(None, clauses)) or [""]
    mark = ";" if first[1:] else ","  # A clause may have commas of its own.
    return "".join(f"{clause}{mark} " for clause in first) + f"and {last}" if first else last


def sentence(text: str, palette: Palette) -> str:
    """Add a full stop and a capital, but never change the case of a symbol."""
    is_symbol = text.split()[0].rstrip(",") in palette.symbols
    return f"{text if is_symbol else text[0].upper() + text[1:]}."
