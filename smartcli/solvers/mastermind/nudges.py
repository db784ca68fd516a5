"""What a player could work out for themselves, without the move."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, reduce
from math import log2
from operator import and_
from textwrap import wrap
from typing import NamedTuple

from smartcli.engines.mastermind import Rules, Size, Turn
from smartcli.engines.palette import Palette
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind.claims import Claim, holders, implications, say
from smartcli.solvers.mastermind.facts import ColorFact, PlaceFact, exact_facts, rows_of, truth_of
from smartcli.solvers.mastermind.position import Trail
from smartcli.solvers.mastermind.proofs import Inference, Prover, claims_of
from smartcli.solvers.mastermind.steps import Place, Step, as_facts, joined, main_line, tell

_WORK = 30_000  # In one search: suppositions, times the claims that can be made on the board.
_WORTH_TELLING = 0.12  # Bits, as when a fact rules out one code in twelve.
_MOST_STEPS = 6  # In an explanation, unless its first fact takes more.
_COLUMNS, _MOST_LINES = 80, 5  # Of a nudge, above its count of codes.
_NO_MORE = "Nothing more can be argued briefly."


class Nudge(NamedTuple):
    """A `message` for a person, with its `steps`; the codes `remaining`; and all the `facts`."""

    message: str
    remaining: int
    facts: list[ColorFact | PlaceFact]
    steps: Sequence[Step] = ()


def nudge(
    size: Size,
    turns: Sequence[Turn | str] = (),
    *,
    repeats: bool = True,
    palette: Palette | None = None,
) -> Nudge:
    """Say what the turns show, as `--explain` does.

    Typed turns are read, and sentences name the pegs, as the palette does; codes stay in digits.
    Raises `Illegal`, naming the rows at fault, if no code fits the turns.
    """
    tutor = Tutor(Trail.of(Rules.of(size, palette, repeats=repeats), turns), [])
    message, steps = tutor.explain()
    return Nudge(message, tutor.trail.now.count, tutor.facts, steps)


class Tutor:
    """Argues about one position. `told` is what the player has been told, and it grows."""

    def __init__(self, trail: Trail, told: list[Inference]) -> None:
        self.trail = trail
        self._told = told
        self._pegs = trail.rules.size.pegs
        self._prover = Prover(trail.rules, rows_of(trail))
        self._truth = truth_of(trail.now)
        self._tries = _WORK // len(implications(trail.rules.size))
        self._found = self._prover.search(self._truth, told, self._tries)
        self._lessons = self._lesson()
        self._exhausted = not trail.turns
        self._count = f"{counted(trail.now.count, 'code still fits', 'codes still fit')}."
        if trail.turns and trail.now is trail.positions[-2] and trail.now.count > 1:
            self._count += f" Guess {len(trail.turns)} ruled out nothing new."

    @cached_property
    def facts(self) -> list[ColorFact | PlaceFact]:
        """All that has narrowed, whether or not it can be argued."""
        return list(exact_facts(self.trail))

    def explain(self) -> tuple[str, list[Step]]:
        """Prove the code if we can, and otherwise the few most useful facts."""
        goals = self._whole_code()
        for each in [] if goals else self._conclusions([]):
            is_new = self._worth(each, goals) >= _WORTH_TELLING
            if is_new and (not goals or len(self._proof([*goals, *each.claims])) <= _MOST_STEPS):
                goals += each.claims
        steps = self._proof(goals) + self._lessons
        lines = [f"{number}. {step.message}" for number, step in enumerate(steps, 1)]
        if not steps or (self.trail.now.count == 1 and not self._whole_code()):
            lines.append(self._what_next)
        known = self._prover.closure(claims_of(self._prover.prune(self._found, goals)))
        return "\n".join([*lines, *self._places(known), self._count]), steps

    def nudge(self) -> tuple[str, list[Step]]:
        """Tell one new deduction. The steps end with it, after those told that it rests on."""
        steps = [self._lessons.pop()] if self._lessons else []
        if not (steps or self._exhausted):
            steps = self._deduce()
            self._exhausted = not steps
        return f"{steps[-1].message if steps else self._what_next}\n{self._count}", steps

    def _deduce(self) -> list[Step]:
        """Of the steps towards anything worth telling, take the most useful that is ready."""
        told, palette = claims_of(self._told), self.trail.palette
        wanted = self._whole_code() or claims_of(self._conclusions(told))
        way = self._prover.prune(self._found, wanted)
        untold = [each for each in main_line(way, wanted) if not set(each.claims) <= set(told)]
        for each in sorted(untold, key=lambda each: -self._worth(each, told)):
            proof = self._prover.prune(way, each.claims)
            *earlier, _ = main_line(proof, each.claims)
            steps = tell(proof, each.claims, palette, self._pegs, cite=False)
            brief = len(wrap(steps[-1].message, _COLUMNS, break_on_hyphens=False)) <= _MOST_LINES
            if brief and set(claims_of(earlier)) <= set(told):
                self._told += [step for step in proof if not set(step.claims) <= set(told)]
                self._found = self._prover.search(self._truth, self._told, self._tries)
                return steps
        return []

    def _whole_code(self) -> list[Claim]:
        """Return the color of every place, if all can be argued."""
        places = [claim for claim in claims_of(self._found) if claim.kind == "at"]
        return places if len(places) == self._pegs else []

    def _proof(self, goals: Sequence[Claim]) -> list[Step]:
        proof = joined(self._prover.prune(self._found, goals), goals)
        return tell(proof, goals, self.trail.palette, self._pegs, cite=True)

    def _conclusions(self, known: list[Claim]) -> list[Inference]:
        """List what is worth telling, best first, less mere limits and what is outdone."""
        implied = implications(self.trail.rules.size)
        outdone = {c for claim in claims_of(self._found) for c in implied[claim] if c != claim}
        limits = (claim for claim in implied if claim.kind == "most" and claim.number)
        outdone.update(c for c in limits if c._replace(kind="least") not in self._truth)
        found = (e._replace(claims=tuple(sorted({*e.claims} - outdone))) for e in self._found)
        worth = {each: self._worth(each, known) for each in found if each.claims}
        return sorted((e for e in worth if worth[e] >= _WORTH_TELLING), key=lambda e: -worth[e])

    def _worth(self, inference: Inference, known: list[Claim]) -> float:
        """Return the bits that it adds to what is known, for each two new links in its proof."""
        first = self.trail.positions[0]
        before = reduce(and_, (holders(first.field, claim) for claim in known), first.mask)
        after = reduce(and_, (holders(first.field, claim) for claim in inference.claims), before)
        proof = self._prover.prune(self._found, inference.claims)
        new = [each for each in proof if not set(each.claims) <= set(known)]
        links = sum(len(each.chain) or bool(each.premises) for each in new)
        return round(log2(before.bit_count() / after.bit_count()) / max(1, links / 2), 6)

    def _lesson(self) -> list[Step]:
        """Say what the last row's result counts, while none of its colors is decided."""
        number, name = len(self.trail.turns), self.trail.palette.name
        bounds = ("most", 0), ("least", 1)
        decided = {color for kind, color, count in self._truth if (kind, count) in bounds}
        if not number or decided & set((last := self.trail.turns[-1]).guess):
            return []
        pegs, counts = sum(last.score), Counter(last.guess)
        why = f"guess {number} scored {counted(pegs, 'peg')}, counting black and white"
        if min(counts.values()) > pegs:
            either = listing(map(name, counts), "or")
            lesson = f"Exactly {counted(pegs, 'peg is', 'pegs are')} {either}"
            return [Step(f"{lesson}: {why}, and had each to spare.", [], [number], [])]
        lesson = f"The code has exactly {pegs} of the pegs {listing(map(name, last.guess))}"
        return [Step(f"{lesson}: {why}.", [], [number], [])] if number == 1 else []

    def _places(self, known: frozenset[Claim]) -> list[str]:
        """Sum up each place about which more is known than which colors the code lacks."""
        palette, lines = self.trail.palette, []
        present = [color for color in palette.digits if Claim("most", color, 0) not in known]
        for fact in as_facts(known, palette, self._pegs):
            if isinstance(fact, Place) and (fact.colors != present or not present[1:]):
                gone = [palette.name(color) for color in palette.digits if color not in fact.colors]
                left = list(map(palette.name, fact.colors))
                shown, no = (gone, "not ") if 0 < len(gone) < len(left) else (left, "")
                lines.append(f"Place {fact.place}: {no}{listing(shown, 'or')}")
        return lines

    @cached_property
    def _what_next(self) -> str:
        """Say that the arguments have run out, and what a guess could usefully ask."""
        now, palette = self.trail.now, self.trail.palette
        if now.count == 1:
            told = [claim for claim in claims_of(self._told) if claim.kind == "at"]
            if len(told) == self._pegs or not now.turns:
                return "Every place is known."
            return f"{_NO_MORE} Only one code fits, so try each place's colors against the rows."
        if not self.trail.turns:
            counts = Counter(now.best_guess()).values()
            repeated = sum(count > 1 for count in counts) * (len(counts) > 1)
            how = f", and uses {repeated} of them more than once" if repeated else ""
            return (
                f"Nothing is known yet. A good opening tries {counted(len(counts), 'color')}{how}."
                " Which ones, and where, makes no difference.\n"
                "After it, prefer a guess that could be the code: one that would have given"
                " each earlier guess the result that it got."
            )

        def unevenness(claim: Claim) -> int:
            return abs(now.count - 2 * (now.mask & holders(now.field, claim)).bit_count())

        claim = min(implications(now.rules.size), key=unevenness)
        return f"{_NO_MORE} It is worth finding out whether {say([claim], palette)[0]}."
