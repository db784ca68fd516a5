"""smartcli rps"""

from typing import Any

import click

from smartcli.commands import judge_options, options
from smartcli.commands.pages import GameCommand, examples
from smartcli.commands.values import COUNT, Value, choice
from smartcli.engines.rps import THROWS, Throw, parse_throw

_THROW = Value(
    "THROW", parse_throw, lambda: {t: f"beats {THROWS[n - 1]}" for n, t in enumerate(THROWS)}
)
OPPONENT = choice(random="throws at random", learner="learns your habits")


@click.command(
    cls=GameCommand, epilog=examples("rps", "rps --opponent learner --rounds 30 --prove")
)
@click.option("--rounds", type=COUNT, help="Play this many rounds without asking.")
@click.option(
    "--secret",
    "secrets",
    type=_THROW,
    multiple=True,
    help="The computer's throw. Repeat it for later rounds.",
)
@click.option("--opponent", type=OPPONENT, default="random", help="Who to play.")
@options.flag("--prove", "Show a SHA-256 proof that the computer chose first.")
@options.game_options
def rps(
    rounds: int | None, secrets: tuple[Throw, ...], opponent: str, prove: bool, **shared: Any
) -> None:
    """Play Rock-Paper-Scissors.

    The computer chooses before it reads your throw. The learner predicts you from earlier rounds.
    """
    from smartcli.dialogues.rps import Match

    session = options.open_session("rps", **shared)
    Match(session, session.chance, opponent, rounds, secrets, prove).play()


@judge_options.command("rps -- python3 examples/rps_bot.py")
@click.option("--opponent", type=OPPONENT, default="learner", help="Who it plays.")
@click.option("--rounds", type=COUNT, default=1000, help="The length of the match.")
@judge_options.bot_options
def judged(opponent: str, rounds: int, **shared: Any) -> None:
    """Judge a Rock-Paper-Scissors player."""
    from smartcli.dialogues.judge import contest, run

    run.judge(contest.match(opponent, rounds), **shared)
