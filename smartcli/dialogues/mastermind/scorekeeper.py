"""Taking each line that is typed at a real board: which row it is for, and what came of it."""

import re

from smartcli.console.mastermind_rows import write_row
from smartcli.console.prompts import Console
from smartcli.dialogues.mastermind import solve
from smartcli.dialogues.mastermind.answers import Answers, Rows
from smartcli.dialogues.mastermind.boards import read_or_suggest
from smartcli.engines.errors import Illegal, Refusal, Unreadable, WrongLength
from smartcli.engines.mastermind import Rules, Turn
from smartcli.engines.palette import Code
from smartcli.engines.results import readings
from smartcli.engines.rows import is_in_digits, split_label
from smartcli.engines.text import quote
from smartcli.readers.rows import Board, Reading
from smartcli.readers.typed_answers import read_answer
from smartcli.solvers.mastermind.position import Contradiction, name_clashing

# What may have been meant as a row's label: `row 2 was 1,0`, or `2: 1,0`.
_NEARLY_A_LABEL = re.compile(r"(?i)(?:\b(?:row|guess|turn) ?#?|^(?=[0-9]{1,2}[:)]))([0-9]{1,2})\b")


class Scorekeeper:
    """Reads lines into `answers`. A line that a person could mean in two ways is refused."""

    def __init__(self, console: Console, rules: Rules, answers: Answers) -> None:
        self._console, self._rules, self._answers = console, rules, answers
        self._correcting = 0  # The number of a row whose correction has just been refused.

    def take(self, line: str, suggested: Code) -> list[str]:
        """Take a new row or a correction. Return remarks on what a correction did."""
        label, text = split_label(" ".join(line.split()))
        next_row = self._answers.next_row
        if label is None:
            remarks = self._enter(next_row, self._read_unlabelled(text, suggested))
        elif not 1 <= label <= next_row:
            raise Illegal(f"There is no row {label}. The next is row {next_row}.")
        else:
            self._correcting = label if label < next_row else 0
            remarks = self._enter(label, self._read_labelled(label, text, suggested))
        self._correcting = 0
        return remarks

    def undo(self) -> list[str]:
        """Take back the last answer, and return remarks on each row that this changes."""
        before, self._correcting = self._answers.rows, 0
        self._answers.undo()
        rows = self._answers.rows
        return self.listed({n: row for n, row in before.items() if rows.get(n) != row}, "undone")

    def listed(self, rows: Rows, note: str) -> list[str]:
        """Write each of some rows, with a note after it."""
        lines = solve.list_rows(self._console, rows, self._rules.palette)
        return [f"{line} ({note})" for line in lines]

    def _read_labelled(self, number: int, text: str, suggested: Code) -> Turn:
        if not text:
            raise Unreadable(f"Row {number} has no result. Type {_forms(number)}.")
        row = (self._answers.kept | self._answers.rows).get(number)
        try:
            return self._read(text, row.guess if row else suggested)
        except Refusal as refusal:
            raise Unreadable(f"{refusal}\nFor row {number}, type {_forms(number)}.") from None

    def _read_unlabelled(self, text: str, suggested: Code) -> Turn:
        next_row = self._answers.next_row
        try:
            turn = self._read(text, suggested)
        except Refusal:
            if (label := _NEARLY_A_LABEL.search(text)) and 1 <= int(label[1]) < next_row:
                self._correcting = int(label[1])
                remedy = f"To correct a row, type {_forms(self._correcting)}."
                raise Unreadable(f"{quote(text)} is not clear. {remedy}") from None
            raise
        if not self._console.interactive:  # A program always means the next row, and the hint.
            return turn
        if self._correcting:
            labels = f'"row {self._correcting}:" or "row {next_row}:"'
            raise Unreadable(f"Which row is that for? Put {labels} before it.")
        kept = self._answers.kept.get(next_row)
        if kept and kept.guess != suggested and readings(text):
            either = f"{self._write(turn._replace(guess=kept.guess))} or {self._write(turn)}"
            raise Unreadable(f"Which guess got that result? Type {either}.")
        return turn

    def _read(self, text: str, guess: Code) -> Turn:
        """Read the result of this guess, or a whole row."""
        rules = self._rules

        def read(board: Board) -> Reading:
            return Reading([read_answer(text, guess, board.rules_for(text))], [])

        try:
            [turn] = read_or_suggest(read, Board(rules.palette, rules.pegs), rules.repeats).turns
        except WrongLength as refusal:
            raise Illegal(f"{refusal} For another length, start again with --pegs.") from None
        if not readings(text):  # A result alone does not show how the user writes a code.
            self._console.pegs_in_digits = is_in_digits(turn.guess, text)
        return turn

    def _enter(self, number: int, turn: Turn) -> list[str]:
        answers = self._answers
        is_correction = number < answers.next_row
        again = f'again, after "row {number}:"' if is_correction else "again"
        try:
            played = answers.enter(number, turn)
        except Contradiction as clash:
            other = next((row for row in clash.rows if row != number), number)
            raise Illegal(
                f"{name_clashing(self._rules, clash.rows, self._write)}\n"
                f"If this answer is wrong, give it {again}. If not, it is kept until you correct"
                f" the wrong one: type {_forms(other)}."
            ) from None
        except Illegal as refusal:
            raise Illegal(f"{refusal} Give this answer {again}.") from None
        if not is_correction:
            return []
        also = {n: row for n, row in played.items() if n != number}
        remarks = self.listed({number: turn}, "corrected")
        remarks += self.listed(also, "it was kept, and now it fits")
        if answers.kept and answers.clash:
            still = name_clashing(self._rules, answers.clash.rows, self._write)
            remarks.append(f"What is kept does not fit yet. {still}")
        return remarks

    def _write(self, turn: Turn) -> str:
        return write_row(self._console, turn, self._rules.palette)


def _forms(number: int) -> str:
    return f'"row {number}: BLACK,WHITE" or "row {number}: GUESS=BLACK,WHITE"'
