"""Playing smart: starting, recording and ending a game, however its moves are entered."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from smartcli.console.output import Output
from smartcli.console.smart_board import Picture, draw_board
from smartcli.dialogues.session import Session
from smartcli.engines.smart import (
    Cell,
    Game,
    Move,
    format_grid,
    letter_at,
    name_of,
    own_cells,
    parse_grid,
    parse_move,
    parse_note,
)
from smartcli.history.records import SavedGame

if TYPE_CHECKING:
    from smartcli.solvers.smart import Hint

_OPENING = "Complete the puzzle so that each row and each column holds S, M, A, R and T."


class Table:
    """A game in play, as the prompts and the keys both see it."""

    def __init__(self, session: Session, game: Game) -> None:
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
        self.session.recorder.advance(action, self.game.turns, self.game.result)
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


Controls = Callable[[Table], None]  # Shows the board and takes moves until the game is won.


def play(
    session: Session, controls: Controls, game: Game, level: str | None, moves: Sequence[Move]
) -> None:
    """Play a new game, starting with these moves."""
    for move in moves:
        if not game.result:
            game.play(move)
    variant = level or ("custom" if game.locked else "classic")
    settings = {"level": level, "locked": game.locked}
    made = [str(move) for move in game.moves]
    session.begin(SavedGame(variant, settings, format_grid(game.puzzle), moves=made), game.result)
    _run(session, controls, game, level)


def resume(session: Session, controls: Controls) -> None:
    """Go on with a saved game."""
    _run(session, controls, *session.resume(_replay))


def _replay(saved: SavedGame) -> tuple[Game, str | None]:
    game = Game(parse_grid(saved.secret), locked=saved.settings["locked"])
    for action in saved.moves:
        perform(game, action)
    return game, saved.settings["level"]


def perform(game: Game, action: str) -> str:
    """Perform "undo", "redo", a note or a move, as it is stored. Return a remark on it, or ""."""
    if action.startswith("note"):
        cell, letters = parse_note(action.removeprefix("note"))
        game.note(*cell, letters)
        return ""
    if action == "undo":
        return f"Undid the move at {name_of(game.undo().cell)}."
    if action == "redo":
        return f"Redid the move at {name_of(game.redo().cell)}."
    game.play(parse_move(action))
    return ""


def _run(session: Session, controls: Controls, game: Game, level: str | None) -> None:
    console = session.console
    grid = format_grid(game.puzzle)
    opening = _OPENING + (f"\nShare this {level} puzzle with --puzzle {grid}" if level else "")
    with session.playing(lambda: game.turns):
        console.emit("start", opening, game="smart", grid=grid, level=level, locked=game.locked)
        controls(Table(session, game))

    if game.result:
        text, solution = "Congratulation! You must be SMART.", format_grid(game.board)
    else:
        text, solution = _reveal(console, game)
    console.emit("end", text, result=game.result or "quit", turns=game.turns, secret=solution)


def _reveal(output: Output, game: Game) -> tuple[str, str]:
    """Return a solution: drawn, with the cells that the player got wrong marked, and as a GRID."""
    from smartcli.solvers.smart.mistakes import nearest_solution

    solution = nearest_solution(game)
    own = own_cells(game.board, game.puzzle)
    wrong = [cell for cell in own if letter_at(game.board, cell) != letter_at(solution, cell)]
    lines = ["", *draw_board(output, Picture(solution, game.puzzle, flagged=wrong))]
    lines += [
        f"{name_of(cell).capitalize()} is {letter_at(solution, cell)},"
        f" where you had {letter_at(game.board, cell)}."
        for cell in wrong
    ]
    grid = format_grid(solution)
    return "\n".join([*lines, "", f"A solution: {grid}"]), grid
