"""smartcli stats"""

import click

from smartcli.commands import options
from smartcli.commands.pages import examples
from smartcli.commands.values import NAME
from smartcli.console.output import warn
from smartcli.console.prompts import Console
from smartcli.history.recorder import open_store


@click.command(epilog=examples("stats", "stats --progress", "stats --name Ann --reset"))
@click.option("--name", type=NAME, help="Just this player.")
@options.flag("--progress", "Show whether you are getting better at Mastermind.")
@options.flag("--reset", "Delete the games, after asking.")
@options.flag("--yes", "With --reset, do not ask.")
@options.output_options
def stats(name: str | None, progress: bool, reset: bool, yes: bool, **shared: bool) -> None:
    """Show each player's record."""
    options.forbid("--progress", "--reset")
    if yes and not reset:
        raise click.UsageError("--yes needs --reset.")
    console, store = Console(**shared), open_store(warn)  # This comes first: it needs sqlite3.
    from smartcli.dialogues import stats as dialogue

    if progress:
        from smartcli.dialogues.mastermind.progress import show_progress

        show_progress(console, store, name)
    elif reset:
        dialogue.reset(console, store, name, yes)
    else:
        dialogue.show(console, store, name)
