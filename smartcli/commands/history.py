"""smartcli history"""

import click

from smartcli.commands import options
from smartcli.commands.pages import examples
from smartcli.commands.values import NAME, integer
from smartcli.console.output import warn
from smartcli.console.prompts import Console
from smartcli.history.recorder import open_store


@click.command(epilog=examples("history", "history 12", "history --all --json > games.jsonl"))
@click.argument("game_id", metavar="[ID]", type=integer(1, 10**18), required=False)
@click.option("--all", "everything", is_flag=True, help="Every game, not just the latest 20.")
@click.option("--name", type=NAME, help="Just this player.")
@options.output_options
def history(game_id: int | None, everything: bool, name: str | None, **shared: bool) -> None:
    """List past games, or go over one.

    Given an ID from the list, show that game move by move: Mastermind with its review, and SMART
    with its first wrong move.
    """
    if game_id and (everything or name):
        raise click.UsageError("--all and --name are for the list. Leave them out with an ID.")
    console, store = Console(**shared), open_store(warn)  # This comes first: it needs sqlite3.
    from smartcli.dialogues import history as dialogue

    if game_id:
        dialogue.show_game(console, store, game_id)
    else:
        dialogue.show_list(console, store, name, everything)
