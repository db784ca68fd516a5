"""Listing past games, going over one, and exporting them."""

from collections.abc import Iterable
from datetime import datetime, timezone
from itertools import chain

import click

from smartcli.console.output import Output, printable
from smartcli.dialogues.guess import past as guess
from smartcli.dialogues.mastermind import past as mastermind
from smartcli.dialogues.names import say_no_history
from smartcli.dialogues.replay import replay_stored
from smartcli.dialogues.smart import past as smart
from smartcli.engines.text import counted
from smartcli.history.archive import Archive
from smartcli.history.rows import StoredGame

LATEST = 20
# Each has `replay`, `secret_of` and `show`.
_GAMES = {"guess": guess, "smart": smart, "mastermind": mastermind}
_RESULTS = {"won": "won in", "lost": "lost in", "quit": "quit after", None: "unfinished after"}


def show_list(output: Output, archive: Archive, name: str | None, everything: bool) -> None:
    """Give a line to each game or RPS match; in JSON, an event to each game or round."""
    found = False
    for stored in archive.games(name, None if everything else LATEST, rounds=output.json):
        found = True
        if output.json:
            _export(output, archive, stored)
        else:
            output.say(_line(stored))
    if not found:
        say_no_history(output, archive, name)


def show_game(output: Output, archive: Archive, game_id: int) -> None:
    """Go over a game move by move."""
    stored = archive.game(game_id)
    if not stored:
        raise click.ClickException(f"There is no game {game_id}. Run smartcli history for the ids.")
    if output.json:
        _export(output, archive, stored)
    elif stored.game == "rps":
        first = (stored.first_round and archive.game(stored.first_round)) or stored
        output.say(_line(first))
        _show_rounds(output, chain([first], archive.later_rounds(first.id)))
    else:
        module = _GAMES[stored.game]
        game = replay_stored(archive.path, stored, module.replay)
        output.say(_line(stored))
        module.show(output, stored, game)


def _line(stored: StoredGame) -> str:
    saved, played = stored.saved, _played(stored)
    if stored.game == "rps":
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


def _show_rounds(output: Output, rounds: Iterable[StoredGame]) -> None:
    for number, stored in enumerate(rounds, 1):
        throw = " ".join(stored.saved.moves)
        output.say(f"{number}. {throw} against {stored.saved.secret}: {stored.result}")


def _export(output: Output, archive: Archive, stored: StoredGame) -> None:
    saved, over = stored.saved, stored.result is not None
    secret: object = saved.secret  # An RPS round is always over.
    if module := _GAMES.get(stored.game):
        game = replay_stored(archive.path, stored, module.replay)  # This also checks it.
        secret = module.secret_of(game) if over else None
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
        secret=secret,
        settings=saved.settings | ({"grid": saved.secret} if stored.game == "smart" else {}),
        seed=saved.seed if over else None,
        daily=saved.daily,
        practice=saved.practice,
        hints=saved.hints,
        seconds=saved.seconds,
        match=(stored.first_round or stored.id) if stored.game == "rps" else None,
    )


def _played(stored: StoredGame) -> datetime:
    moment = datetime.fromtimestamp(stored.played, timezone.utc)
    try:
        return moment.astimezone()
    except OSError:  # Windows has no local time near 1970, where a flat clock battery puts us.
        return moment
