"""What a date's game means for the day streak: said before it is played, and again afterwards."""

from datetime import date, timedelta

from smartcli.dialogues.session import Session, today
from smartcli.engines.text import counted
from smartcli.history.records import Outcome, SavedGame
from smartcli.history.standing import (
    counts_for_streak,
    day_streaks,
    is_left_unfinished,
    is_open,
    streak_if_won,
)


def say_stakes(session: Session, saved: SavedGame) -> None:
    """Tell a person who starts a date's game what streak it counts for, or why it does not.

    If the date is too far ahead, even a pipe is warned, on stderr.
    """
    if saved.daily and session.console.at_keyboard:
        dailies = _dailies(session)
        session.console.say(_stakes(session, saved, saved.daily, dailies))
        _recall_yesterday(session, saved, dailies or [])
    elif saved.daily and session.recorder.is_holding:
        session.console.warn(_stakes(session, saved, saved.daily, _dailies(session)))


def say_streak(session: Session, saved: SavedGame) -> None:
    """Give the streak once a date's game is over, if play is being recorded."""
    if (dailies := _dailies(session)) is not None:
        streak, best = day_streaks(dailies, today())
        rule = " Only a first try, begun on its own day or the day before, adds to it."
        aside = "" if counts_for_streak(saved) else rule
        session.console.say(f"Day streak: {streak}, {best} at best.{aside}")
        _recall_yesterday(session, saved, dailies)


def _recall_yesterday(session: Session, saved: SavedGame, dailies: list[Outcome]) -> None:
    """In today's game, say how to finish yesterday's if that would still count.

    Only a person at a terminal is told. In a pipe, the same command would make practice of it.
    """
    if saved.daily != session.began or not session.console.at_keyboard:
        return
    yesterday = str(date.fromisoformat(session.began) - timedelta(1))
    if is_left_unfinished(dailies, yesterday):
        session.console.say(
            "Yesterday's game is unfinished, and still counts. Once today's is over, run:"
        )
        session.console.write(f"  {session.resume_command(yesterday)}\n")  # It must paste whole.


def _stakes(session: Session, saved: SavedGame, day: str, dailies: list[Outcome] | None) -> str:
    began = session.began
    if dailies is None:
        return "This game is not being recorded, so it does not count for a streak."
    if saved.practice:
        return "Practice does not count for a streak, and cannot break one."
    if session.recorder.is_holding:
        return f"Too early for a streak: playing now uses up {day}. Ctrl-C keeps that day."
    if not saved.on_its_day:
        cause = "That day is over" if day < began else "It was begun too early"
        return f"{cause}, so this game does not count for a streak."
    turns, streak = saved.settings.get("max_turns"), streak_if_won(dailies, day)
    limit = f" (at most {counted(turns, 'turn')})" if turns else ""
    text = f"This is your one try{limit}: a win counts for a streak of {counted(streak, 'day')}"
    if day > began and is_open(dailies, began):
        text += f", or {streak_if_won(dailies, day, began)} if you also win today's game"
    return f"{text}."


def _dailies(session: Session) -> list[Outcome] | None:
    name = session.player.name
    return session.recorder.attempt(lambda store: store.dailies(name, session.game))
