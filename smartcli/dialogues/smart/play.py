"""Playing smart: starting, recording and ending a game, however its moves are entered."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from smartcli.dialogues.session import Session
from smartcli.engines.smart import Game, Move, format_grid, name_of, parse_grid, parse_move
from smartcli.history.records import SavedGame

if TYPE_CHECKING:
    from smartcli.solvers.smart import Hint

_OPENING = "Complete the puzzle so that each row and each column holds S, M, A, R and T."


class Table:
    """A game in play, as the prompts and the keys both see it."""

    def __init__(self, session: Session, game: Game) -> None:
        self.session = session
        self.game = game
        self._hint: Hint | None = None  # Kept until the next action, as it can be slow to find.

    def act(self, action: str) -> str:
        """Perform and record "undo", "redo" or a whole move. Return a remark on it, or ""."""
        remark = _perform(self.game, action)
        self._hint = None
        self.session.recorder.advance(action, self.game.turns, self.game.result)
        return remark

    def hint(self) -> "Hint":
        """Return the next step, and note that the player had help."""
        from smartcli.solvers.smart import hint

        self.session.recorder.mark_aided()
        self._hint = self._hint or hint(self.game)
        return self._hint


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
        _perform(game, action)
    return game, saved.settings["level"]


def _perform(game: Game, action: str) -> str:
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
        from smartcli.solvers.smart import solutions

        solution = format_grid(next(solutions(game.puzzle)))
        text = f"A solution: {solution}"
    console.emit("end", text, result=game.result or "quit", turns=game.turns, secret=solution)
