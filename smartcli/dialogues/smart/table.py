"""A SMART game in play, as the prompts and the keys both see it."""

from typing import TYPE_CHECKING

from smartcli.console.smart_board import Picture
from smartcli.engines.smart import Cell, Game, Move, name_of, parse_note

if TYPE_CHECKING:
    from smartcli.dialogues.session import Session
    from smartcli.solvers.smart import Hint


class Table:
    """Acts on the game, and records what was done."""

    def __init__(self, session: "Session", game: Game) -> None:
        self.session = session
        self.game = game
        # Kept until the next action, as they can be slow to find.
        self._hint: Hint | None = None
        self._nudge = ""

    def picture(self, cursor: Cell | None = None) -> Picture:
        """Return the board as it stands."""
        return Picture(self.game.board, self.game.puzzle, self.game.notes, cursor)

    def act(self, action: str) -> str:
        """Perform and record an action, as `perform` reads it. Return a remark on it, or ""."""
        remark = perform(self.game, action)
        self._hint, self._nudge = None, ""
        self.session.advance(action, self.game.turns, self.game.result)
        return remark

    def hint(self) -> "Hint":
        """Return the next step, and note that the player had help."""
        from smartcli.solvers.smart import hint

        self.session.count_help()
        self._hint = self._hint or hint(self.game)
        return self._hint

    def nudge(self) -> str:
        """Say where to look for the next step, and note that the player had help."""
        from smartcli.solvers.smart import nudge

        self.session.count_help()
        self._nudge = self._nudge or nudge(self.game)
        return self._nudge


def perform(game: Game, action: str) -> str:
    """Perform "undo", "redo", a note, a GRID or a move, as stored. Return any remark on it."""
    if action == "undo":
        game.undo()
        return f"Undid {_describe(game.last_step)}."
    if action == "redo":
        game.redo()
        return f"Redid {_describe(game.last_step)}."
    if action.startswith("note"):
        cell, letters = parse_note(action.removeprefix("note"))
        game.note(*cell, letters)
    elif "/" in action:
        game.fill(action)
    else:
        game.play(action)
    return ""


def _describe(step: tuple[Move, ...]) -> str:
    return "the whole grid" if step[1:] else f"the move at {name_of(step[0].cell)}"
