"""Listing past games, going over one, and exporting them."""

from datetime import datetime, timezone
from itertools import chain

import click

from smartcli.console.output import Output, printable
from smartcli.console.prompts import Console
from smartcli.console.reader import stdin_is_terminal
from smartcli.dialogues import sharing, spoilers
from smartcli.dialogues.description import TurnBased, describe
from smartcli.dialogues.names import chosen_name, login_name, name_from_environment, say_no_history
from smartcli.dialogues.session import today
from smartcli.engines.text import counted
from smartcli.history.archive import Archive
from smartcli.history.records import StoredGame

LATEST = 20
_RESULTS = {"won": "won in", "lost": "lost in", "quit": "quit after", None: "unfinished after"}


def show_list(output: Output, archive: Archive, name: str | None, everything: bool) -> None:
    """Give a line to each game or RPS match; in JSON, an event to each game or round."""
    found = False
    with archive.naming_faults():
        for stored in archive.games(name, None if everything else LATEST, rounds=output.json):
            found = True
            if output.json:
                _export(output, stored)
            else:
                output.say(_line(stored))
    if not found:
        say_no_history(output, archive.names(), name)


def show_last(console: Console, archive: Archive, name: str | None) -> None:
    """Go over a player's latest game.

    With no name, the player is whoever a game would be recorded for. If they have no game, it is
    the latest of anyone's that would spoil no daily game for them.
    """
    chosen = chosen_name(archive) if stdin_is_terminal() else None
    player = name or name_from_environment() or chosen or login_name()
    game_id = archive.last_id(player) or (None if name else archive.last_id_of_anyones(today()))
    if game_id:
        show_game(console, archive, game_id)
    elif (players := archive.names()) and not name:
        why = "Other players' games would spoil a daily game for you."
        console.remark(f"No history for {player}. {why}")
    else:
        say_no_history(console, players, name)


def show_game(console: Console, archive: Archive, game_id: int) -> None:
    """Go over a game move by move."""
    stored = archive.game(game_id)
    if not stored:
        raise click.ClickException(f"There is no game {game_id}. Run smartcli history for the ids.")
    if not spoilers.may_show(console, archive, stored):
        return
    with archive.naming_faults():
        description = describe(stored)
        if console.json:
            _export(console, stored)
            return
        # Any round stands for its whole match.
        first = (stored.first_round and archive.game(stored.first_round)) or stored
        settings, game = description.replay(first)
        console.say(_line(first))
        if isinstance(description, TurnBased):
            description.show(console, first, game)
            if first.result and first.saved.daily:
                sharing.show_card(console, description, settings, game, first.saved)
            elif first.result:
                sharing.show_challenge(console, description, settings, game, first.saved)
            return
        for number, part in enumerate(chain([first], archive.later_rounds(first.id)), 1):
            console.write(f"{number}. ")
            description.show(console, part, description.replay(part)[1])


def _line(stored: StoredGame) -> str:
    saved, played = stored.saved, _played(stored)
    if describe(stored).rounds:
        results = stored.match_results
        outcome = f"{results['won']:,} won, {results['lost']:,} lost, {results['tie']:,} tied"
    else:
        outcome = f"{_RESULTS.get(stored.result)} {counted(stored.turns, 'turn')}"
    marks = (
        ["daily" if saved.daily == str(played.date()) else f"daily {saved.daily}"]
        if saved.daily
        else []
    )
    marks += ["practice"] if saved.practice else ["aided"] if saved.aided else []
    aside = f" ({', '.join(marks)})" if marks else ""
    what = f"{printable(stored.name)}, {stored.game} {saved.variant}"
    return f"{stored.id:4}  {played:%Y-%m-%d %H:%M}  {what}: {outcome}{aside}"


def _export(output: Output, stored: StoredGame) -> None:
    description, saved, over = describe(stored), stored.saved, stored.result is not None
    settings, game = description.replay(stored)  # This also checks it.
    command = None
    if over and isinstance(description, TurnBased):
        command = sharing.command_for(description, settings, saved)
    puzzle = {description.puzzle.key: saved.secret} if description.puzzle else {}
    output.emit(
        "game",
        id=stored.id,
        name=stored.name,
        game=stored.game,
        variant=saved.variant,
        result=stored.result,
        turns=stored.turns,
        aided=saved.aided,
        played=_played(stored).isoformat(timespec="seconds"),
        moves=saved.moves,
        secret=description.secret(game) if over else None,
        settings=saved.settings | puzzle,
        seed=saved.seed if over else None,
        command=command,
        daily=saved.daily,
        practice=saved.practice,
        hints=saved.hints,
        seconds=saved.seconds,
        match=(stored.first_round or stored.id) if description.rounds else None,
    )


def _played(stored: StoredGame) -> datetime:
    moment = datetime.fromtimestamp(stored.played, timezone.utc)
    try:
        return moment.astimezone()
    except OSError:  # Windows has no local time near 1970, where a flat clock battery puts us.
        return moment
