"""The dialogue at a real Mastermind board: suggesting a guess, and reading its result."""

from collections.abc import Callable
from functools import partial

from smartcli.console.mastermind_board import Picture, draw_legend
from smartcli.console.prompts import Console, Question
from smartcli.dialogues.mastermind import solve
from smartcli.dialogues.mastermind.answers import Answers
from smartcli.dialogues.mastermind.coach import Coach
from smartcli.dialogues.mastermind.scorekeeper import Scorekeeper
from smartcli.dialogues.mastermind.view import View
from smartcli.dialogues.solver_loop import UNDO_HELP, suggest_until_solved
from smartcli.engines.errors import Illegal
from smartcli.engines.known import Known
from smartcli.engines.mastermind import Rules
from smartcli.solvers.mastermind.position import GameSoFar


class RealBoard:
    """One game that is played elsewhere. With `explain`, each suggestion comes after the lesson."""

    def __init__(self, console: Console, rules: Rules, explain: bool) -> None:
        self._console, self._rules, self._explain = console, rules, explain
        self._game = GameSoFar(rules)
        self._coach = Coach(console, self._game, shows_all=True)
        self._answers = Answers(self._coach)
        self._keeper = Scorekeeper(console, rules, self._answers)
        self._view = View(console, self._picture, self._knowledge)
        self._suggested = ""
        self._suggestion = ""  # The same in a sentence, to go below the board.
        self._remarks: list[str] = []  # What the last answer did. They go with the next suggestion.

    def solve(self, review: bool) -> None:
        """Suggest guesses and read their results, until one is all black or the user quits."""
        console, game = self._console, self._game
        if not console.at_keyboard:
            solve.show_what_was_read(console, self._rules, [])
            console.say("\n".join(draw_legend(console, game.palette)))
        question, rows = self._question(), self._answers.rows
        if suggest_until_solved(console, question, rows, self._suggest, self._take, self._undo):
            self._show(self._remarks)
            solve.show_secret(console, game)
        if review and self._answers.clash:
            console.remark("There is no review, as no code fits the rows.")
        elif review:
            self._coach.review(misled=self._answers.misled())

    def _question(self) -> Question:
        example, order = self._game.palette.write("1" * self._rules.pegs), self._rules.order
        help = (
            f"Type the {order.first} and {order.second} pegs, such as 1 0, 1A0B or b."
            f" If you played another code, type it too: {example}=1,0.\n"
            f'To correct a row, put its number first: "row 2: 1,0" or "row 2: {example}=1,0".\n'
            "Type board for the rows so far, nudge for what they show, hint for more on the"
            f" suggestion, or review to have them judged. {UNDO_HELP}{self._view.help}"
        )
        words: dict[str, Callable[[], None]] = {
            "hint": partial(self._unless_held_up, self._hint),
            "nudge": partial(self._unless_held_up, self._nudge),
            "review": partial(self._unless_held_up, self._review),
            "board": self._show_board,
        }
        prompt = f"Result ({order.first} {order.second}): "
        return Question("feedback", prompt, help, words, repeatable="nudge")

    def _unless_held_up(self, action: Callable[[], None]) -> None:
        if self._answers.is_held_up:
            raise Illegal(self._keeper.say_what_is_needed())
        action()

    def _suggest(self) -> None:
        """Give a program the whole hint, and a person the board with a short suggestion."""
        remarks, self._remarks = self._remarks, []
        if self._answers.is_held_up:
            self._show([*remarks, self._keeper.say_what_is_needed()])
            return
        if not self._console.at_keyboard:
            self._show(remarks)
            self._hint()
            return
        solve.mention_spent_tries(self._console, self._game)
        remarks += self._word_lesson()
        is_first = not self._suggested
        self._suggested, words = self._coach.word_suggestion()
        self._suggestion = f"Row {self._answers.open_row}: {words}"
        if is_first:
            self._console.say(self._view.draw(self._suggestion))
        else:
            self._show([*remarks, self._suggestion])

    def _hint(self) -> None:
        label = f"Row {self._answers.open_row}"
        if self._console.at_keyboard:
            self._show([*self._word_lesson(), self._coach.word_hint(label)])
            return
        solve.mention_spent_tries(self._console, self._game)
        if self._explain and self._game.turns:
            self._coach.explain()
        self._suggested = self._coach.hint(f"\n{label}")

    def _word_lesson(self) -> list[str]:
        return [self._coach.word_explanation()] if self._explain and self._game.turns else []

    def _nudge(self) -> None:
        self._view.nudge(self._coach, self._suggestion)

    def _review(self) -> None:
        if not self._game.turns:
            self._console.say("No rows yet.")
        self._coach.review(misled=self._answers.misled())

    def _show(self, lines: list[str]) -> None:
        """Say some lines, below the board if a person is there."""
        if self._console.at_keyboard:
            # A whole lesson seldom fits, so the board is not cut down for its sake.
            self._view.redraw("\n".join(lines), spare=None if self._explain else 1)
        elif lines:
            self._console.say("\n".join(lines))

    def _show_board(self) -> None:
        if not self._console.at_keyboard:
            rows = solve.list_rows(self._console, self._answers.rows, self._rules)
            self._console.say("\n".join(rows) or "No rows yet.")
        elif self._answers.is_held_up:
            self._console.say(self._view.draw(self._keeper.say_what_is_needed(), spare=None))
        else:
            self._view.show_all(lambda: self._coach)

    def _picture(self) -> Picture:
        rules, rows = self._rules, list(self._answers.rows.values())
        return Picture(solve.describe_board(rules), rules, rows, [], self._is_solved)

    def _knowledge(self) -> tuple[Known | None, list[str]]:
        """Rows that clash show nothing for certain, so they get no grid."""
        return (None, []) if self._answers.clash else self._coach.knowledge()

    @property
    def _is_solved(self) -> bool:
        return bool(self._game.solved) and not self._answers.is_held_up

    def _take(self, line: str) -> bool:
        self._remarks = self._keeper.take(line, self._suggested)
        self._report_any_clash()
        return self._is_solved

    def _undo(self) -> None:
        remarks = self._keeper.undo()
        self._remarks = remarks if self._console.at_keyboard else []
        self._report_any_clash()

    def _report_any_clash(self) -> None:
        """To a program, a clash is an error, though the row stays. A person gets the board."""
        if self._answers.clash and not self._console.at_keyboard:
            self._show(self._remarks)
            raise Illegal(self._keeper.say_what_is_needed())
