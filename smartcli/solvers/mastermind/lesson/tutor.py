"""The tutor tells a player what they could work out for themselves, and never gives the move."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from smartcli.engines.known import Known
from smartcli.engines.mastermind import Rules, Size, Turn
from smartcli.engines.palette import Code, Palette
from smartcli.engines.text import counted
from smartcli.solvers.mastermind.lesson.claims import implications
from smartcli.solvers.mastermind.lesson.facts import ColorFact, PlaceFact, exact_facts
from smartcli.solvers.mastermind.lesson.grouping import end_to_end, side_by_side, with_every_peg
from smartcli.solvers.mastermind.lesson.inferences import Choice, Inference
from smartcli.solvers.mastermind.lesson.lessons import Lesson, goes_without_saying
from smartcli.solvers.mastermind.lesson.shapes import Advice, Shape, advise_on_shape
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
    message, steps, _ = tutor.explain()
    return Nudge(message, tutor.game.now.count, tutor.facts, steps)


class Telling(NamedTuple):
    """A tutor's `message`. For a program, it comes with its `steps` and any `advice` in it."""

    message: str
    steps: list[Step]
    advice: Shape | None = None


class Tutor:
    """Tells the lesson of one position: all at once as an explanation, or one nudge at a time.

    `told` is what the player has heard so far, after this row or earlier ones, with what plainly
    follows from it. Pass it on to the next position's tutor, which will not say it again. Nor does
    a nudge say what a `grid` in front of the player shows.

    `said` is what this tutor has put into words. Once it `has_finished`, the player has had the
    closing line, and another nudge would only repeat that. `codes_left` says how many codes fit.
    If the closing line names the code, it does so with `draw`, or else in the board's symbols.
    """

    def __init__(
        self,
        game: GameSoFar,
        told: Sequence[Inference] = (),
        grid: Known | None = None,
        draw: Callable[[Code], str] | None = None,
    ) -> None:
        self.game = game
        self.told = (*told, *goes_without_saying(told, game.rules))
        self.said: list[Inference] = []
        self.has_finished = False
        self.codes_left = f"{counted(game.now.count, 'code still fits', 'codes still fit')}."
        if game.turns and game.now is game.positions[-2] and game.now.count > 1:
            self.codes_left += f" Guess {len(game.turns)} ruled out nothing new."
        in_sight = filter(grid.shows, implications(game.rules.size)) if grid else []
        self._draw = draw or game.palette.write
        self._lesson = Lesson(game, self.told, in_sight)
        self._is_solved = game.now.count == 1 and self._lesson.is_complete

    @cached_property
    def facts(self) -> list[ColorFact | PlaceFact]:
        """All that is known of each color and each place, whether or not it can be argued."""
        return list(exact_facts(self.game))

    def explain(self) -> Telling:
        """Tell the whole lesson, numbered and summed up."""
        proof = self._arranged(self._lesson.inferences)
        self.said += proof
        steps = as_steps(proof, self.game.rules, cite=True)
        lines = [f"{number}. {step.message}" for number, step in enumerate(steps, 1)]
        lines += sum_up(proof, self.game.rules)
        ending = self._ending()
        if not (steps and self._is_solved):
            lines.append(ending.message)
        return Telling("\n".join([*lines, self.codes_left]), steps, ending.advice)

    def nudge(self) -> Telling:
        """Tell the next step that the player has not had.

        The last of the steps is the new one. It rests on any before it, which the player knows
        already. With nothing left to tell, there are no steps.
        """
        new = next(self._untold, None)
        if not new:
            self.has_finished = True
            return self._ending()
        rules = self.game.rules
        steps = as_steps([*grounds_of(new, self.told, rules.size), new], rules, cite=False)
        # A bare choice only says a score again, which is too little for a first nudge.
        is_too_little = isinstance(new, Choice) and not (self.told or new.premises)
        self.told += (new,)
        self.said.append(new)
        text = steps[-1].message
        return self._with_advice(text, steps) if is_too_little else Telling(text, steps)

    @cached_property
    def _untold(self) -> Iterator[Inference]:
        """The steps that are still to be given as nudges."""
        return iter(self._arranged(self._lesson.untold()))

    def _arranged(self, inferences: Iterable[Inference]) -> list[Inference]:
        """Group some of the lesson's inferences into steps."""
        steps = end_to_end(side_by_side(inferences), self._lesson.goals, self.game.rules.size)
        return [with_every_peg(each, self.game.turns) for each in steps]

    def _ending(self) -> Telling:
        """Say that the lesson is over, and how to go on."""
        noun = self.game.palette.noun
        if self._is_solved:
            over = f"Every place is known: the code is {self._draw(next(self.game.now.codes()))}."
        elif not self.game.turns:
            over = "Nothing is known yet."
        elif self._lesson.is_complete and self._lesson.is_exact:
            over = "The rows hold no other clue."
        elif self._lesson.is_complete:
            over = f"The rows hold other clues, but none that settles a {noun} or a place."
        else:
            over = "The rest needs trial and error, and hint will help."
        return self._with_advice(over, [])

    def _with_advice(self, text: str, steps: list[Step]) -> Telling:
        """Add advice on the next guess, unless only one code fits: any would give that away."""
        if self.game.now.count == 1:
            return Telling(text, steps)
        return Telling(f"{text} {self._advice.message}", steps, self._advice.shape)

    @cached_property
    def _advice(self) -> Advice:
        return advise_on_shape(self.game)
