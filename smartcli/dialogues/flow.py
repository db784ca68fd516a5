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
    session: Session,
    description: TurnBased[S, G],
    settings: S | None,
    from_seed: bool,
    puzzle: str | None = None,
) -> Table[S, G] | None:
    """Return the stored game that this run should go on with, or None to begin a new one.

    With `--resume`, that is the player's latest unfinished game. At a terminal, a run that would
    draw its game `from_seed`, or was given a `puzzle`, goes on with an unfinished game that has the
    same one. Beginning it again would make practice of both. `settings` are those that were asked
    for, or None if they are not known yet.
    """
    if session.resume:
        return _reopen(session, description, _latest_unfinished(session))
    seed = session.seed if from_seed else None
    if not session.console.interactive or (seed is None and puzzle is None):
        return None

    def reopen(store: "Store") -> Table[S, G] | None:
        games = store.unfinished_with(session.player.name, session.game, seed, puzzle)
        if is_date(seed):  # There is one try at a date, whatever the settings.
            same = (game for game in games if game.saved.daily == seed)
        else:
            same = (game for game in games if _has_settings(description, game, settings, puzzle))
        with store.naming_faults():
            found = next(same, None)
        return _reopen(session, description, found) if found else None

    if table := session.recorder.attempt(reopen):
        whose = {None: "your unfinished", today(): "today's"}.get(table.saved.daily, "that day's")
        session.console.say(f"Going on with {whose} game as you began it: {table.settings}.")
    return table


def _latest_unfinished(session: Session) -> StoredGame:
    """Return the game for `--resume`, or fail with a message that says who does have one."""
    if stored := session.recorder.store.unfinished(session.player.name, session.game):
        return stored
    others = session.recorder.store.names(unfinished=session.game)
    lack = f"{session.player.name} has no unfinished game of {session.game}."
    raise click.ClickException(f"{lack} {suggest_names(others)}" if others else lack)


def _has_settings(
    description: TurnBased[S, G], stored: StoredGame, settings: S | None, puzzle: str | None
) -> bool:
    """Tell whether the same options would set a stored game and a new one with these settings.

    Going by the options leaves out what makes no difference to play: whether a Mastermind game ends
    with its review, or the level that a puzzle was generated at.
    """
    if settings is None:
        return False
    began_with, _ = description.replay(stored)
    secrets = [puzzle] if puzzle else []
    return description.options(settings, secrets) == description.options(began_with, secrets)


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
