"""The click group."""

import click

from smartcli import __version__
from smartcli.commands.christmas import christmas
from smartcli.commands.completion import completion
from smartcli.commands.guess import guess
from smartcli.commands.history import history
from smartcli.commands.mastermind import mastermind
from smartcli.commands.options import Group, examples
from smartcli.commands.rps import rps
from smartcli.commands.smart import smart
from smartcli.commands.solve import solve
from smartcli.commands.stats import stats

cli = Group(
    "smartcli",
    commands=[guess, smart, rps, christmas, mastermind, solve, stats, history, completion],
    help="Five classic games, for a keyboard or a pipe, with solvers that explain themselves.",
    epilog=examples("mastermind", "smart --daily --keys", "guess --help"),
    context_settings={"help_option_names": ["-h", "--help"]},
)
click.version_option(__version__, message="%(prog)s %(version)s")(cli)
