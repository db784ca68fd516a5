"""What a player could work out for themselves, without the move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from textwrap import wrap
from typing import NamedTuple

from smartcli.engines.mastermind import Rules, Size, Turn
from smartcli.engines.palette import Palette
from smartcli.engines.text import counted
from smartcli.solvers.mastermind.claims import Claim, codes_where, implications, say
from smartcli.solvers.mastermind.explanations import explanation
from smartcli.solvers.mastermind.facts import ColorFact, PlaceFact, exact_facts
from smartcli.solvers.mastermind.findings import WORTH_TELLING, Findings
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.proofs import Inference, claims_of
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

_COLUMNS, _MOST_LINES = 80, 5  # Of a nudge, above its count of codes.
_NO_MORE = "Nothing more can be argued briefly."


class Nudge(NamedTuple):
    """What the rows show.

    `message` is for a person, and `steps` is the same argument for a program. `remaining` counts
    the codes that fit. `facts` is all that is known of each color and place, whether or not a step
    proves it.
    """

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

    Sentences name the pegs as the `palette` does, and a typed row is read in it. A `Turn` or a pair
    is read in digits, and the colors in facts are digits too. Raises `Illegal`, naming the rows at
    fault, if no code fits the turns.
    """
    tutor = Tutor(GameSoFar.of(Rules.of(size, palette, repeats=repeats), turns), [])
    message, steps = tutor.explain()
    return Nudge(message, tutor.game.now.count, tutor.facts, steps)


class Tutor:
    """Gives the nudges, or the explanation, for one position of a game.

    `told` lists what the player has heard so far, after this row or earlier ones. Each nudge adds
    to that list, so the caller can pass it on to the next position's tutor.
    """

    def __init__(self, game: GameSoFar, told: list[Inference]) -> None:
        self.game = game
        self._told = told
        self._pegs = game.rules.size.pegs
        self._findings = Findings(game, told)
        self._exhausted = not game.turns
        self._count = f"{counted(game.now.count, 'code still fits', 'codes still fit')}."
        if game.turns and game.now is game.positions[-2] and game.now.count > 1:
            self._count += f" Guess {len(game.turns)} ruled out nothing new."

    @cached_property
    def facts(self) -> list[ColorFact | PlaceFact]:
        """All that is known of each color and each place, whether or not it can be argued."""
        return list(exact_facts(self.game))

    def explain(self) -> tuple[str, list[Step]]:
        """Prove the code if we can. Otherwise prove the few most useful facts and choices."""
        proof, goals = explanation(self._findings)
        steps = tell(joined(proof, goals), goals, self.game.palette, self._pegs, cite=True)
        lines = [f"{number}. {step.message}" for number, step in enumerate(steps, 1)]
        if not steps or (self.game.now.count == 1 and not self._findings.whole_code()):
            lines.append(self._what_next)
        proved = list(map(in_full, proof))
        lines += sum_up(proved, self._findings.prover.closure(claims_of(proved)), self.game.rules)
        return "\n".join([*lines, self._count]), steps

    def nudge(self) -> tuple[str, list[Step]]:
        """Return a message with one new deduction, and its steps.

        The last step is the new one. Any before it were told earlier, and it rests on them. With
        nothing left to tell, there are no steps.
        """
        steps = [] if self._exhausted else self._next_steps()
        self._exhausted = not steps
        text = steps[-1].message if steps else self._what_next
        if steps and steps[-1].choice and len(self.game.turns) == 1:
            text += f" {self._worth_finding_out()}"  # One row's choices say little more than it.
        return f"{text}\n{self._count}", steps

    def _next_steps(self) -> list[Step]:
        """Find the next thing to tell, and note that it is told."""
        told = claims_of(self._told)
        for proof, goals in self._options(told):
            if steps := self._as_nudge(proof, goals, told):
                for each in proof:
                    is_stated = each.remainder or set(each.claims) & set(goals)
                    if is_stated or not set(each.claims) <= set(told):
                        self._told.append(in_full(each)._replace(in_passing=not is_stated))
                self._findings.search_from(self._told)
                return steps
        return []

    def _options(self, told: list[Claim]) -> Iterator[tuple[list[Inference], Sequence[Claim]]]:
        """Yield proofs that might be told next, each with its goals, the most useful first.

        Single facts come before choices. A choice that can be read straight off its row, with
        nothing taken out, comes last.
        """
        yield from self._steps_towards(
            self._findings.whole_code() or claims_of(self._findings.conclusions(told)), told
        )
        earlier = [each for each in self._told if each.remainder]
        choices = self._findings.prover.choices(self._findings.found, told)
        worth = {each: self._findings.worth(each, told, earlier) for each in choices}
        for each in sorted(worth, key=lambda each: (not each.premises, -worth[each])):
            if worth[each] >= WORTH_TELLING:
                yield self._findings.proof([], [each]), []
                yield from self._steps_towards(each.premises, told)

    def _steps_towards(
        self, wanted: Sequence[Claim], told: list[Claim]
    ) -> Iterator[tuple[list[Inference], Sequence[Claim]]]:
        """Yield a proof for each step on the way to what is wanted, if it would be news."""
        findings, prune = self._findings, self._findings.prover.prune
        way = prune(findings.found, wanted)
        news = [each._replace(claims=self._news_in(each, told)) for each in main_line(way, wanted)]
        news = [each for each in news if each.claims and not findings.is_idle_limit(each)]
        for each in sorted(news, key=lambda each: -findings.worth(each, told)):
            alike = [other for other in news if other is each or are_alike(each, other)]
            ready = [other for other in alike if self._is_ready(prune(way, other.claims), told)]
            if len(ready) > 1:
                yield prune(way, claims_of(ready)), claims_of(ready)
            yield prune(way, each.claims), each.claims

    def _as_nudge(
        self, proof: list[Inference], goals: Sequence[Claim], told: list[Claim]
    ) -> list[Step]:
        """Put a proof into steps, or return an empty list if it will not do as a nudge.

        It will not do if its last step is too long, or rests on a step that the player has not had.
        """
        proof = merged(proof, goals)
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
        code_set, allowed = self._findings.first.code_set, self._findings.allowed_by(stated)
        return tuple(
            claim
            for claim in inference.claims
            if claim not in told and (claim.kind == "at" or allowed & codes_where(code_set, ~claim))
        )

    @cached_property
    def _what_next(self) -> str:
        """What to say when there is no deduction to give."""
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
