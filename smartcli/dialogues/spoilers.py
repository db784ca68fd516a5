"""Asking before the history shows a daily game to someone who has yet to play it."""

from datetime import date, datetime, time

from smartcli.console.output import printable
from smartcli.console.prompts import Console, Question
from smartcli.dialogues.names import chosen_name, login_name, name_from_environment
from smartcli.dialogues.session import today
from smartcli.engines.text import listing
from smartcli.history.archive import Archive
from smartcli.history.records import StoredGame
from smartcli.history.standing import is_left_unfinished


def may_show(console: Console, archive: Archive, stored: StoredGame) -> bool:
    """Tell whether to show a game. Ask first, if it could spoil a daily for the person looking."""
    day = archive.date_of(stored) if console.at_keyboard else None
    if not day:
        return True
    others = sorted(_who_may_be_looking(archive) - {stored.name})
    waiting = [name for name in others if _has_yet_to_finish(archive, name, stored.game, day)]
    if not waiting:
        return True
    what = f"This is {stored.name}'s daily {stored.game} for {day}."
    console.say(printable(f"{what} It could spoil that game for {listing(waiting)}."))
    help = "Type Y to see the game, or N to leave it unseen."
    if console.confirm(Question("again", "Show it anyway (Y or N)? ", help)):
        return True
    console.say("For another player's latest game, run smartcli history last with their --name.")
    return False


def _who_may_be_looking(archive: Archive) -> set[str]:
    """Return the present player, and everyone who has played here today.

    A login name with no games is nobody. Otherwise one person who always gives `--name` would be
    taken for two.
    """
    midnight = datetime.combine(date.today(), time.min).timestamp()
    login = login_name()
    present = name_from_environment() or chosen_name(archive)
    present = present or (login if archive.last_id(login) else None)
    return {name for name in (present, *archive.names_since(midnight)) if name}


def _has_yet_to_finish(archive: Archive, name: str, game: str, day: str) -> bool:
    """Tell whether a player has a date's game still to come. A past one must be begun and count."""
    dailies = archive.dailies(name, game)
    if day < today():
        return is_left_unfinished(dailies, day)
    return not any(daily.result for daily in dailies if daily.daily == day)
