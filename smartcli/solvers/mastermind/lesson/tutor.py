"""The tutor tells a player what they could work out for themselves, and never gives the move."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from smartcli.engines.known import Claim, Known
from smartcli.engines.mastermind import Rules, Size, Turn
from smartcli.engines.palette import Palette
from smartcli.engines.text import counted
from smartcli.solvers.mastermind.lesson.claims import codes_where, implications
from smartcli.solvers.mastermind.lesson.clauses import say
from smartcli.solvers.mastermind.lesson.facts import ColorFact, PlaceFact, exact_facts
from smartcli.solvers.mastermind.lesson.grouping import end_to_end, side_by_side, with_every_peg
from smartcli.solvers.mastermind.lesson.inferences import Choice, Inference
from smartcli.solvers.mastermind.lesson.lessons import Lesson, goes_without_saying
from smartcli.solvers.mastermind.lesson.steps import Step, as_steps, grounds_of
from smartcli.solvers.mastermind.lesson.summary import sum_up
from smartcli.solvers.mastermind.position import GameSoFar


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
    tutor = Tutor(GameSoFar.of(Rules.of(size, palette, repeats=repeats), turns))
    message, steps = tutor.explain()
    return Nudge(message, tutor.game.now.count, tutor.facts, steps)


class Tutor:
    """Tells the lesson of one position: all at once as an explanation, or one nudge at a time.

    `told` is what the player has heard so far, after this row or earlier ones, with what plainly
    follows from it. Pass it on to the next position's tutor, which will not say it again. Nor does
    a nudge say what a `grid` in front of the player shows.

    `said` is what this tutor has put into words. Once it `has_finished`, the player has had the
    closing line, and another nudge would only repeat that. `codes_left` says how many codes fit.
    """

    def __init__(
        self, game: GameSoFar, told: Sequence[Inference] = (), grid: Known | None = None
    ) -> None:
        self.game = game
        self.told = (*told, *goes_without_saying(told, game.rules))
        self.said: list[Inference] = []
        self.has_finished = False
        self.codes_left = f"{counted(game.now.count, 'code still fits', 'codes still fit')}."
        if game.turns and game.now is game.positions[-2] and game.now.count > 1:
            self.codes_left += f" Guess {len(game.turns)} ruled out nothing new."
        self._in_sight = list(filter(grid.shows, implications(game.rules.size))) if grid else []
        self._lesson = Lesson(game)
        self._is_solved = game.now.count == 1 and self._lesson.is_complete

    @cached_property
    def facts(self) -> list[ColorFact | PlaceFact]:
        """All that is known of each color and each place, whether or not it can be argued."""
        return list(exact_facts(self.game))

    def explain(self) -> tuple[str, list[Step]]:
        """Return a message with the whole lesson, numbered and summed up, and its steps."""
        proof = self._arranged(self._lesson.inferences)
        self.said += proof
        steps = as_steps(proof, self.game.rules, cite=True)
        lines = [f"{number}. {step.message}" for number, step in enumerate(steps, 1)]
        lines += sum_up(proof, self.game.rules)
        if not (steps and self._is_solved):
            lines.append(self._ending)
        return "\n".join([*lines, self.codes_left]), steps

    def nudge(self) -> tuple[str, list[Step]]:
        """Return a message with the next step that the player has not had, and its steps.

        The last step is the new one. It rests on any before it, which the player knows already.
        With nothing left to tell, there are no steps.
        """
        new = next(self._untold, None)
        if not new:
            self.has_finished = True
            return self._ending, []
        rules = self.game.rules
        steps = as_steps([*grounds_of(new, self.told, rules.size), new], rules, cite=False)
        text = steps[-1].message
        if isinstance(new, Choice) and not (self.told or new.premises):
            # It only says a score again in other words, which is too little for a first nudge.
            text += f" {self._worth_finding_out()}"
        self.told += (new,)
        self.said.append(new)
        return text, steps

    @cached_property
    def _untold(self) -> Iterator[Inference]:
        """The steps that are still to be given as nudges."""
        return iter(self._arranged(self._lesson.untold(self.told, self._in_sight)))

    def _arranged(self, inferences: Iterable[Inference]) -> list[Inference]:
        """Group some of the lesson's inferences into steps."""
        steps = end_to_end(side_by_side(inferences), self._lesson.goals, self.game.rules.size)
        return [with_every_peg(each, self.game.turns) for each in steps]

    @cached_property
    def _ending(self) -> str:
        """What to say when the lesson is over."""
        now, noun = self.game.now, self.game.palette.noun
        if self._is_solved:
            return "Every place is known."
        if not self.game.turns:
            counts = Counter(now.best_guess()).values()
            repeated = sum(count > 1 for count in counts) * (len(counts) > 1)
            how = f", and uses {repeated} of them more than once" if repeated else ""
            return (
                f"Nothing is known yet. A good opening tries {counted(len(counts), noun)}{how}."
                " Which ones, and where, makes no difference.\n"
                "After it, prefer a guess that could be the code: one that would have given"
                " each earlier guess the result that it got."
            )
        if self._lesson.is_complete:
            over = f"The rows settle nothing more about which {noun}s are in the code, or where."
        else:
            over = "The rest needs trial and error, and hint will help."
        return f"{over} {self._worth_finding_out()}" if now.count > 1 else over

    def _worth_finding_out(self) -> str:
        """Name the question whose answer would most nearly halve the codes that fit."""
        now, palette = self.game.now, self.game.palette

        def unevenness(claim: Claim) -> int:
            return abs(now.count - 2 * (now.mask & codes_where(now.code_set, claim)).bit_count())

        claim = min(implications(now.rules.size), key=unevenness)
        return f"It is worth finding out whether {say([claim], palette)[0]}."
