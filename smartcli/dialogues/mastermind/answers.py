"""The answers from a real board, where any row may turn out to have been scored wrongly."""

from typing import NamedTuple

from smartcli.dialogues.mastermind.coach import Coach
from smartcli.engines.mastermind import Turn
from smartcli.solvers.mastermind.position import Contradiction

Rows = dict[int, Turn]  # By their numbers, from 1.


class _Before(NamedTuple):
    """What `undo` needs: how many rows there were, and which were `overwritten` or `kept`."""

    count_of_rows: int
    overwritten: Rows
    kept: Rows


class Answers:
    """Gives a coach new rows and corrected ones, and takes them back.

    An answer that contradicts other rows may well be the true one. So it is refused but `kept`,
    until a correction lets it fit, or play goes on with another row. If a correction was not
    enough, `clash` says which rows are still at fault.
    """

    def __init__(self, coach: Coach) -> None:
        self.kept: Rows = {}
        self.clash: Contradiction | None = None
        self._coach = coach
        self._before: list[_Before] = []

    @property
    def rows(self) -> Rows:
        """The rows that are in play."""
        return dict(enumerate(self._coach.game.turns, 1))

    @property
    def next_row(self) -> int:
        """The number of the row that is to be played."""
        return len(self._coach.game.turns) + 1

    def enter(self, number: int, turn: Turn) -> Rows:
        """Add the next row, or correct an earlier one. Return it, with any kept rows now played.

        It tries all the kept answers with this one, since two wrong rows may fit only each other.
        Then it tries just the one kept for the next row, and then none.
        """
        others = {n: kept for n, kept in self.kept.items() if n != number}
        latest = {n: kept for n, kept in others.items() if n == self.next_row}
        self.clash = None
        for kept in filter(None, [others, latest]):
            try:
                return self._play(kept | {number: turn}, others)
            except Contradiction as clash:
                self.clash = clash
        try:
            return self._play({number: turn}, others)
        except Contradiction:
            if number < self.next_row:  # After this, `undo` must not take a good row.
                self._before.append(_Before(self.next_row - 1, {}, self.kept))
            self.kept = self.kept | {number: turn}
            raise

    def undo(self) -> None:
        """Take back the last new row, or the last correction, even one that is only kept."""
        count, overwritten, self.kept = self._before.pop()
        self._coach.replace([*(self.rows | overwritten).values()][:count])

    def _play(self, changes: Rows, kept: Rows) -> Rows:
        rows, goes_on = self.rows, self.next_row in changes
        self._coach.replace([*(rows | changes).values()])
        self._before.append(_Before(len(rows), {n: rows[n] for n in changes if n in rows}, kept))
        self.kept = {} if goes_on else {n: turn for n, turn in kept.items() if n not in changes}
        return changes
