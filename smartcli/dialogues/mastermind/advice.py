"""Showing what the Mastermind solver has to say. It is loaded only once it is asked."""

from smartcli.console.mastermind_board import draw_code
from smartcli.console.prompts import Console
from smartcli.engines.mastermind import Game
from smartcli.engines.palette import Code
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind import review
from smartcli.solvers.mastermind.advice import advise
from smartcli.solvers.mastermind.position import Trail

_MOST_SHOWN = 12  # Codes.


def show_hint(console: Console, trail: Trail, label: str) -> Code:
    """Emit the `hint` event, and return the guess that it suggests."""
    hint, palette = advise(trail.now), trail.palette
    text = f"{label}: {draw_code(console, hint.guess, palette)}\n{hint.reason}"
    fields: dict[str, object] = {"remaining": hint.remaining, "possible": hint.possible}
    if hint.remaining <= _MOST_SHOWN:
        fields["codes"] = codes = list(map(palette.write, trail.now.codes()))
        if hint.remaining > 1:
            text += f"\nThey are: {', '.join(codes)}."
    console.hint(palette.write(hint.guess), hint.reason, text, **fields)
    return hint.guess


def show_review(console: Console, game: Game) -> None:
    """Emit a `review` event for each guess."""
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
        console.emit(
            "review",
            text,
            turn=item.turn,
            guess=item.guess,
            before=item.before,
            after=item.after,
            suggested=item.suggested,
            contradicts=item.contradicts,
        )
    if game.turns and game.result != "won":  # A long review scrolls the secret off the screen.
        console.say(f"The secret was {draw_code(console, game.secret)}.")
