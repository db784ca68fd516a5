"""The dialogue at a real Mastermind board: suggesting a guess, and reading its result."""

from smartcli.console.mastermind_board import Picture, draw_legend
from smartcli.console.prompts import Console, Question
from smartcli.dialogues.mastermind import solve
from smartcli.dialogues.mastermind.answers import Answers
from smartcli.dialogues.mastermind.coach import Coach
from smartcli.dialogues.mastermind.scorekeeper import Scorekeeper
from smartcli.dialogues.mastermind.view import View
from smartcli.dialogues.solver_loop import UNDO_HELP, suggest_until_solved
from smartcli.engines.mastermind import Rules
from smartcli.solvers.mastermind.position import GameSoFar


class RealBoard:
    """One game that is played elsewhere. With `explain`, each suggestion comes after the lesson."""

    def __init__(self, console: Console, rules: Rules, explain: bool) -> None:
        self._console, self._rules, self._explain = console, rules, explain
        self._game = GameSoFar(rules)
        self._coach = Coach(console, self._game)
        self._answers = Answers(self._coach)
        self._keeper = Scorekeeper(console, rules, self._answers)
        self._view = View(console, self._picture, self._coach.knowledge)
        self._suggested = ""
        self._suggestion = ""  # The same in a sentence, to go below the board.
        self._remarks: list[str] = []  # What the last answer did. They go with the next suggestion.

    def solve(self, review: bool) -> None:
        """Suggest guesses and read their results, until one is all black or the user quits."""
        console, game = self._console, self._game
        if not console.at_keyboard:
            solve.show_what_was_read(console, self._rules, [])
            console.say("\n".join(draw_legend(console, game.palette)))
        question, undo = self._question(), self._undo
        if suggest_until_solved(console, question, game.turns, self._suggest, self._take, undo):
            self._show(self._remarks)
            solve.show_secret(console, game)
        if review:
            self._coach.review()

    def _question(self) -> Question:
        example = self._game.palette.write("1" * self._rules.pegs)
        help = (
            "Type the black and white pegs, such as 1 0, 1A0B or b."
            f" If you played another code, type it too: {example}=1,0.\n"
            f'To correct a row, put its number first: "row 2: 1,0" or "row 2: {example}=1,0".\n'
            "Type board for the rows so far, nudge for what they show, hint for more on the"
            f" suggestion, or review to have them judged. {UNDO_HELP}{self._view.help}"
        )
        words = {
            "hint": self._hint,
            "nudge": lambda: self._view.nudge(self._coach, self._suggestion),
            "board": self._show_board,
            "review": self._review,
        }
        return Question("feedback", "Result (black white): ", help, words, repeatable="nudge")

    def _suggest(self) -> None:
        """Give a program the whole hint, and a person the board with a short suggestion."""
        remarks, self._remarks = self._remarks, []
        if not self._console.at_keyboard:
            self._show(remarks)
            self._hint()
            return
        solve.mention_spent_tries(self._console, self._game)
        if self._explain and self._game.turns:
            remarks.append(self._coach.word_explanation())
        is_first = not self._suggested
        self._suggested, words = self._coach.word_suggestion()
        self._suggestion = f"Row {self._answers.next_row}: {words}"
        if is_first:
            self._console.say(self._view.draw(self._suggestion))
        else:
            self._show([*remarks, self._suggestion])

    def _hint(self) -> None:
        solve.mention_spent_tries(self._console, self._game)
        if self._explain and self._game.turns:
            self._coach.explain()
        self._suggested = self._coach.hint(f"\nRow {self._answers.next_row}")

    def _review(self) -> None:
        if not self._game.turns:
            self._console.say("No rows yet.")
        self._coach.review()

    def _show(self, lines: list[str]) -> None:
        """Say some lines, below the board if a person is there."""
        if self._console.at_keyboard:
            # A whole lesson seldom fits, so the board is not cut down for its sake.
            self._view.redraw("\n".join(lines), spare=None if self._explain else 1)
        elif lines:
            self._console.say("\n".join(lines))

    def _show_board(self) -> None:
        if self._console.at_keyboard:
            self._view.show_all(lambda: self._coach)
        else:
            rows = solve.list_rows(self._console, self._answers.rows, self._game.palette)
            self._console.say("\n".join(rows) or "No rows yet.")

    def _picture(self) -> Picture:
        rules, game = self._rules, self._game
        footer = self._keeper.listed(self._answers.kept, "kept until it fits")
        return Picture(solve.describe_board(rules), rules, game.turns, footer, bool(game.solved))

    def _take(self, line: str) -> bool:
        self._remarks = self._keeper.take(line, self._suggested)
        return bool(self._game.solved)

    def _undo(self) -> None:
        remarks = self._keeper.undo()
        self._remarks = remarks if self._console.at_keyboard else []
