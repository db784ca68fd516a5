"""A stored game of guess."""

from smartcli.console.output import Output
from smartcli.engines.guess import Game, parse_guess
from smartcli.history.records import SavedGame
from smartcli.history.rows import StoredGame


def replay(saved: SavedGame) -> Game:
    """Make the stored moves."""
    settings = saved.settings
    secret = parse_guess(saved.secret)
    game = Game(settings["min"], settings["max"], secret, max_turns=settings.get("max_turns"))
    for move in saved.moves:
        game.play(move)
    return game


def secret_of(game: Game) -> int:
    """Return the secret as the `end` event gives it."""
    return game.secret


def show(output: Output, stored: StoredGame, game: Game) -> None:
    """List the guesses and their replies."""
    for number, turn in enumerate(game.turns, 1):
        output.say(f"{number}. {turn.guess}: {turn.reply}")
    if stored.result:
        output.say(f"The number was {game.secret}.")
