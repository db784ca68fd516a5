"""smartcli stats"""

import click

from smartcli.commands import options
from smartcli.commands.values import NAME


@click.command(epilog=options.examples("stats", "stats --name Ann --reset"))
@click.option("--name", type=NAME, help="Just this player.")
@options.flag("--reset", "Delete the games, after asking.")
@options.flag("--yes", "With --reset, do not ask.")
@options.json_option
@options.plain_option
def stats(name: str | None, reset: bool, yes: bool, **shared: bool) -> None:
    """Show each player's record."""
    from smartcli.dialogues import stats as dialogue
    from smartcli.history.location import history_path
    from smartcli.history.records import HistoryError
    from smartcli.history.store import Store

    if yes and not reset:
        raise click.UsageError("--yes needs --reset.")
    console, store = options.open_console(**shared), Store(history_path())
    try:
        if reset:
            dialogue.reset(console, store, name, yes)
        else:
            dialogue.show(console, store, name)
    except HistoryError as error:
        raise click.ClickException(str(error)) from error
