"""A stored game of smart."""

from smartcli.console.output import Output
from smartcli.console.smart_board import Picture, show_board
from smartcli.dialogues.smart.table import perform
from smartcli.engines.smart import Game, format_grid
from smartcli.history.records import SavedGame
from smartcli.history.rows import StoredGame


def replay(saved: SavedGame) -> Game:
    """Make the stored moves."""
    game = _new_game(saved)
    for action in saved.moves:
        perform(game, action)
    return game


def secret_of(game: Game) -> str:
    """Return the solution as the `end` event gives it."""
    from smartcli.solvers.smart.mistakes import nearest_solution

    return format_grid(game.board if game.result == "won" else nearest_solution(game))


def show(output: Output, stored: StoredGame, game: Game) -> None:
    """List the moves and, once the game is over, point out the first that was wrong."""
    from smartcli.solvers.smart.hints import take_back
    from smartcli.solvers.smart.puzzles import is_solvable

    again, judging = _new_game(stored.saved), stored.result is not None
    output.say(f"The puzzle: {stored.saved.secret}")
    for number, action in enumerate(stored.saved.moves, 1):
        perform(again, action)
        output.say(f"{number}. {action}")
        if judging and not is_solvable(again.board):
            judging = False
            output.say(f"   The first wrong move. {take_back(again).reason}")
    show_board(output, Picture(game.board, game.puzzle, game.notes))
    if judging and stored.saved.moves:
        output.say("No move was wrong.")
    if stored.result and game.result != "won":
        output.say(f"A solution: {secret_of(game)}")


def _new_game(saved: SavedGame) -> Game:
    from smartcli.solvers.smart import require_solvable

    require_solvable(saved.secret)
    settings = saved.settings
    return Game(saved.secret, locked=settings["locked"], max_turns=settings.get("max_turns"))
