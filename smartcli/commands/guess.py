"""smartcli guess"""

from typing import Any

import click

from smartcli.commands import judge_options, options
from smartcli.commands.pages import GameCommand, examples
from smartcli.commands.values import integer
from smartcli.engines.guess import LIMIT
from smartcli.engines.text import parse_integer

_NUMBER = integer(-LIMIT, LIMIT)

range_options = options.stack(
    click.option("--min", "low", type=_NUMBER, default=1, help="The lowest number."),
    click.option("--max", "high", type=_NUMBER, default=100, help="The highest number."),
)


def check_range(low: int, high: int) -> None:
    """Refuse a range with no number in it."""
    if low > high:
        raise click.UsageError(f"--min ({low}) must not be above --max ({high}).")


@click.command(cls=GameCommand, epilog=examples("guess", "guess --max 1000 --daily"))
@range_options
@click.option("--secret", metavar="N|ask", help="The number to hide, or ask a friend for it.")
@options.resume_option
@options.game_options
@options.max_turns_option
def guess(low: int, high: int, secret: str | None, max_turns: int | None, **shared: Any) -> None:
    """Guess the computer's number.

    Each guess is answered with Higher! or Lower! Type nudge for the range that is left, or hint for
    the best guess.
    """
    from smartcli.dialogues.guess.game import Settings, play

    options.forbid("--resume", "--min", "--max", "--secret", "--max-turns")
    check_range(low, high)
    ask = secret is not None and options.wants_to_ask([secret])
    with options.blaming("'--secret'"):
        number = None if ask or secret is None else parse_integer(secret, low, high)
    play(options.open_session("guess", **shared), Settings(low, high, max_turns), number, ask)


@judge_options.command("guess -- bash examples/guess_bot.sh")
@range_options
@judge_options.games_option
@judge_options.secret_option
@judge_options.max_turns_option
@judge_options.bot_options
def judged(
    low: int, high: int, games: int | None, secrets: tuple[str, ...], max_turns: int, **shared: Any
) -> None:
    """Judge a guesser of numbers."""
    from smartcli.dialogues.guess.game import GAME, Settings
    from smartcli.dialogues.judge import contest, run

    check_range(low, high)
    options.forbid("--secret", "--games")
    with options.blaming("'--secret'"):
        chosen = [str(parse_integer(secret, low, high)) for secret in secrets]
    settings = Settings(low, high, max_turns)
    run.judge(contest.series(GAME, settings, games, max_turns, chosen), **shared)
