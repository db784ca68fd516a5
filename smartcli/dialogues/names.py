"""Players' names: reading one, finding the default, and what to say of a mistaken or moved one."""

import getpass
import os
from typing import TYPE_CHECKING

import click

from smartcli.console.output import Output, is_control
from smartcli.dialogues import puzzle_of
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.text import UNDECODABLE, counted, listing
from smartcli.history.lookalikes import visible_name

if TYPE_CHECKING:
    from smartcli.history.archive import Archive

LONGEST_NAME = 64


def parse_name(text: str) -> str:
    """Read a name of 1 to 64 characters. Drop invisible ones, and refuse control ones."""
    name = visible_name(text.strip())
    rule = f"A name has 1 to {LONGEST_NAME} visible characters"
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Unreadable(f"{rule}, and that one has {len(name)}.")
    # An undecodable byte in an argument arrives as a surrogate.
    if any(is_control(c) or c == UNDECODABLE or "\ud800" <= c <= "\udfff" for c in name):
        raise Unreadable(f"{rule}, none of them a control character or a stray byte.")
    return name


def say_no_history(output: Output, players: list[str], name: str | None) -> None:
    """Say that nothing was found, and which players do have a history."""
    if players:
        message = f"No history for {name}. {suggest_names(players)}"
    else:
        message = "No history yet. Play is recorded at a terminal, or with --record."
    output.remark(message)


def suggest_names(names: list[str], option: str = "--name") -> str:
    """Return a sentence that suggests a few of these names. There must be at least one."""
    return f"Try {option} with {listing(names[:5], 'or')}."


def effects_of_joining(archive: "Archive", old: str, new: str) -> list[str]:
    """Return what to say before asking whether to move the games of `old` to `new`."""
    lines = []
    if games := archive.count_games(new)[0]:
        lines.append(f"{new} has {counted(games, 'game')} already. The two are joined for good.")
    if replays := archive.count_replays(old, new, puzzle_of):
        lines.append(
            f"{counted(replays, 'game')} will become practice, as both had the same seed or puzzle."
            " That can end a day streak."
        )
    return lines


def report_move(old: str, new: str, moved: int, practice: int, made_usual: bool) -> str:
    """Return what to say once the games of `old` have been moved to `new`."""
    if not moved:  # Another process took them while we were asking.
        return f"Nothing was moved: {old} no longer has any games."
    text = f"Moved {counted(moved, 'game')} from {old} to {new}."
    text += f" {counted(practice, 'game')} became practice." if practice else ""
    return text + (f" The usual player is now {new}." if made_usual else "")


def name_from_environment() -> str | None:
    """Return `SMARTCLI_NAME`, if it is set. A bad one is a usage error."""
    name = os.environ.get("SMARTCLI_NAME")
    try:
        return parse_name(name) if name else None
    except Refusal as refusal:
        raise click.BadParameter(str(refusal), param_hint="SMARTCLI_NAME") from None


def chosen_name(archive: "Archive") -> str | None:
    """Return the name that was chosen as the usual player's. Until one is, the login name is."""
    try:
        return parse_name(archive.default_player() or "")
    except Refusal:
        return None


def login_name() -> str:
    """Return the login name, else "player"."""
    try:
        return parse_name(getpass.getuser())
    except (Refusal, KeyError, OSError, ImportError):  # A container's user may have no name.
        return "player"
