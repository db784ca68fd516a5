"""What a SMART player can do, by prompts or by keys. The `str` of an action is how it is stored."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from smartcli.console.smart_board import Picture
from smartcli.dialogues.table import Table
from smartcli.engines import smart
from smartcli.engines.errors import Refusal
from smartcli.engines.grids import SIDE, Board
from smartcli.engines.smart import CELLS, Cell, Game, Move
from smartcli.solvers.smart import Hint, hint, nudge


class Settings(NamedTuple):
    """The level of a generated puzzle, whether the clues must stay, and any limit on turns."""

    level: str | None
    locked: bool
    max_turns: int | None = None

    def __str__(self) -> str:
        return self.level or ("custom" if self.locked else "classic")

    def options(self, grids: Sequence[str]) -> list[str]:
        """Return the options that give these settings: with these puzzles, or else at the level."""
        words = [word for grid in grids for word in ("--puzzle", grid)]
        if not self.locked:  # The classic board needs no option.
            words = []
        elif not grids:
            words = ["--level", str(self.level)]
        return [*words, "--max-turns", str(self.max_turns)] if self.max_turns else words


class Note(NamedTuple):
    """Setting a cell's pencil marks."""

    cell: Cell
    letters: str

    def __str__(self) -> str:
        return "note {} {} {}".format(*self.cell, self.letters.upper()).rstrip()


class Fill(NamedTuple):
    """A move that sets all 25 cells in one turn. The player types it as a whole grid."""

    board: Board

    def __str__(self) -> str:
        return smart.format_grid(self.board)


Action = Move | Note | Fill | Literal["undo", "redo"]


def parse_action(line: str) -> Action | None:
    """Read a whole action. Return None if the line is not meant as one."""
    if (word := line.lower()) in ("undo", "redo"):
        return "undo" if word == "undo" else "redo"
    if word.startswith("note"):
        return Note(*smart.parse_note(line[len("note") :]))
    if len(smart.split_move(line)) == 3:
        return smart.parse_move(line)
    try:
        return Fill(smart.parse_grid(line)) if len(line) >= len(CELLS) or "/" in line else None
    except Refusal:
        if line.count("/") == SIDE - 1:
            raise
        return None


def perform(game: Game, action: Action) -> str:
    """Act on the game. Return a remark on what was done, or ""."""
    match action:
        case Move():
            game.play(action)
        case Note(cell, letters):
            game.note(*cell, letters)
        case Fill(board):
            game.fill(board)
        case _:
            verb, move = ("Undid", game.undo()) if action == "undo" else ("Redid", game.redo())
            what = "whole grid" if game.last_step[1:] else f"move at {smart.name_of(move.cell)}"
            return f"{verb} the {what}."
    return ""


class Controller:
    """What both the prompts and the keys use to play a SMART game.

    It performs and records each action. It keeps the last hint and nudge, so that asking again is
    instant.
    """

    def __init__(self, table: Table[Settings, Game]) -> None:
        self.console = table.console
        self.game = table.game
        self._table = table
        self._hint: Hint | None = None
        self._nudge = ""

    @property
    def help_would_count(self) -> bool:
        """Whether a hint or a nudge would turn an unaided game in the history into an aided one."""
        table = self._table
        return table.session.recorder.active and not (table.saved.aided or table.hints)

    @property
    def has_something_to_lose(self) -> bool:
        """Whether giving up would throw away moves, pencil marks or the one try at a daily."""
        saved, is_recorded = self._table.saved, self._table.session.recorder.active
        is_the_one_try = is_recorded and saved.daily and not saved.practice
        return bool(self.game.turns or self.game.notes or is_the_one_try)

    def picture(self, cursor: Cell | None = None) -> Picture:
        """Return the board as it stands."""
        return Picture(self.game.board, self.game.puzzle, self.game.notes, cursor)

    def act(self, action: Action) -> str:
        """Perform and record an action. Return a remark on it, or ""."""
        remark = perform(self.game, action)
        self._hint, self._nudge = None, ""
        self._table.record(action)
        return remark

    def hint(self) -> Hint:
        """Return the next step, and note that the player had help."""
        self._table.count_help()
        self._hint = self._hint or hint(self.game)
        return self._hint

    def nudge(self) -> str:
        """Say where to look for the next step, and note that the player had help."""
        self._table.count_help()
        self._nudge = self._nudge or nudge(self.game)
        return self._nudge
