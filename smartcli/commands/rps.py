"""smartcli rps"""

from typing import Any

import click

from smartcli.commands import options
from smartcli.commands.values import Value, choice, integer
from smartcli.engines.rps import THROWS, Throw, parse_throw

_THROW = Value(
    "THROW", parse_throw, lambda: {t: f"beats {THROWS[n - 1]}" for n, t in enumerate(THROWS)}
)
_OPPONENT = choice(random="throws at random", learner="learns your habits")


@click.command(epilog=options.examples("rps", "rps --opponent learner --rounds 30 --prove"))
@click.option("--rounds", type=integer(1, 10**9), help="Play this many rounds without asking.")
@click.option(
    "--secret",
    "secrets",
    type=_THROW,
    multiple=True,
    help="The computer's throw. Repeat it for later rounds.",
)
@click.option(
    "--opponent", type=_OPPONENT, default="random", show_default=True, help="Who to play."
)
@options.flag("--prove", "Show a SHA-256 proof that the computer chose first.")
@options.game_options
def rps(
    rounds: int | None, secrets: tuple[Throw, ...], opponent: str, prove: bool, **shared: Any
) -> None:
    """Play Rock-Paper-Scissors.

    The computer chooses before it reads your throw. The learner predicts you from earlier rounds.
    """
    from smartcli.dialogues.rps import Match

    Match(options.open_session("rps", **shared), opponent, rounds, secrets, prove).play()
