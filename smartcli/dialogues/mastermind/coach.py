"""Showing Mastermind's hints, nudges and reviews."""

from collections.abc import Sequence
from typing import NamedTuple

from smartcli.console.mastermind_rows import draw_code
from smartcli.console.output import Output
from smartcli.dialogues.mastermind.review import show_reviews, show_verdict
from smartcli.engines.known import Known, is_narrow
from smartcli.engines.mastermind import Turn
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.advice import Hint, advise, aim_without_sure_win
from smartcli.solvers.mastermind.lesson.claims import members
from smartcli.solvers.mastermind.lesson.facts import truth_of
from smartcli.solvers.mastermind.lesson.inferences import Choice, Inference, claims_of
from smartcli.solvers.mastermind.lesson.reminders import reminders
from smartcli.solvers.mastermind.lesson.steps import Step
from smartcli.solvers.mastermind.lesson.summary import say_choices, say_known
from smartcli.solvers.mastermind.lesson.tutor import Telling, Tutor
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.reviews import Referee, Review

__all__ = ["Coach", "GameSoFar"]

_MOST_SHOWN = 12  # Codes.


class Coach:
    """Shows a `game`'s hints, nudges and review, and remembers what the player was told.

    If it `shows_all`, its grid has all that the rows settle, and a nudge skips none of that.
    """

    def __init__(self, output: Output, game: GameSoFar, shows_all: bool = False) -> None:
        self.game = game
        self._output = output
        self._shows_all = shows_all
        # What the player had been told by the end of each position.
        self._told: list[tuple[Inference, ...]] = [() for _ in game.positions]
        # What was put into words, and after how many turns. Only that is added to a game's grid.
        self._said: dict[Inference, int] = {}
        self._tutor: Tutor | None = None
        self._has_counted = False
        self._reviewed: tuple[Referee, list[Review]] | None = None

    def add(self, turn: Turn) -> None:
        """Take a turn, or refuse it as `GameSoFar.add` does."""
        self.game.add(turn)
        self._told.append(self._told[-1])
        self._forget()

    def replace(self, turns: Sequence[Turn]) -> None:
        """Do as `GameSoFar.replace` does, and forget what was told since the first changed turn."""
        same = self.game.replace(turns)
        self._told[same + 1 :] = [self._told[same]] * (len(turns) - same)
        self._said = {each: at for each, at in self._said.items() if at <= same}
        self._forget()

    def hint(self, label: str) -> Code:
        """Emit the `hint` event, and return the guess that it suggests."""
        hint, write = advise(self.game), self.game.palette.write
        fields: dict[str, object] = {
            "remaining": hint.remaining,
            "possible": hint.possible,
            "optimal": hint.optimal,
        }
        if hint.remaining <= _MOST_SHOWN:
            fields["codes"] = list(map(write, self.game.now.codes()))
        self._output.hint(write(hint.guess), hint.reason, self._word(label, hint), **fields)
        return hint.guess

    def word_hint(self, label: str) -> str:
        """Return the hint for a person: the guess, the reason, and the codes if they are few."""
        return self._word(label, advise(self.game))

    def word_suggestion(self) -> tuple[Code, str]:
        """Return the guess that a hint would give, and a short sentence or two that suggest it."""
        hint, self._has_counted = advise(self.game), True
        code = self._draw(hint.guess)
        if hint.remaining == 1:
            return hint.guess, f"try {code}. It is the only code that fits."
        test = "" if hint.possible else " This is a test, and not one of them."
        aim = aim_without_sure_win(self.game)
        return hint.guess, f"try {code}. {hint.remaining:,} codes still fit.{test} {aim}".rstrip()

    @property
    def has_more_to_say(self) -> bool:
        """Whether the next nudge would do more than repeat the closing line."""
        return not (self._tutor and self._tutor.has_finished)

    def nudge(self) -> None:
        """Emit a `nudge` event for the next deduction."""
        tutor, telling = self._next_nudge(None)
        self._emit_nudge(tutor, telling._replace(message=f"{telling.message}\n{tutor.codes_left}"))

    def word_nudge(self, grid_in_sight: bool) -> str:
        """Return the next nudge for a person. The codes are counted only once in a position."""
        skipped = self._known() if grid_in_sight and not self._shows_all else None
        tutor, (message, _, _) = self._next_nudge(skipped)
        had_counted, self._has_counted = self._has_counted, True
        return message if had_counted else f"{message}\n{tutor.codes_left}"

    def explain(self) -> None:
        """Emit one `nudge` event with the whole explanation."""
        tutor = Tutor(self.game)
        self._emit_nudge(tutor, tutor.explain())

    def word_explanation(self) -> str:
        """Return the whole explanation for a person."""
        tutor = Tutor(self.game)
        message = tutor.explain().message
        self._remember(tutor)
        return message

    def knowledge(self) -> tuple[Known, list[str]]:
        """Return what the player knows, and the choices that are still open, the latest first."""
        known = self._known()
        choices = (each for each in reversed(self._said) if isinstance(each, Choice))
        still_open = reminders(choices, known, self.game.positions[0])
        return known, say_choices(still_open, self.game.palette)

    def say_known(self) -> list[str]:
        """Return in sentences what the grid would show."""
        known, choices = self.knowledge()
        return [*say_known(known), *choices]

    def review(self, in_full: bool = True, misled: Sequence[int] = ()) -> None:
        """Emit the `verdict`, and before it, if `in_full`, a `review` event for each guess.

        `misled` has the numbers of any guesses that were chosen while an earlier score was wrong.
        """
        if not self.game.turns:
            return
        if not self._reviewed:
            referee = Referee(self.game.rules, self.game.turns)
            self._reviewed = referee, referee.review()
        referee, items = self._reviewed
        if in_full:
            show_reviews(self._output, referee.game, items, misled)
        show_verdict(self._output, items, referee.par, bool(self.game.solved))

    def _word(self, label: str, hint: Hint) -> str:
        text = f"{label}: {self._draw(hint.guess)}\n{hint.reason}"
        if 1 < hint.remaining <= _MOST_SHOWN:
            text += f"\nThey are: {', '.join(map(self._draw, self.game.now.codes()))}."
        return text

    def _draw(self, code: Code) -> str:
        return draw_code(self._output, code, self.game.palette)

    def _known(self) -> Known:
        """Return what the grid shows.

        In a game, that is the free facts and all that the coach has said, as a finding or a reason.
        """
        rules = self.game.rules
        if self._shows_all:
            truth = members(truth_of(self.game.now))
            count_of = Known(rules, [], truth).count_of
            shown = (c for c in truth if c.kind != "most" or is_narrow(rules, *count_of(c.color)))
            return Known(rules, [], shown)
        reasons = (premise for each in self._said for premise in each.premises)
        return Known(rules, self.game.turns, [*claims_of(self._said), *reasons])

    def _next_nudge(self, grid: Known | None) -> tuple[Tutor, Telling]:
        draw = None if self._output.json else self._draw
        tutor = self._tutor = self._tutor or Tutor(self.game, self._told[-1], grid, draw)
        telling = tutor.nudge()
        self._told[-1] = tutor.told
        self._remember(tutor)
        return tutor, telling

    def _remember(self, tutor: Tutor) -> None:
        for each in tutor.said:
            self._said.setdefault(each, len(self.game.turns))

    def _emit_nudge(self, tutor: Tutor, telling: Telling) -> None:
        def spell(fact: NamedTuple) -> dict[str, object]:
            fields, write = fact._asdict(), self.game.palette.write
            if "color" in fields:
                return fields | {"color": write(fields["color"])}
            return fields | {"colors": list(map(write, fields["colors"]))}

        def spell_step(step: Step) -> dict[str, object]:
            choice = step.choice and {
                "count": step.choice.count,
                "of": [*map(spell, step.choice.of)],
            }
            return step._asdict() | {"facts": list(map(spell, step.facts)), "choice": choice}

        self._output.nudge(
            telling.message,
            remaining=self.game.now.count,
            facts=list(map(spell, tutor.facts)) if self._output.json else None,
            steps=list(map(spell_step, telling.steps)),
            advice=telling.advice and telling.advice._asdict(),
        )

    def _forget(self) -> None:
        self._tutor = self._reviewed = None
        self._has_counted = False
