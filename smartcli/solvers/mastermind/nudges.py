"""What a player could work out for themselves, without the move."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from math import log2
from operator import and_
from textwrap import wrap
from typing import NamedTuple

from smartcli.engines.mastermind import Rules, Size, Turn
from smartcli.engines.palette import Palette
from smartcli.engines.text import counted
from smartcli.solvers.mastermind.claims import Claim, codes_where, exactly, implications, say
from smartcli.solvers.mastermind.codeset import Mask
from smartcli.solvers.mastermind.facts import ColorFact, PlaceFact, exact_facts, rows_of, truth_of
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.proofs import Inference, Prover, claims_of
from smartcli.solvers.mastermind.steps import (
    Step,
    are_alike,
    in_full,
    joined,
    main_line,
    merged,
    tell,
)
from smartcli.solvers.mastermind.summary import sum_up

_WORK = 30_000  # In one search: suppositions, times the claims that can be made on the board.
_WORTH_TELLING = 0.12  # Bits, as when a fact rules out one code in twelve.
_MOST_STEPS = 6  # In an explanation, unless its first fact takes more.
_MOST_CHOICES = 2  # Among those steps.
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
    tutor = Tutor(GameSoFar.of(Rules.of(size, palette, repeats=repeats), turns), [])
    message, steps = tutor.explain()
    return Nudge(message, tutor.game.now.count, tutor.facts, steps)


class Tutor:
    """Argues about one position. `told` is what the player has been told so far, and it grows."""

    def __init__(self, game: GameSoFar, told: list[Inference]) -> None:
        self.game = game
        self._told = told
        self._first = game.positions[0]
        self._pegs = game.rules.size.pegs
        self._prover = Prover(game.rules, rows_of(game))
        self._truth = truth_of(game.now)
        self._tries = _WORK // len(implications(game.rules.size))
        self._found = self._prover.search(self._truth, told, self._tries)
        self._exhausted = not game.turns
        self._count = f"{counted(game.now.count, 'code still fits', 'codes still fit')}."
        if game.turns and game.now is game.positions[-2] and game.now.count > 1:
            self._count += f" Guess {len(game.turns)} ruled out nothing new."

    @cached_property
    def facts(self) -> list[ColorFact | PlaceFact]:
        """All that has narrowed, whether or not it can be argued."""
        return list(exact_facts(self.game))

    def explain(self) -> tuple[str, list[Step]]:
        """Prove the code if we can. Otherwise prove the few most useful facts and choices."""
        if goals := self._whole_code():
            choices = []
        else:
            goals = self._useful_facts()
            choices = self._useful_choices(goals)
        proof = self._proof(goals, choices)
        steps = tell(joined(proof, goals), goals, self.game.palette, self._pegs, cite=True)
        lines = [f"{number}. {step.message}" for number, step in enumerate(steps, 1)]
        if not steps or (self.game.now.count == 1 and not self._whole_code()):
            lines.append(self._what_next)
        proved = list(map(in_full, proof))
        lines += sum_up(proved, self._prover.closure(claims_of(proved)), self.game.rules)
        return "\n".join([*lines, self._count]), steps

    def nudge(self) -> tuple[str, list[Step]]:
        """Tell one new deduction. The steps end with it, after those told that it rests on."""
        steps = [] if self._exhausted else self._next_steps()
        self._exhausted = not steps
        text = steps[-1].message if steps else self._what_next
        if steps and steps[-1].choice and len(self.game.turns) == 1:
            text += f" {self._worth_finding_out()}"  # One row's choices say little more than it.
        return f"{text}\n{self._count}", steps

    def _useful_facts(self) -> list[Claim]:
        """Pick facts to explain, best first, for as long as a step is left over for a choice."""
        goals: list[Claim] = []
        for each in self._conclusions([]):
            more = [*goals, *each.claims]
            proof = self._proof(more, [])
            fits = not goals or len(main_line(joined(proof, more), more)) < _MOST_STEPS
            is_dull = any(map(self._is_idle_limit, main_line(proof, more)))
            if fits and not is_dull and self._worth(each, goals) >= _WORTH_TELLING:
                goals = more
        return goals

    def _useful_choices(self, goals: list[Claim]) -> list[Inference]:
        """Pick choices to explain after those facts, beginning with any about the latest row."""
        shown = self._proof(goals, [])
        known, latest = claims_of(shown), len(self.game.turns)
        options = [*self._prover.choices(self._found, known), *self._prover.choices(shown, known)]
        options.sort(key=lambda each: -self._worth(each, known))
        options.sort(key=lambda each: (latest not in each.turns, not each.premises))
        picked: list[Inference] = []
        for each in options:
            proof = self._proof(goals, [*picked, each])
            has_room = len(main_line(joined(proof, goals), goals)) <= _MOST_STEPS
            is_useful = self._worth(each, known, picked) >= _WORTH_TELLING
            if has_room and is_useful and len(picked) < _MOST_CHOICES:
                picked.append(each)
        return picked

    def _proof(self, goals: Sequence[Claim], choices: Sequence[Inference]) -> list[Inference]:
        """Return all that it takes to prove some facts and some choices, with the choices last."""
        premises = [premise for choice in choices for premise in choice.premises]
        return [*self._prover.prune(self._found, [*goals, *premises]), *choices]

    def _next_steps(self) -> list[Step]:
        """Find the next thing to tell, and note that it is told."""
        told = claims_of(self._told)
        for proof, goals in self._options(told):
            if steps := self._as_nudge(proof, goals, told):
                *reasons, last = (in_full(each) for each in proof)
                asides = (each for each in reasons if not set(each.claims) <= set(told))
                self._told += [*(each._replace(in_passing=True) for each in asides), last]
                self._found = self._prover.search(self._truth, self._told, self._tries)
                return steps
        return []

    def _options(self, told: list[Claim]) -> Iterator[tuple[list[Inference], Sequence[Claim]]]:
        """Yield proofs that might be told next, each with its goals, the most useful first.

        Single facts come before choices. A choice that can be read straight off its row, with
        nothing taken out, comes last.
        """
        yield from self._steps_towards(
            self._whole_code() or claims_of(self._conclusions(told)), told
        )
        earlier = [each for each in self._told if each.remainder]
        choices = self._prover.choices(self._found, told)
        worth = {each: self._worth(each, told, earlier) for each in choices}
        for each in sorted(worth, key=lambda each: (not each.premises, -worth[each])):
            if worth[each] >= _WORTH_TELLING:
                yield self._proof([], [each]), []
                yield from self._steps_towards(each.premises, told)

    def _steps_towards(
        self, wanted: Sequence[Claim], told: list[Claim]
    ) -> Iterator[tuple[list[Inference], Sequence[Claim]]]:
        """Yield a proof for each step on the way to what is wanted, if it would be news."""
        way = self._prover.prune(self._found, wanted)
        news = [each._replace(claims=self._news_in(each, told)) for each in main_line(way, wanted)]
        news = [each for each in news if each.claims and not self._is_idle_limit(each)]
        for each in sorted(news, key=lambda each: -self._worth(each, told)):
            alike = [other for other in news if other is each or are_alike(each, other)]
            alike = [e for e in alike if self._is_ready(self._prover.prune(way, e.claims), told)]
            if len(alike) > 1:
                goals = claims_of(alike)
                yield merged(self._prover.prune(way, goals), goals), goals
            yield self._prover.prune(way, each.claims), each.claims

    def _as_nudge(
        self, proof: list[Inference], goals: Sequence[Claim], told: list[Claim]
    ) -> list[Step]:
        """Put a proof into steps, or return none if its last is too long or comes too soon."""
        steps = tell(proof, goals, self.game.palette, self._pegs, cite=False)
        is_brief = len(wrap(steps[-1].message, _COLUMNS, break_on_hyphens=False)) <= _MOST_LINES
        return steps if is_brief and self._is_ready(proof, told) else []

    def _is_ready(self, proof: list[Inference], told: list[Claim]) -> bool:
        """Tell whether the player knows every step of a proof but its last."""
        *earlier, _ = main_line(proof, proof[-1].claims)
        return not any(self._news_in(each, told) for each in earlier)

    def _news_in(self, inference: Inference, told: list[Claim]) -> tuple[Claim, ...]:
        """Return the claims that were not told, and are no weaker form of what was.

        "Green appears at least twice" is no news after "places 3 and 4 are green". But the color of
        a place is always worth saying, even when every other color has been ruled out there.
        """
        stated = claims_of(each for each in self._told if not each.in_passing)
        code_set, allowed = self._first.code_set, self._allowed_by(stated)
        return tuple(
            claim
            for claim in inference.claims
            if claim not in told and (claim.kind == "at" or allowed & codes_where(code_set, ~claim))
        )

    def _is_idle_limit(self, inference: Inference) -> bool:
        """Tell whether it says only such things as "yellow appears at most 3 times"."""
        limits = [c for c in inference.claims if c.kind == "most" and c.number > self._pegs / 2]
        return bool(limits) and len(limits) == len(inference.claims)

    def _whole_code(self) -> list[Claim]:
        """Return the color of every place, if all can be argued."""
        places = list(dict.fromkeys(c for c in claims_of(self._found) if c.kind == "at"))
        return places if len(places) == self._pegs else []

    def _conclusions(self, known: list[Claim]) -> list[Inference]:
        """List the facts that are worth telling, best first.

        It leaves out a claim that a stronger one implies, and a limit such as "at most twice" if
        that is not the exact count.
        """
        implied = implications(self.game.rules.size)
        outdone = {c for claim in claims_of(self._found) for c in implied[claim] if c != claim}
        limits = (claim for claim in implied if claim.kind == "most" and claim.number)
        outdone.update(c for c in limits if c._replace(kind="least") not in self._truth)
        found = (e._replace(claims=tuple(sorted({*e.claims} - outdone))) for e in self._found)
        worth = {each: self._worth(each, known) for each in found if each.claims}
        return sorted((e for e in worth if worth[e] >= _WORTH_TELLING), key=lambda e: -worth[e])

    def _worth(
        self, inference: Inference, known: list[Claim], choices: Sequence[Inference] = ()
    ) -> float:
        """Return what it adds to the `known` claims and `choices`, for the effort that it takes.

        Halving the codes that they allow is worth 1. That is divided by half the number of new
        links in its proof, if there are more than two.
        """
        before = self._allowed_by(known, choices)
        after = before & self._allowed_by(inference.claims, [inference])
        proof = self._proof(inference.claims, [inference] if inference.remainder else [])
        new = [each for each in proof if not set(each.claims) <= set(known)]
        links = sum(len(each.chain) or bool(each.premises) for each in new)
        return round(log2(before.bit_count() / after.bit_count()) / max(1, links / 2), 6)

    def _allowed_by(self, claims: Iterable[Claim], choices: Iterable[Inference] = ()) -> Mask:
        """Return the codes of which these claims and choices are true, whatever the rows say."""
        code_set = self._first.code_set
        masks = [codes_where(code_set, claim) for claim in claims]
        masks += [exactly(code_set, *each.remainder) for each in choices if each.remainder]
        return reduce(and_, masks, self._first.mask)

    @cached_property
    def _what_next(self) -> str:
        """Say that the arguments have run out, and what a guess could usefully ask."""
        now = self.game.now
        if now.count == 1:
            told = [claim for claim in claims_of(self._told) if claim.kind == "at"]
            if len(told) == self._pegs or not now.turns:
                return "Every place is known."
            return f"{_NO_MORE} Only one code fits, so try each place's colors against the rows."
        if not self.game.turns:
            counts = Counter(now.best_guess()).values()
            repeated = sum(count > 1 for count in counts) * (len(counts) > 1)
            how = f", and uses {repeated} of them more than once" if repeated else ""
            return (
                f"Nothing is known yet. A good opening tries {counted(len(counts), 'color')}{how}."
                " Which ones, and where, makes no difference.\n"
                "After it, prefer a guess that could be the code: one that would have given"
                " each earlier guess the result that it got."
            )
        return f"{_NO_MORE} {self._worth_finding_out()}"

    def _worth_finding_out(self) -> str:
        """Name the question whose answer would most nearly halve the codes that fit."""
        now, palette = self.game.now, self.game.palette

        def unevenness(claim: Claim) -> int:
            return abs(now.count - 2 * (now.mask & codes_where(now.code_set, claim)).bit_count())

        claim = min(implications(now.rules.size), key=unevenness)
        return f"It is worth finding out whether {say([claim], palette)[0]}."
