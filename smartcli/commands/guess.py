"""smartcli guess"""

from typing import Any

import click

from smartcli.commands import options
from smartcli.commands.values import integer
from smartcli.engines.guess import LIMIT

_NUMBER = integer(-LIMIT, LIMIT)

range_options = options.stack(
    click.option(
        "--min", "low", type=_NUMBER, default=1, show_default=True, help="The lowest number."
    ),
    click.option(
        "--max", "high", type=_NUMBER, default=100, show_default=True, help="The highest number."
    ),
)


def check_range(low: int, high: int) -> None:
    """Refuse a range with no number in it."""
    if low > high:
        raise click.UsageError(f"--min ({low}) must not be above --max ({high}).")


@click.command(epilog=options.examples("guess", "guess --max 1000 --daily"))
@range_options
@click.option("--secret", type=_NUMBER, help="The number to hide.")
@options.game_options
@options.resume_option
def guess(low: int, high: int, secret: int | None, resume: bool, **shared: Any) -> None:
    """Guess the computer's number.

    Each guess is answered with Higher! or Lower! Type hint for the best guess.
    """
    from smartcli.dialogues.guess import play as dialogue

    options.forbid("--resume", "--min", "--max", "--secret")
    check_range(low, high)
    if secret is not None and not low <= secret <= high:
        message = f"{secret} is not a number from {low} to {high}."
        raise click.BadParameter(message, param_hint="'--secret'")
    session = options.open_session("guess", resume, **shared)
    if resume:
        dialogue.resume(session)
    else:
        dialogue.play(session, low, high, secret)
