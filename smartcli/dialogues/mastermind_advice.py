"""Showing what the Mastermind solver has to say. It is loaded only once it is asked."""

from collections.abc import Sequence

from smartcli.console.mastermind_board import draw_code
from smartcli.console.prompts import Console
from smartcli.engines.mastermind import Code, Game, Size, Turn
from smartcli.engines.text import counted, listing


def show_hint(console: Console, size: Size, turns: Sequence[Turn], label: str) -> Code:
    """Emit the `hint` event, and return the guess that it suggests."""
    from smartcli.solvers.mastermind import hint

    guess, remaining, possible, reason = hint(size, turns)
    text = f"{label}: {draw_code(console, guess)}\n{reason}"
    console.hint(guess, reason, text, remaining=remaining, possible=possible)
    return guess


def show_review(console: Console, game: Game) -> None:
    """Emit a `review` event for each guess."""
    from smartcli.solvers.mastermind import review

    if game.turns:
        console.say("\nReview:")
    for item in review(game.size, game.turns):
        text = f"{item.turn}. {item.guess} took {counted(item.before, 'code')} to {item.after:,}."
        if item.suggested == item.guess:
            text += " The solver would have played it too."
        else:
            text += f" The solver would have played {item.suggested}."
        if item.contradicts:
            results = "results of guesses" if item.contradicts[1:] else "result of guess"
            text += f"\n   It contradicted the {results} {listing(item.contradicts)}."
        console.emit("review", text, **item._asdict())
    if game.turns and game.result != "won":  # A long review scrolls the secret off the screen.
        console.say(f"The secret was {draw_code(console, game.secret)}.")
