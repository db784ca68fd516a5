"""The end of a daily game: the streak, and a card to paste to a friend."""

from collections.abc import Sequence

from smartcli.dialogues.session import Session, today
from smartcli.engines.text import counted
from smartcli.history.days import day_streaks

_OUTCOMES = {"won": "Won in", "lost": "Lost after", None: "Gave up after"}


def share(
    session: Session, result: str | None, effort: str, options: str, rows: Sequence[str] = ()
) -> None:
    """Emit the `share` event. Nothing passed in may give away a guess or the secret."""
    console, saved = session.console, session.saved
    dailies = session.recorder.attempt(
        lambda store: store.dailies(session.player.name, session.game)
    )
    if dailies is not None:
        streak, best = day_streaks(dailies, today())
        aside = "" if saved.on_its_day else " Only a first try, begun on its own day, adds to it."
        console.say(f"Day streak: {streak}, {best} at best.{aside}")

    hints = counted(session.hints, "hint or nudge", "hints or nudges")
    help = f"with {hints}" if session.hints else "with no help"
    if saved.practice or (saved.aided and not session.hints):
        help += " (practice)"
    if limit := saved.settings.get("max_turns"):
        options = f"{options} --max-turns {limit}".lstrip()
    lines = [
        f"smartcli {session.game} {saved.daily}, {saved.variant}",
        f"{_OUTCOMES[result]} {effort}, {help}",
        *rows,
        f"smartcli {session.game} --seed {saved.daily} {options}".rstrip(),
    ]
    card = "\n".join(lines)
    console.emit("share", text=card)
    if not console.json:
        console.write(f"\n{card}\n\n")  # Not wrapped, as the command must paste whole.
