"""smartcli player"""

import click

from smartcli.commands import options
from smartcli.commands.pages import examples
from smartcli.commands.values import NAME
from smartcli.console.output import warn
from smartcli.console.prompts import Console
from smartcli.dialogues.names import name_from_environment
from smartcli.history.recorder import open_store


@click.command(epilog=examples("player", "player Bob", "player Ann --from ann"))
@click.argument("name", metavar="[NAME]", type=NAME, required=False)
@click.option("--from", "old", type=NAME, help="Move this player's games to NAME, after asking.")
@options.flag("--yes", "With --from, do not ask.")
@options.output_options
def player(name: str | None, old: str | None, yes: bool, **shared: bool) -> None:
    """List the players, or choose the usual one.

    The usual player plays at a terminal when nobody else is named. Give a NAME to choose who that
    is. Add --from to rename a player instead, or to join two players and their streaks.
    """
    if yes and not old:
        raise click.UsageError("--yes needs --from.")
    if old and not name:
        raise click.UsageError("--from needs the NAME to move the games to.")
    if old and old == name:
        raise click.UsageError(f"NAME and --from are both {name}. Give two different names.")
    name_from_environment()  # Refuses a bad one now, before anything is changed.
    console, store = Console(**shared), open_store(warn)  # This comes first: it needs sqlite3.
    from smartcli.dialogues import roster

    if name and old:
        roster.move(console, store, old, name, yes)
    elif name:
        roster.choose(console, store, name)
    else:
        roster.show(console, store)
    roster.warn_if_overruled(store)
