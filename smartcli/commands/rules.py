"""The options that set Mastermind's rules, for playing, judging and solving alike."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any

import click

from smartcli.commands import options
from smartcli.commands.values import Value, integer, one_to
from smartcli.engines.draft_rules import DraftRules
from smartcli.engines.mastermind import MAX_PEGS, MOST_TRIES, NO_LIMIT, USUAL_TRIES
from smartcli.engines.palette import Palette, parse_symbols
from smartcli.engines.text import counted

PEGS = one_to(MAX_PEGS, lambda count: counted(count, "peg"))
TRIES = integer(1, MOST_TRIES)
_SYMBOL_SETS = {
    "0-9": "ten digits",
    "1-8": "eight digits",
    "1-9": "nine digits",
    "A-F": "six letters",
}

# Its own name keeps it out of the help's section for scripts, where other games have theirs.
max_turns_option = click.option(
    "--max-turns",
    "tries",
    type=TRIES,
    default=USUAL_TRIES,
    help=f"The tries allowed, up to {MOST_TRIES}.",
)


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, and give the command their values as one `draft`.

    That takes in the command's own --pegs, --colors and --max-turns too.
    """

    @click.option(
        "--symbols",
        "palette",
        type=Value("SET", parse_symbols, lambda: _SYMBOL_SETS),
        help="Your own pegs in place of the colors: 0-9, A-F, RGBYOP or red,orange,white,pink.",
    )
    @options.flag("--no-repeats", "No code has a peg twice.")
    @options.flag("--hard", "Every guess must fit all the results so far.")
    @wraps(command)
    def with_rules(
        pegs: int | None,
        colors: int | None,
        palette: Palette | None,
        no_repeats: bool,
        hard: bool,
        tries: int | None,
        **others: Any,
    ) -> None:
        options.forbid("--symbols", "--colors")
        if colors and not palette:
            palette = Palette.numbered(colors)
        draft = DraftRules(pegs, palette, not no_repeats, hard, tries or NO_LIMIT)
        command(draft=draft, **others)

    return with_rules


def blaming_the_board(draft: DraftRules) -> AbstractContextManager[None]:
    """Turn a refusal of the draft's rules into a usage error that names the options at fault."""
    has_symbols = draft.palette and not draft.palette.is_numbered
    at_fault = ["--pegs", "--symbols" if has_symbols else "--colors"]
    return options.blaming(at_fault if draft.repeats else [*at_fault, "--no-repeats"])
