"""The course of any turn-based game: beginning or resuming it, playing it, and ending it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import click

from smartcli.dialogues import sharing, streak
from smartcli.dialogues.description import TurnBased
from smartcli.dialogues.names import suggest_names
from smartcli.dialogues.session import Session, today
from smartcli.dialogues.table import G, S, Table
from smartcli.history.records import SavedGame, StoredGame
from smartcli.history.standing import Source, is_date, is_too_early

if TYPE_CHECKING:
    from smartcli.history.store import Store


def begin(
    session: Session,
    description: TurnBased[S, G],
    settings: S,
    secret: str | None = None,
    *,
    source: Source = "supplied",
    opening: Callable[[G], Sequence[str]] = lambda _: (),
) -> Table[S, G]:
    """Set up a new game and record it.

    If a `secret` is given, `source` says where it came from. Otherwise one is drawn. `opening` may
    make some first moves, and returns them as text.
    """
    text = secret or session.draw(partial(description.draw, settings))
    game = description.load(settings, text)
    full, moves = bool(game.result), opening(game)
    timed = description.timed and session.console.at_keyboard and not (full or moves)
    # Only those that differ from their defaults, so that a new setting is no new format.
    stored = {
        key: value
        for key, value in settings._asdict().items()
        if (key, value) not in settings._field_defaults.items()
    }
    saved = SavedGame(
        str(settings), stored, text, moves=moves, practice=full, seconds=0 if timed else None
    )
    saved = session.with_practice(session.with_standing(saved, source if secret else "drawn"))
    if is_too_early(saved, session.began) and not moves:
        session.recorder.hold(session.player.name, saved)  # They are warned, and may still leave.
    else:
        session.recorder.begin(session.player.name, saved, game.result)
    return Table(session, settings, game, saved, description.turns)


def take_up(
    session: Session, description: TurnBased[S, G], settings: S | None, from_seed: bool
) -> Table[S, G] | None:
    """Return the stored game that this run should go on with, or None to begin a new one.

    With `--resume`, that is the player's latest unfinished game. At a terminal, a run that would
    draw its game `from_seed` goes on with that seed's unfinished game, since drawing it again would
    make practice of both. For a date, that is its daily, whatever the settings. For any other seed
    it must have these `settings`, which are None if they are not known yet.
    """
    if session.resume:
        if stored := session.recorder.store.unfinished(session.player.name, session.game):
            return _reopen(session, description, stored)
        others = session.recorder.store.names(unfinished=session.game)
        lack = f"{session.player.name} has no unfinished game of {session.game}."
        raise click.ClickException(f"{lack} {suggest_names(others)}" if others else lack)
    seed = session.seed
    if seed is None or not (from_seed and session.console.interactive):
        return None

    def is_wanted(stored: StoredGame) -> bool:
        if is_date(seed):
            return stored.saved.daily == seed
        # Comparing the options leaves out a setting that is no part of the game, such as --review.
        began_with = description.options(description.replay(stored)[0], [])
        return settings is not None and description.options(settings, []) == began_with

    def reopen_from_seed(store: "Store") -> Table[S, G] | None:
        games = store.unfinished_from(session.player.name, session.game, seed)
        with store.naming_faults():
            stored = next(filter(is_wanted, games), None)
        return _reopen(session, description, stored) if stored else None

    if table := session.recorder.attempt(reopen_from_seed):
        whose = "today" if seed == today() else "that day" if is_date(seed) else "this seed"
        session.console.say(f"Going on with {whose}'s game as you began it: {table.settings}.")
    return table


def _reopen(session: Session, description: TurnBased[S, G], stored: StoredGame) -> Table[S, G]:
    with session.recorder.store.naming_faults():
        settings, game = description.replay(stored)
    session.take_up(stored)
    return Table(session, settings, game, stored.saved, description.turns)


def play(description: TurnBased[S, G], table: Table[S, G]) -> None:
    """Take moves until the game is over or the player quits. Then give the ending, and share it."""
    game = table.game
    table.console.start_game()
    with table.playing():
        description.play(table)
    table.session.results[game.result] += 1
    table.console.emit(
        "end",
        description.ending(table),
        result=game.result or "quit",
        turns=description.turns(game),
        secret=description.secret(game),
        hints=table.hints,
    )
    description.afterwards(table)
    saved = table.saved._replace(hints=table.hints, seconds=table.seconds)
    saved = table.session.recorder.as_stored() or saved
    if saved.daily:
        streak.say_streak(table.session, saved)
        sharing.show_card(table.console, description, table.settings, game, saved)
    # A puzzle is shared when it starts, and a seed's command would set only its first game.
    elif table.console.at_keyboard and not description.puzzle and table.session.games_from_seed < 2:
        sharing.show_challenge(table.console, description, table.settings, game, saved)
