"""smartcli history"""

import click

from smartcli.commands import options
from smartcli.commands.pages import examples
from smartcli.commands.values import NAME, Value
from smartcli.console.output import warn
from smartcli.console.prompts import Console
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.text import fold, parse_integer, quote
from smartcli.history.recorder import open_store


def _parse_id(text: str) -> int | str:
    if fold(text) == "last":
        return "last"
    try:
        return parse_integer(text, 1, 10**18)
    except Refusal:
        raise Unreadable(f"{quote(text)} is neither a game's ID nor the word last.") from None


_ID = Value("ID", _parse_id, lambda: {"last": "your latest game"})


@click.command(
    epilog=examples("history", "history last", "history 12", "history --all --json > games.jsonl")
)
@click.argument("game_id", metavar="[ID|last]", type=_ID, required=False)
@click.option("--all", "everything", is_flag=True, help="Every game, not just the latest 20.")
@click.option("--name", type=NAME, help="Just this player.")
@options.output_options
def history(game_id: int | str | None, everything: bool, name: str | None, **shared: bool) -> None:
    """List past games, or go over one.

    Given an ID from the list, or last for your latest, show that game move by move: Mastermind with
    its review, and SMART with its first wrong move. It ends with any command to share it.
    """
    if game_id and everything:
        raise click.UsageError("--all is for the list. Leave it out with an ID or last.")
    if isinstance(game_id, int) and name:
        raise click.UsageError("--name is for the list, or for last. Leave it out with an ID.")
    console, store = Console(**shared), open_store(warn)  # This comes first: it needs sqlite3.
    from smartcli.dialogues import history as dialogue

    if isinstance(game_id, int):
        dialogue.show_game(console, store, game_id)
    elif game_id:
        dialogue.show_last(console, store, name)
    else:
        dialogue.show_list(console, store, name, everything)
