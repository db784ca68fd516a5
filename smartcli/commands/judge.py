"""smartcli judge"""

import os
import re
from typing import TYPE_CHECKING, Any

import click

from smartcli.commands import options
from smartcli.commands.guess import check_range, range_options
from smartcli.commands.mastermind import COLORS, PEGS
from smartcli.commands.pages import Group, examples
from smartcli.commands.rps import OPPONENT
from smartcli.commands.smart import LEVEL
from smartcli.commands.values import COUNT, Value
from smartcli.engines.errors import Unreadable
from smartcli.engines.mastermind import Size
from smartcli.engines.text import quote

if TYPE_CHECKING:
    from smartcli.dialogues.judge.contests import Contest

_LONGEST_WAIT = 86_400


def _parse_seconds(text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+", text) and 0 < float(text) <= _LONGEST_WAIT:
        return float(text)
    raise Unreadable(f"{quote(text)} is not a number of seconds above 0, up to {_LONGEST_WAIT}.")


class _BotCommand(click.Command):
    allow_interspersed_args = False  # Options after COMMAND are the bot's, with or without --.


judge = Group(
    "judge",
    help="""Score a bot against the best possible play.

    The bot reads the events of --json on stdin, and answers each prompt with a line on stdout. It
    runs with your rights: this is no sandbox. Exits 1 at the bot's first fault.
    """,
    epilog=examples("judge mastermind -- python3 examples/mastermind_bot.py"),
)
judge.command_class = _BotCommand

_every_secret = click.option(
    "--games",
    type=COUNT,
    help="How many to play. The default is every secret, up to 10,000; else 1,000.",
)
_max_turns = click.option(
    "--max-turns", type=COUNT, default=100, help="A game is lost after this many turns."
)
_judge_options = options.stack(
    click.option("--seed", help="Set the same games as another run. The bot is not told it."),
    click.option(
        "--timeout",
        type=Value("SECONDS", _parse_seconds),
        default=5,
        help="The time for each answer.",
    ),
    options.plain_option,
    options.json_option,
    click.argument(
        "command",
        nargs=-1,
        required=True,
        metavar="-- COMMAND...",
        type=Value("COMMAND", str, files=True),
    ),
)


def _run(
    contest: "Contest", command: tuple[str, ...], seed: str | None, timeout: float, **looks: bool
) -> None:
    from smartcli.console.output import Output
    from smartcli.dialogues.judge.run import judge

    judge(Output(**looks), contest, command, os.urandom(8).hex() if seed is None else seed, timeout)


@judge.command(epilog=examples("judge mastermind -- python3 examples/mastermind_bot.py"))
@click.option("--pegs", type=PEGS, default=Size().pegs, help="The length of the code.")
@click.option("--colors", type=COLORS, default=Size().colors, help="How many colors it may use.")
@_every_secret
@_judge_options
def mastermind(pegs: int, colors: int, games: int | None, **shared: Any) -> None:
    """Judge a codebreaker."""
    from smartcli.dialogues.judge.contests import Mastermind

    _run(Mastermind(Size(pegs, colors), games), **shared)


@judge.command(epilog=examples("judge guess -- bash examples/guess_bot.sh"))
@range_options
@_every_secret
@_max_turns
@_judge_options
def guess(low: int, high: int, games: int | None, max_turns: int, **shared: Any) -> None:
    """Judge a guesser of numbers."""
    from smartcli.dialogues.judge.contests import Guess

    check_range(low, high)
    _run(Guess(low, high, games, max_turns), **shared)


@judge.command(epilog=examples("judge smart --level hard -- ./my_solver"))
@click.option("--level", type=LEVEL, default="medium", help="The puzzles' level.")
@click.option("--games", type=COUNT, default=100, help="How many to play.")
@_max_turns
@_judge_options
def smart(level: str, games: int, max_turns: int, **shared: Any) -> None:
    """Judge a solver of SMART puzzles."""
    from smartcli.dialogues.judge.contests import Smart

    _run(Smart(level, games, max_turns), **shared)


@judge.command(epilog=examples("judge rps -- python3 examples/rps_bot.py"))
@click.option("--opponent", type=OPPONENT, default="learner", help="Who it plays.")
@click.option("--rounds", type=COUNT, default=1000, help="The length of the match.")
@_judge_options
def rps(opponent: str, rounds: int, **shared: Any) -> None:
    """Judge a Rock-Paper-Scissors player."""
    from smartcli.dialogues.judge.contests import Rps

    _run(Rps(opponent, rounds), **shared)
