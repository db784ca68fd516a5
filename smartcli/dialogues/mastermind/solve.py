"""Advising on the rows of a Mastermind board that is somewhere else, in its own symbols."""

from collections.abc import Mapping, Sequence

import click

from smartcli.console.mastermind_board import name_size
from smartcli.console.mastermind_rows import draw_code, write_row
from smartcli.console.prompts import Console
from smartcli.dialogues.mastermind.clashes import explain_clash
from smartcli.dialogues.mastermind.coach import Coach
from smartcli.dialogues.solver_loop import show_solved
from smartcli.engines.mastermind import BoardRow, Rules, Turn
from smartcli.solvers.mastermind.position import Contradiction, GameSoFar


def show_what_was_read(console: Console, rules: Rules, turns: Sequence[Turn]) -> None:
    """Name the board and list the turns, if a person is watching. They may have meant another."""
    if console.screen:
        rows = list_rows(console, dict(enumerate(turns, 1)), rules)
        console.say("\n".join([describe_board(rules), *rows]))


def describe_board(rules: Rules) -> str:
    """Return "4 pegs, 6 colors, repeats allowed", with any symbols and other rules."""
    symbols = "" if rules.palette.named else f" ({' '.join(rules.palette.symbols)})"
    notes = ["repeats allowed", *rules.unusual] if rules.repeats else rules.unusual
    return f"{name_size(rules)}{symbols}, {', '.join(notes)}"


def advise(
    console: Console,
    rules: Rules,
    turns: Sequence[Turn],
    explain: bool,
    review: bool,
) -> None:
    """Suggest one guess after these turns, or say that the game is solved.

    With `explain`, give the reasoning in place of the guess.
    """
    game = _game_or_failure(console, rules, turns)
    coach = Coach(console, game)
    mention_spent_tries(console, game)
    if explain:
        coach.explain()
    elif console.json or not game.solved:
        coach.hint("Next guess")
    if game.solved:
        show_secret(console, game)
    if review:
        coach.review()


def list_codes(console: Console, rules: Rules, turns: Sequence[Turn]) -> None:
    """Print every code that fits."""
    if not turns:
        console.warn(
            "No rows were given, so every code fits. To read them from stdin, use --rows -."
        )
    position = _game_or_failure(console, rules, turns).now
    for code in map(rules.palette.write, position.codes()):
        console.emit("code", code, code=code)


def _game_or_failure(console: Console, rules: Rules, turns: Sequence[Turn]) -> GameSoFar:
    """Return the game of these turns. If they clash, end the run with status 1."""
    try:
        return GameSoFar(rules, turns)
    except Contradiction as clash:
        raise click.ClickException(explain_clash(console, rules, turns, clash)) from None


def mention_spent_tries(console: Console, game: GameSoFar) -> None:
    """Say once what we assume if the game needs more rows than its limit allows."""
    limit = game.rules.max_turns
    if (game.solved or len(game.turns) + 1) > limit and console.is_first("spent tries"):
        console.warn(
            f"The rows have used up --max-turns {limit}. A longer game is taken to have no limit."
        )


def list_rows(console: Console, rows: Mapping[int, BoardRow], rules: Rules) -> list[str]:
    """Write each of some numbered rows as it could be typed: "Row 2: 1122=1,0"."""
    return [f"Row {n}: {write_row(console, row, rules)}" for n, row in rows.items()]


def show_secret(console: Console, game: GameSoFar) -> None:
    """Emit the `end` event of a game that is solved."""
    secret, palette = game.turns[game.solved - 1].guess, game.palette
    text = f"The secret is {draw_code(console, secret, palette)}."
    show_solved(console, game.solved, palette.write(secret), text)
