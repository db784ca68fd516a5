"""The options that the judge's subcommands share.

A game has such a subcommand if its module in this package has a command named `judged`.
"""

import re
from collections.abc import Callable
from typing import Any

import click

from smartcli.commands import options
from smartcli.commands.pages import examples
from smartcli.commands.values import COUNT, Value
from smartcli.engines.errors import Unreadable
from smartcli.engines.text import quote

_LONGEST_WAIT = 86_400


def _parse_seconds(text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+(e-[0-9]+)?", text) and 0 < float(text) <= _LONGEST_WAIT:
        return float(text)
    raise Unreadable(f"{quote(text)} is not a number of seconds above 0, up to {_LONGEST_WAIT}.")


def command(example: str) -> Callable[[Callable[..., Any]], click.Command]:
    """Make a subcommand of the judge."""
    own = {"allow_interspersed_args": False}  # Options after COMMAND are the bot's.
    return click.command(context_settings=own, epilog=examples(f"judge {example}"))


games_option = click.option(
    "--games",
    type=COUNT,
    help="How many to play. The default is every secret, up to 10,000; else 1,000.",
)
secret_option = click.option(
    "--secret", "secrets", multiple=True, help="Play just this one, and show its moves. Repeatable."
)
max_turns_option = click.option(
    "--max-turns", type=COUNT, default=100, help="A game is lost after this many turns."
)
bot_options = options.stack(
    click.option("--seed", help="Set the same games as another run. The bot is not told it."),
    click.option(
        "--timeout",
        type=Value("SECONDS", _parse_seconds),
        default=5,
        help="The time for each answer.",
    ),
    options.flag("--keep-going", "A fault loses that game, and the bot is started afresh."),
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
