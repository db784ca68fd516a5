"""A stored game of mastermind."""

from smartcli.console.mastermind_board import draw_code, draw_rows
from smartcli.console.output import Output
from smartcli.engines.mastermind import Game, Size
from smartcli.history.records import SavedGame
from smartcli.history.rows import StoredGame


def replay(saved: SavedGame) -> Game:
    """Make the stored moves."""
    game = Game(Size(saved.settings["pegs"], saved.settings["colors"]), saved.secret)
    for move in saved.moves:
        game.play(move)
    return game


def secret_of(game: Game) -> str:
    """Return the secret as the `end` event gives it."""
    return game.secret


def show(output: Output, stored: StoredGame, game: Game) -> None:
    """Draw the rows and, once the game is over, review them."""
    from smartcli.dialogues.mastermind.review import show_review
    from smartcli.solvers.mastermind.position import Trail

    if game.turns:
        output.say("\n".join(["", *draw_rows(output, game)]))
    if stored.result:
        output.say(f"\nThe secret was {draw_code(output, game.secret)}.")
        show_review(output, Trail.of(game.size, game.turns))
