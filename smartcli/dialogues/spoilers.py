"""Asking before the history shows a daily game to someone who has yet to play it."""

from datetime import date, datetime, time

from smartcli.console.output import printable
from smartcli.console.prompts import Console, Question
from smartcli.dialogues.names import chosen_name, login_name, name_from_environment
from smartcli.dialogues.session import today
from smartcli.engines.text import listing
from smartcli.history.archive import Archive
from smartcli.history.records import StoredGame


def may_show(console: Console, archive: Archive, stored: StoredGame, name: str | None) -> bool:
    """Tell whether to show a game. Ask first, if it could spoil a daily for the person looking.

    We cannot know who that is. It may be the present player, or anyone who has played here today.
    `name` is from `--name`, if that was given.
    """
    day = archive.date_of(stored) if console.at_keyboard else None
    if not day or day < today():
        return True
    midnight = datetime.combine(date.today(), time.min).timestamp()
    others = {_present_player(archive, name), *archive.names_since(midnight)} - {stored.name}
    waiting = [
        other
        for other in sorted(others)
        if not any(game.result for game in archive.dailies(other, stored.game) if game.daily == day)
    ]
    if not waiting:
        return True
    what = f"This is {stored.name}'s daily {stored.game} for {day}."
    console.say(printable(f"{what} It could spoil that game for {listing(waiting)}."))
    help = "Type Y to see the game, or N to leave it unseen."
    if console.confirm(Question("again", "Show it anyway (Y or N)? ", help)):
        return True
    console.say("For a game of your own, run smartcli history last with your --name.")
    return False


def _present_player(archive: Archive, name: str | None) -> str:
    """Return who would play here now. Someone who always gives `--name` is not the login name."""
    login = login_name()
    fallback = name if name and not archive.last_id(login) else login
    return name_from_environment() or chosen_name(archive) or fallback
