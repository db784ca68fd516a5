"""The rows of a real board, just as they were typed, whether or not they fit."""

from smartcli.dialogues.mastermind.coach import Coach
from smartcli.engines.mastermind import BoardRow, Turn
from smartcli.solvers.mastermind.position import Contradiction


class Answers:
    """The `rows`, by their numbers from 1. Each answer changes one, and `undo` changes it back.

    The coach is given the `turns` whenever they fit. If not, `clash` names those at fault.
    """

    def __init__(self, coach: Coach) -> None:
        self.rows: dict[int, BoardRow] = {}
        self.clash: Contradiction | None = None
        self._coach = coach
        # For each answer: the number of its row, what it put there, and what was there before.
        self._typed: list[tuple[int, BoardRow, BoardRow | None]] = []

    @property
    def turns(self) -> list[Turn]:
        """The rows, as far as the first that has no result yet."""
        rows = list(self.rows.values())[: self.awaited]
        return [Turn(guess, result) for guess, result in rows if result]

    @property
    def awaited(self) -> int | None:
        """The number of the first row that has a guess but no result yet."""
        return next((number for number, (_, result) in self.rows.items() if not result), None)

    @property
    def is_held_up(self) -> bool:
        """Whether play must wait, for a result or for a correction."""
        return bool(self.awaited or self.clash)

    @property
    def open_row(self) -> int:
        """The number of the row that an answer with no label is for."""
        return self.awaited or (self._typed[-1][0] if self.clash else len(self.rows) + 1)

    def enter(self, number: int, row: BoardRow) -> None:
        """Add the next row, or replace an earlier one."""
        self._typed.append((number, row, self.rows.get(number)))
        self.rows[number] = row
        self._tell_coach()

    def undo(self) -> tuple[int, BoardRow]:
        """Take back the last answer. Return the number of its row, and what it had put there."""
        number, row, before = self._typed.pop()
        if before:
            self.rows[number] = before
        else:
            del self.rows[number]
        self._tell_coach()
        return number, row

    def misled(self) -> list[int]:
        """List the rows that were added while an earlier one was not yet as it is now."""
        rows_then: dict[int, BoardRow] = {}
        misled = []
        for number, row, before in self._typed:
            if not before and not rows_then.items() <= self.rows.items():
                misled.append(number)
            rows_then[number] = row
        return misled

    def _tell_coach(self) -> None:
        try:
            self._coach.replace(self.turns)
            self.clash = None
        except Contradiction as clash:
            self.clash = clash
