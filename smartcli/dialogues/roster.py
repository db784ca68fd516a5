"""Listing the players, choosing the usual one, and moving games from one name to another."""

import click

from smartcli.console.output import Output, printable, warn
from smartcli.console.prompts import Console, Question
from smartcli.dialogues import puzzle_of
from smartcli.dialogues.names import (
    chosen_name,
    effects_of_joining,
    login_name,
    name_from_environment,
    report_move,
    suggest_names,
)
from smartcli.engines.text import counted
from smartcli.history.store import Store


def show(output: Output, store: Store) -> None:
    """Emit a `player` event for each player who has games, and for the usual one."""
    games, usual = store.games_by_player(), _usual_player(store)
    for name in sorted({*games, usual}):
        mark = " (the usual player)" if name == usual else ""
        text = printable(f"{name}: {counted(games[name], 'game')}{mark}")
        output.emit("player", text, name=name, games=games[name], usual=name == usual)


def choose(output: Output, store: Store, name: str) -> None:
    """Make this the usual player. The reply counts their games, so that a mistyped name shows."""
    games, _ = store.count_games(name)
    store.set_default_player(name)
    text = f"The usual player is now {name}, who has {counted(games, 'game')}."
    output.emit("player", text, name=name, games=games, usual=True)


def move(console: Console, store: Store, old: str, new: str, sure: bool) -> None:
    """Move the games of `old` to `new`, asking first unless the user is `sure`.

    If `old` is the usual player, `new` becomes so. Otherwise the next game would start `old` anew.
    """
    if not store.count_games(old)[0]:
        lack, others = f"{old} has no games.", [name for name in store.names() if name != new]
        raise click.ClickException(f"{lack} {suggest_names(others, '--from')}" if others else lack)
    was_usual = old == _usual_player(store)
    if sure or _confirm_move(console, store, old, new, was_usual):
        moved, practice = store.move_games(old, new, was_usual, puzzle_of)
        text = report_move(old, new, moved, practice, was_usual)
        console.emit("move", text, moved=moved, practice=practice)
    else:
        console.emit("move", "Nothing was moved.", moved=0, practice=0)


def warn_if_overruled(store: Store) -> None:
    """Point out that the usual player will not be playing, if `SMARTCLI_NAME` names another."""
    if (name := name_from_environment()) and name != _usual_player(store):
        warn(f"While SMARTCLI_NAME is set, {name} plays in place of the usual player.")


def _confirm_move(console: Console, store: Store, old: str, new: str, was_usual: bool) -> bool:
    console.say(f"This moves {counted(store.count_games(old)[0], 'game')} from {old} to {new}.")
    for line in effects_of_joining(store, old, new):
        console.say(line)
    if was_usual:
        console.say(f"{new} will become the usual player.")
    help = "Type Y to move the games, or N to leave everything as it is."
    return console.confirm(Question("again", "Go ahead (Y or N)? ", help))


def _usual_player(store: Store) -> str:
    return chosen_name(store) or login_name()
