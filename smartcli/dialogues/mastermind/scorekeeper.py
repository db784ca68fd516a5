"""Taking each line that is typed at a real board: which row it is for, and what came of it."""

import re

from smartcli.console.mastermind_rows import write_code
from smartcli.console.pegs import write_pegs_as_typed
from smartcli.console.prompts import Console
from smartcli.dialogues.mastermind.answers import Answers
from smartcli.dialogues.mastermind.boards import read_or_suggest
from smartcli.dialogues.mastermind.clashes import explain_clash
from smartcli.dialogues.mastermind.solve import list_rows
from smartcli.engines.errors import Illegal, Refusal, Unreadable, WrongLength
from smartcli.engines.mastermind import BoardRow, Rules
from smartcli.engines.palette import Code
from smartcli.engines.results import readings
from smartcli.engines.rows import MOST_ROWS, TOO_MANY_ROWS, is_in_digits
from smartcli.engines.text import quote
from smartcli.readers.rows import Board, Reading
from smartcli.readers.typed_answers import read_answer, read_lone_code, split_answer

# What may have been meant as a row's label: `fix row 2 1,0`, or `2: 1,0`.
_NEARLY_A_LABEL = re.compile(r"(?i)(?:\b(?:row|guess|turn) ?#?|^(?=[0-9]{1,2}[:)]))([0-9]{1,2})\b")


class Scorekeeper:
    """Reads lines into `answers`, and keeps nothing of its own."""

    def __init__(self, console: Console, rules: Rules, answers: Answers) -> None:
        self._console, self._rules, self._answers = console, rules, answers

    def take(self, line: str, suggested: Code) -> list[str]:
        """Take a new row or a correction. Return a remark on the row if it was a correction."""
        answers = self._answers
        try:
            number, row = self._read(line, "" if answers.is_held_up else suggested)
        except Refusal as refusal:
            if not self._console.interactive:
                raise
            # A person might retype only the result, and so lose the code or the label before it.
            raise Unreadable(
                f"{refusal}\nType the whole line again."
                f" A result alone is for {self._name_open_row(suggested)}."
            ) from None
        before = answers.rows.get(number, row)
        answers.enter(number, row)
        is_correction = row != before and None not in (*row, *before)  # Both have a result.
        return [self._remark(number, row, "corrected")] if is_correction else []

    def undo(self) -> list[str]:
        """Take back the last answer, and return a remark on it."""
        return [self._remark(*self._answers.undo(), "undone")]

    def say_what_is_needed(self) -> str:
        """While play is held up, ask for the result that is awaited, or else explain the clash."""
        answers, row = self._answers, self._name_open_row()
        if answers.awaited or not answers.clash:
            return f"What did {row} score?"
        clash = explain_clash(self._console, self._rules, answers.turns, answers.clash)
        return f'{clash}\nYour next answer replaces {row}, unless it begins with "row N:".'

    def _read(self, line: str, suggested: Code) -> tuple[int, BoardRow]:
        """Return the number of the row that a line is for, and what that row is to hold.

        A result alone goes with the row's guess or, in a new row, with any that is `suggested`.
        """
        rows = self._answers.rows
        label, text = split_answer(line, self._rules)
        number = self._answers.open_row if label is None else label
        if not 1 <= number <= len(rows) + 1:
            raise Illegal(f"There is no row {number}. The next is row {len(rows) + 1}.")
        if number > MOST_ROWS:
            raise Illegal(TOO_MANY_ROWS)
        if not text:
            raise Unreadable(f"Row {number} has no result. Type {self._forms(number)}.")
        try:
            guess, result = self._read_row(text, rows[number][0] if number in rows else suggested)
        except Refusal as refusal:
            if label:
                remedy = f"For row {label}, type {self._forms(label)}."
                raise Unreadable(f"{refusal}\n{remedy}") from None
            if (meant := _NEARLY_A_LABEL.search(text)) and int(meant[1]) in rows:
                remedy = f"To correct a row, type {self._forms(int(meant[1]))}."
                raise Unreadable(f"{quote(text)} is not clear. {remedy}") from None
            raise
        if not guess:
            form = f"row {number}: GUESS={self._rules.order}"
            raise Illegal(f'Row {number} has no guess yet. Type "{form}".')
        return number, (guess, result)

    def _read_row(self, text: str, guess: Code) -> BoardRow:
        """Read the result of this guess, or a whole row. A person may also give a code alone."""
        rules = self._rules
        board = Board(rules.palette, rules.pegs, rules.order)

        def read(board: Board) -> Reading:
            return Reading([read_answer(text, guess, board.rules_for(text))], [])

        row: BoardRow
        try:
            if self._console.interactive and (code := read_lone_code(text, rules)):
                row = code, None
            else:
                [row] = read_or_suggest(read, board, rules.repeats).turns
        except WrongLength as refusal:
            raise Illegal(f"{refusal} For another length, start again with --pegs.") from None
        if not readings(text):  # A result alone does not show how the user writes a code.
            write_pegs_as_typed(self._console, is_in_digits(row[0], text))
        return row

    def _name_open_row(self, suggested: Code = "") -> str:
        """Return "row 2 (RRGG)", for the row that a result alone would go to."""
        number = self._answers.open_row
        guess, _ = self._answers.rows.get(number, (suggested, None))
        return f"row {number} ({write_code(self._console, guess, self._rules.palette)})"

    def _remark(self, number: int, row: BoardRow, note: str) -> str:
        [line] = list_rows(self._console, {number: row}, self._rules)
        return f"{line} ({note})"

    def _forms(self, number: int) -> str:
        order = self._rules.order
        return f'"row {number}: {order}" or "row {number}: GUESS={order}"'
