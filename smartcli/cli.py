"""The click group."""

import os
from collections import UserDict
from importlib import import_module
from typing import Any

import click

from smartcli import __version__
from smartcli.commands.pages import Group, examples
from smartcli.dialogues import CLASSICS

_SECTIONS = {
    "The five classics": tuple(CLASSICS),
    "Tools": ("solve", "judge", "stats", "history", "player", "completion"),
}


class _Commands(UserDict[str, Any]):
    """Knows every command's name, as click's "Did you mean" needs, but loads only those used."""

    def __getitem__(self, name: str) -> Any:
        if name not in self:
            raise KeyError(name)
        return getattr(import_module(f"smartcli.commands.{name}"), name)


cli = Group(
    "smartcli",
    commands=_Commands.fromkeys(name for names in _SECTIONS.values() for name in names),
    sections=_SECTIONS,
    help="Five classic games, for a keyboard or a pipe, with solvers that explain themselves.",
    epilog=examples(
        "mastermind --daily", "smart --keys", "solve mastermind 1122=1,0", "help guess"
    ),
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
click.version_option(__version__, message="%(prog)s %(version)s")(cli)

if os.environ.get("_SMARTCLI_COMPLETE"):  # A shell sets this when TAB is pressed.
    from smartcli.commands.tab import use_our_replies

    use_our_replies()
